// Runs in `jsc`, the shell of Safari's engine. It prints a compiled program's reply, which has the verdict in it.

import { Guest } from "../../page/running/guest.ts";

declare const PROGRAM_FILE: string;
declare function readFile(path: string, kind: "binary"): Uint8Array<ArrayBuffer>;
declare function print(text: string): void;

const nothing = (): void => undefined;
const program = new WebAssembly.Module(readFile(PROGRAM_FILE, "binary"));
const reply = new Guest(program, {
  onPrint: nothing,
  onAttempt: nothing,
  onBeat: () => true,
  onStopBeating: nothing,
}).runMain({ random: 1, ownExercise: new Uint8Array() });
print(typeof reply === "number" ? "" : Array.from(reply, (byte) => String.fromCharCode(byte & 0x7f)).join(""));
