// Takes a student's name out of their code, for the projector. The masked code is what is compiled, so the name is in
// no caption, picture, output or error either.
//
// Hiding too much also gives a name away: if "green" is masked in pencolor("green"), everyone knows it is Sam Green.

const MASK = "•••";
/** Students sign their work in comments and strings. A character in quotes is matched so that '"' begins no string. */
const COMMENT_OR_STRING = /\/\/.*|\/\*[^]*?\*\/|'(?:\\.|[^'\\])'|\br(#*)"[^]*?"\1|"(?:\\[^]|[^"\\])*"/g;
/** An escape such as \n, and a variable such as {max}, are matched first so that they stay as they are. */
const WORD = /\\.|\{\w*[:}]|[\p{L}\p{M}]+/gu;
const PART_IN_CAMEL_CASE = /\p{Lu}?[\p{Ll}\p{M}]+/gu;
const SCRIPT_WITHOUT_SPACES = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}]/u;
/** The first takes Zoe for Zoë, and the second Mueller for Müller. */
const COLLATORS = ["en", "de-u-co-phonebk"].map((locale) => new Intl.Collator(locale, { sensitivity: "base" }));

/** `courseText` is what the whole class has seen: the lesson's page and its starting code. */
export function withoutName(source: string, name: string, courseText: string): string {
  const parts = name.match(/[\p{L}\p{M}]{2,}/gu) ?? [];
  const spellings = [...parts, parts.join("")];
  const isOfName = (word = ""): boolean =>
    word !== "" && spellings.some((part) => COLLATORS.some((collator) => collator.compare(part, word) === 0));
  const courseWords = new Set(courseText.toLowerCase().match(/\p{L}+/gu));
  const isOrdinary = (word: string): boolean =>
    word === word.toLowerCase() && (courseWords.has(word) || isAColor(word));

  const maskWord = (word: string, place: number, text: string): string => {
    if (!/^\p{L}/u.test(word)) return word;
    if (!isOfName(word)) return word.replace(PART_IN_CAMEL_CASE, (part) => (isOfName(part) ? MASK : part));
    const before = /([\p{L}\p{M}]+)\W*$/u.exec(text.slice(0, place).slice(-80))?.[1];
    const after = /^\W*([\p{L}\p{M}]+)/u.exec(text.slice(place + word.length))?.[1];
    const isASignature = isOfName(before) || isOfName(after) || /^(by|name)$/i.test(before ?? "");
    return isOrdinary(word) && !isASignature ? word : MASK;
  };
  return source.replace(COMMENT_OR_STRING, (text: string, _hashes: string, place: number) => {
    const isShownAsText = /(write\w*|!)\s*\(\s*$/.test(source.slice(0, place).slice(-40));
    const isUsedAsAColor = !isShownAsText && isAColor(text.slice(1, -1));
    if (isUsedAsAColor || (text.startsWith("//") && courseText.includes(text))) return text;
    let masked = text.replace(WORD, maskWord);
    for (const part of parts) if (SCRIPT_WITHOUT_SPACES.test(part)) masked = masked.replaceAll(part, MASK);
    return masked;
  });
}

/** The turtle also takes Tk's spellings, such as "dark green" and "green4". */
function isAColor(text: string): boolean {
  return CSS.supports("color", text.replace(/[\s_]|\d$/g, ""));
}
