// The ways into the engine, with a refusal as a value.

import { type Refusal, type Session, addressOf, checkFileSize, jobOfOpening, open, run } from "../generated/page.js";

export type * from "../generated/page.js";
export { Session, canRun, wordsOfSaving } from "../generated/page.js";

export function openLink(link: string): Session | Refusal {
  return orRefusal(() => open(link, random()));
}

export function addressIn(pasted: string): string | Refusal {
  return orRefusal(() => addressOf(pasted, random()));
}

/** The worker's job of reading a maze from this file. */
export async function readingOf(file: File, isAPicture: boolean, address: string): Promise<Uint8Array | Refusal> {
  const refusal = orRefusal(() => checkFileSize(file.size, isAPicture));
  return refusal ?? jobOfOpening(new Uint8Array(await file.arrayBuffer()), isAPicture, address);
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
  return { sentence, line: undefined, needsCompiler: false, files: [] };
}

export function random(): number {
  return Math.floor(Math.random() * 2 ** 32);
}
