// Wraps a message of the compiler to a narrow column, and keeps each arrow under the code that it points at.

/** rustc puts a gutter before each line of code, and before each line of arrows. Only code has a number there. */
const CODE_LINE = /^( *\d+ [|~+-] )(.*)$/;
const ARROW_LINE = /^ +\| ([ ^~+|_/-]*)(.*)$/;
const MIN_COLUMNS = 16;

/** Every line of code or arrows in the result fits in `columns`. A sentence may be longer, as it can wrap anywhere. */
export function wrapSnippet(rendered: string, columns: number): string[] {
  const lines = rendered.trimEnd().split("\n");
  const wrapped: string[] = [];
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index] ?? "";
    const [, gutter, code = ""] = CODE_LINE.exec(line) ?? [];
    if (gutter === undefined) {
      wrapped.push(line);
      continue;
    }
    const rows: ArrowRow[] = [];
    for (let row = arrowRow(lines[index + 1]); row; row = arrowRow(lines[index + 1])) {
      rows.push(row);
      index++;
    }
    wrapped.push(...wrapCode(gutter, code, rows, Math.max(columns - gutter.length, MIN_COLUMNS)));
  }
  return wrapped;
}

interface ArrowRow {
  arrows: string;
  label: string;
}

function arrowRow(line = ""): ArrowRow | undefined {
  const [, arrows, label = ""] = ARROW_LINE.exec(line) ?? [];
  return arrows === undefined ? undefined : { arrows, label };
}

/** Cuts the code into pieces, and puts under each piece its own part of the arrows. */
function wrapCode(gutter: string, code: string, rows: ArrowRow[], width: number): string[] {
  const emptyGutter = "| ".padStart(gutter.length);
  const length = Math.max(code.length, ...rows.map((row) => labelColumn(row) + 1));
  const lines: string[] = [];
  // A line that is too long first gives up its indentation.
  const indents = [code, ...rows.map((row) => row.arrows + row.label)].map((text) => text.search(/[^ ]/));
  const indent = length > width ? Math.min(length, ...indents.filter((spaces) => spaces >= 0)) : 0;
  let start = indent;
  do {
    const end = length - start <= width ? length : cutAfter(code, start, width);
    lines.push((start === indent ? gutter : emptyGutter) + code.slice(start, end).trimEnd());
    for (const row of rows) {
      const hasLabel = start <= labelColumn(row) && labelColumn(row) < end;
      const arrows = row.arrows.slice(start, hasLabel ? undefined : end);
      const label = hasLabel ? row.label : "";
      const texts = arrows.length + label.length <= width ? [arrows + label] : [arrows, label];
      for (const text of texts) {
        if (text.trim() !== "") lines.push(emptyGutter + text.trimEnd());
      }
    }
    start = end;
  } while (start < length);
  return lines;
}

/** A label follows the last mark of its arrow, or else stands alone under a line that leads to its arrow. */
function labelColumn({ arrows }: ArrowRow): number {
  const marks = arrows.trimEnd();
  return marks === "" ? arrows.length : marks.length - 1;
}

/** Returns where the piece that begins at `start` ends: after a space if there is one in its second half. */
function cutAfter(code: string, start: number, width: number): number {
  const afterSpace = code.lastIndexOf(" ", start + width - 1) + 1;
  return afterSpace > start + width / 2 ? afterSpace : start + width;
}
