// Finds the lines of a student's file that a message names.

export interface Part {
  text: string;
  line?: number;
}

/** The group is a path with a folder. That is a file of the library, and not the student's. */
const LINE_NAMES = /([/\\]\w+\.rs, )?\b(?:[Ll]ine \d+|[Ll]ines \d+(?:(?:, | and )\d+)*)\b/g;
const ONE_LINE = /(?:[Ll]ines? )?(\d+)/g;

/** Together the parts are the whole message. */
export function splitAtLines(message: string): Part[] {
  const parts: Part[] = [];
  let end = 0;
  for (const names of message.matchAll(LINE_NAMES)) {
    if (names[1] !== undefined) continue;
    for (const name of names[0].matchAll(ONE_LINE)) {
      const start = names.index + name.index;
      parts.push({ text: message.slice(end, start) }, { text: name[0], line: Number(name[1]) });
      end = start + name[0].length;
    }
  }
  return [...parts, { text: message.slice(end) }];
}
