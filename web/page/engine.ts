// Calls the engine, and returns its errors as values.

import { type PageError, type Session, addressOf, checkFileSize, open, openFileJob, run } from "../generated/page.js";

export type * from "../generated/page.js";
export { Session, canRun, findLookalikes, noteOnLink, savingMessage } from "../generated/page.js";

/** The engine's word for reading a file as the picture for an outline. */
export const READ_AS_OUTLINE = "outline";

export function openLink(link: string, picture: string | undefined): Session | PageError {
  return catchPageError(() => open(link, picture, [...navigator.languages], random()));
}

export function addressIn(pasted: string, picture: string | undefined, current: string): string | PageError {
  return catchPageError(() => addressOf(pasted, picture, current, random()));
}

/** Makes the worker's job of reading a maze from this file. */
export async function jobToOpen(
  file: File,
  reading: string | undefined,
  address: string,
): Promise<Uint8Array | PageError> {
  const error = catchPageError(() => checkFileSize(file.size, reading === READ_AS_OUTLINE));
  if (error) return error;
  return openFileJob(new Uint8Array(await file.arrayBuffer()), file.name, reading, address);
}

export function runProgram(name: string, text: string, randomNumber: number): Session | PageError {
  return catchPageError(() => run(name, text, randomNumber));
}

/** The engine throws a plain object on purpose. An `Error` means a crash, and is thrown on. */
export function catchPageError<T>(call: () => T): T | PageError {
  try {
    return call();
  } catch (thrown) {
    if (thrown instanceof Error) throw thrown;
    return thrown as PageError;
  }
}

export function pageError(message: string): PageError {
  return { message, line: undefined, needsCompiler: false, files: [], offer: undefined };
}

export function random(): number {
  return Math.floor(Math.random() * 2 ** 32);
}
