// Takes a student's name out of their code, for the projector. The masked code is what is compiled, so the name is in
// no caption, picture, output or error either.
//
// Hiding too much also gives a name away: if "green" is masked in pencolor("green"), everyone knows it is Sam Green.

import type { Language } from "../../learn/language.ts";
import { COMMENT_OR_STRING as IN_PYTHON } from "../../python/lookalikes.ts";

const MASK = "•••";
/** Students sign their work in comments and strings. A character in quotes is matched so that '"' begins no string. */
const IN_RUST = /\/\/.*|\/\*[^]*?\*\/|'(?:\\.|[^'\\])'|\br(#*)"[^]*?"\1|"(?:\\[^]|[^"\\])*"/g;
/** An escape such as \n, and a variable such as {max}, are matched first so that they stay as they are. */
const WORD = /\\.|\{\w*[:}]|[\p{L}\p{M}]+/gu;
const FIRST_WORD = /^\W*([\p{L}\p{M}]+)/u;
const LAST_WORD = /([\p{L}\p{M}]+)\W*$/u;
const PART_IN_CAMEL_CASE = /\p{Lu}?[\p{Ll}\p{M}]+/gu;
const SCRIPT_WITHOUT_SPACES = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}]/u;
/** This matches code that ends with `write(`, with `print(` or with a macro such as `println!(`. */
const CALL_THAT_SHOWS_TEXT = /(write\w*|print|!)\s*\(\s*f?$/;
/** A pattern that ends with `$` is slow on a long string, so it gets only this many characters. */
const MAX_LOOK_BACK = 80;
/** The English collator takes Zoe for Zoë, and the German one takes Mueller for Müller. */
const COLLATORS = ["en", "de-u-co-phonebk"].map((locale) => new Intl.Collator(locale, { sensitivity: "base" }));

/** `courseText` is what the whole class has seen: the lesson's page and its starting code. */
export function maskName(source: string, language: Language, name: string, courseText: string): string {
  const masker = new NameMasker(name, courseText);
  return source.replace(language === "python" ? IN_PYTHON : IN_RUST, (text: string, ...more: unknown[]) => {
    // The groups of the pattern come first, and then the index and the whole source.
    const index = more.at(-2) as number;
    const isShownAsText = CALL_THAT_SHOWS_TEXT.test(textBefore(source, index));
    const isUsedAsAColor = !isShownAsText && isAColor(text.slice(1, -1));
    const isCourseComment = /^(\/\/|#|""")/.test(text) && courseText.includes(text);
    return isUsedAsAColor || isCourseComment ? text : masker.maskText(text);
  });
}

class NameMasker {
  private readonly nameParts: string[];
  private readonly courseWords: Set<string>;

  constructor(name: string, courseText: string) {
    this.nameParts = name.match(/[\p{L}\p{M}]{2,}/gu) ?? [];
    this.courseWords = new Set(courseText.toLowerCase().match(/\p{L}+/gu));
  }

  /** `text` is one comment or one string. */
  maskText(text: string): string {
    let masked = text.replace(WORD, (word: string, index: number) => this.maskWord(word, index, text));
    for (const part of this.nameParts) {
      if (SCRIPT_WITHOUT_SPACES.test(part)) masked = masked.replaceAll(part, MASK);
    }
    return masked;
  }

  private maskWord(word: string, index: number, text: string): string {
    const isEscapeOrVariable = !/^\p{L}/u.test(word);
    if (isEscapeOrVariable) return word;
    if (!this.isInName(word)) return word.replace(PART_IN_CAMEL_CASE, (part) => (this.isInName(part) ? MASK : part));
    const previousWord = LAST_WORD.exec(textBefore(text, index))?.[1] ?? "";
    const nextWord = FIRST_WORD.exec(text.slice(index + word.length))?.[1] ?? "";
    const isASignature = this.isInName(previousWord) || this.isInName(nextWord) || /^(by|name)$/i.test(previousWord);
    return this.isOrdinaryWord(word) && !isASignature ? word : MASK;
  }

  /** Returns true for a part of the name, and for the whole name with no spaces. */
  private isInName(word: string): boolean {
    if (word === "") return false;
    const spellings = [...this.nameParts, this.nameParts.join("")];
    return spellings.some((spelling) => COLLATORS.some((collator) => collator.compare(spelling, word) === 0));
  }

  private isOrdinaryWord(word: string): boolean {
    return word === word.toLowerCase() && (this.courseWords.has(word) || isAColor(word));
  }
}

function textBefore(text: string, index: number): string {
  return text.slice(0, index).slice(-MAX_LOOK_BACK);
}

/** The turtle also accepts Tk's spellings, such as "dark green" and "green4". */
function isAColor(text: string): boolean {
  return CSS.supports("color", text.replace(/[\s_]|\d$/g, ""));
}
