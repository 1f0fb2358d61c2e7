// The ways into the engine, with a refusal as a value.

import { type Refusal, type Session, addressOf, checkFileSize, jobOfOpening, open, run } from "../generated/page.js";

export type * from "../generated/page.js";
export { Session, canRun, remarkOn, straightening, wordsOfSaving } from "../generated/page.js";

/** The reading of a file as a picture for an outline. */
export const AS_AN_OUTLINE = "outline";

export function openLink(link: string, picture: string | undefined): Session | Refusal {
  return orRefusal(() => open(link, picture, random()));
}

export function addressIn(pasted: string, picture: string | undefined): string | Refusal {
  return orRefusal(() => addressOf(pasted, picture, random()));
}

/** The worker's job of reading a maze from this file. */
export async function readingOf(
  file: File,
  reading: string | undefined,
  address: string,
): Promise<Uint8Array | Refusal> {
  const refusal = orRefusal(() => checkFileSize(file.size, reading === AS_AN_OUTLINE));
  return refusal ?? jobOfOpening(new Uint8Array(await file.arrayBuffer()), file.name, reading, address);
}

export function runProgram(name: string, text: string): Session | Refusal {
  return orRefusal(() => run(name, text, random()));
}

export function orRefusal<T>(work: () => T): T | Refusal {
  try {
    return work();
  } catch (thrown) {
    if (thrown instanceof Error) throw thrown;
    return thrown as Refusal;
  }
}

export function refusalOf(sentence: string): Refusal {
  return { sentence, line: undefined, needsCompiler: false, files: [], offer: undefined };
}

export function random(): number {
  return Math.floor(Math.random() * 2 ** 32);
}
