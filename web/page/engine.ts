// The ways into the engine, with a refusal as a value.

import { type Refusal, type Session, addressOf, open, run } from "../generated/page.js";

export type * from "../generated/page.js";
export { Session, canRun } from "../generated/page.js";

export function openLink(link: string): Session | Refusal {
  return orRefusal(() => open(link, random()));
}

export function addressIn(pasted: string): string | Refusal {
  return orRefusal(() => addressOf(pasted, random()));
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

function random(): number {
  return Math.floor(Math.random() * 2 ** 32);
}
