// Gives the browser's own print dialog the sheets of paper, in place of the screen.

import type { Session } from "./engine.ts";

const PIXELS_PER_POINT = 300 / 72;

interface PrinterSources {
  address: () => string | undefined;
  session: () => Session | undefined;
}

export class Printer {
  /** While this element is in the document, style/paper.css prints nothing else. */
  private readonly sheets = document.createElement("div");
  private readonly paperSize = new CSSStyleSheet();
  /** The sheets stay after printing, because a phone lays them out again while its dialog is open. */
  private addressOfSheets: string | undefined;

  constructor(private readonly sources: PrinterSources) {
    this.sheets.className = "sheets";
    document.adoptedStyleSheets = [...document.adoptedStyleSheets, this.paperSize];
    addEventListener("beforeprint", () => this.onBeforePrint());
  }

  /** `pages` has an SVG element for each page. The engine has escaped the user's text in them. */
  print(pages: string): void {
    this.sheets.innerHTML = pages;
    const { width, height } = (this.sheets.firstElementChild as SVGSVGElement).viewBox.baseVal;
    this.show(width, height);
    this.addressOfSheets = this.sources.address();
    print();
  }

  reset(): void {
    this.sheets.remove();
    this.sheets.replaceChildren();
    this.paperSize.replaceSync("");
    this.addressOfSheets = undefined;
  }

  /** The browser's menu prints without waiting for the worker, so it gets only the page that the preview shows. */
  private onBeforePrint(): void {
    if (this.addressOfSheets !== undefined && this.addressOfSheets === this.sources.address()) return;
    this.reset();
    const session = this.sources.session();
    const [width, height] = session?.sheetSize() ?? [];
    if (!session || width === undefined || height === undefined) return;
    const canvas = document.createElement("canvas");
    canvas.width = width * PIXELS_PER_POINT;
    canvas.height = height * PIXELS_PER_POINT;
    session.paintSheet(canvas.getContext("2d") as CanvasRenderingContext2D, canvas.width, canvas.height);
    this.sheets.append(canvas);
    this.show(width, height);
  }

  private show(width: number, height: number): void {
    this.paperSize.replaceSync(`@page { size: ${width}pt ${height}pt; margin: 0 }`);
    document.body.append(this.sheets);
  }
}
