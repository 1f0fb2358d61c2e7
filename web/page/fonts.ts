// The fonts of the PDF, lent to the canvas so that the preview shows just what is printed.

const MOST_BYTES = 128 << 20;

export class Fonts {
  chosen: { name: string; bytes: Uint8Array; face: FontFace } | undefined;
  private hasBuiltIn = false;

  constructor(private readonly onLoad: () => void) {}

  takeBuiltIn(bytes: Uint8Array<ArrayBuffer>): void {
    if (!this.hasBuiltIn) this.add("Built in", bytes);
    this.hasBuiltIn = true;
  }

  /** It stays in this browser, and only until the page is closed. */
  async choose(file: File | undefined): Promise<void> {
    if (file && file.size > MOST_BYTES) throw new Error("That file is larger than the limit of 128 MB for a font.");
    const bytes = file && new Uint8Array(await file.arrayBuffer());
    if (this.chosen) document.fonts.delete(this.chosen.face);
    this.chosen = file && bytes && { name: file.name, bytes, face: this.add("Chosen", bytes) };
  }

  /** The engine says whether a font can be used, so the browser's own objection is ignored. */
  private add(family: string, bytes: Uint8Array<ArrayBuffer>): FontFace {
    const face = new FontFace(family, bytes);
    document.fonts.add(face);
    face.loaded.then(this.onLoad, () => undefined);
    return face;
  }
}
