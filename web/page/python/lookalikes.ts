// Finds the characters that only look like Python. Tablets type curly quotes, and web pages indent with special spaces.

import type { Replacement } from "../engine.ts";

/** A comment or a string in Python. Each is matched whole, so that whatever is inside it stays as it is. */
export const COMMENT_OR_STRING = /#.*|"""[^]*?"""|'''[^]*?'''|"(?:\\[^]|[^"\\\n])*"|'(?:\\[^]|[^'\\\n])*'/g;

const PLAIN_CHARACTERS: [RegExp, string][] = [
  [/[“”„]/g, '"'],
  [/[‘’]/g, "'"],
  [/[−–]/g, "-"],
  [/(?! )\p{Zs}/gu, " "],
  [/\p{Cf}/gu, ""],
];

export function findPythonLookalikes(text: string): Replacement[] {
  const code = text.replace(COMMENT_OR_STRING, (match) => " ".repeat(match.length));
  return PLAIN_CHARACTERS.flatMap(([pattern, insert]) =>
    [...code.matchAll(pattern)].map((match) => ({ from: match.index, to: match.index + match[0].length, insert })),
  );
}
