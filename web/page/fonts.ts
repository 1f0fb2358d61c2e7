// Gives the canvas the fonts of the PDF, so that the preview shows exactly what is printed.

const MAX_BYTES = 128 * 1024 * 1024;

export class Fonts {
  /** The user's font stays in this browser, and only until the page is closed. */
  chosen: { name: string; bytes: Uint8Array; face: FontFace } | undefined;
  private hasBuiltIn = false;

  constructor(private readonly onLoad: () => void) {}

  addBuiltIn(bytes: Uint8Array<ArrayBuffer>): void {
    if (!this.hasBuiltIn) this.add("Built in", bytes);
    this.hasBuiltIn = true;
  }

  async choose(file: File | undefined): Promise<void> {
    if (!file) return this.removeChosen();
    if (file.size > MAX_BYTES) throw new Error("That file is larger than the limit of 128 MB for a font.");
    const bytes = new Uint8Array(await file.arrayBuffer());
    this.removeChosen();
    this.chosen = { name: file.name, bytes, face: this.add("Chosen", bytes) };
  }

  removeChosen(): void {
    if (this.chosen) document.fonts.delete(this.chosen.face);
    this.chosen = undefined;
  }

  private add(family: string, bytes: Uint8Array<ArrayBuffer>): FontFace {
    const face = new FontFace(family, bytes);
    document.fonts.add(face);
    // The engine says whether a font can be used, so the browser's own error is ignored.
    face.loaded.then(this.onLoad, () => undefined);
    return face;
  }
}
