// Passes on what a program prints, up to a limit. It runs in the program's worker, so that the page gets few messages.

export type PrintedText =
  | { printed: string }
  /** All that has been printed so far is about a maze that is not shown. */
  | { isNewPage: true };

export const MAX_PRINTED = { lines: 200, characters: 10_000 };
/** The library prints this form feed when another maze comes on show. */
const NEW_PAGE = 0x0c;
const MAX_PAGES = 100;
const MAX_BYTES_PER_CHARACTER = 4;

export class PrintLimiter {
  /** The program may still print this much. */
  private allowance = { ...MAX_PRINTED, isUsedUp: false };
  private pagesLeft = MAX_PAGES;

  constructor(private readonly send: (text: PrintedText) => void) {}

  print(bytes: Uint8Array): void {
    const { allowance } = this;
    if (bytes.length === 1 && bytes[0] === NEW_PAGE) return this.beginNewPage();
    if (allowance.isUsedUp || bytes.length === 0) return;
    const text = new TextDecoder().decode(bytes.subarray(0, MAX_BYTES_PER_CHARACTER * MAX_PRINTED.characters + 1));
    const lines = text.slice(0, allowance.characters).match(/[^\n]*\n|[^\n]+/g) ?? [];
    const kept = lines.slice(0, allowance.lines).join("");
    allowance.lines -= kept.split("\n").length - 1;
    allowance.characters -= kept.length;
    allowance.isUsedUp = kept !== text;
    this.send({ printed: allowance.isUsedUp ? `${kept}\n… The program printed more, which is left out.` : kept });
  }

  /** A program that does this over and over must not flood the page with messages. */
  private beginNewPage(): void {
    if (this.allowance.characters === MAX_PRINTED.characters || this.pagesLeft === 0) return;
    this.pagesLeft--;
    this.allowance = { ...MAX_PRINTED, isUsedUp: false };
    this.send({ isNewPage: true });
  }
}
