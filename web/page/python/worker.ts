// Runs one Python program, with Pyodide and our binding. It runs inside the frame of frame.ts, and program.ts drives it.

import { type PyodideAPI, loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import * as binding from "../../generated/binding.js";
import { type PrintedText, PrintLimiter } from "../running/printing.ts";
import { type ProgramModule, connectBinding, importModules, interruptAtEachTick } from "./interpreter.ts";

export interface PythonFiles {
  interpreter: Uint8Array<ArrayBuffer>;
  standardLibrary: Uint8Array<ArrayBuffer>;
  binding: Uint8Array<ArrayBuffer>;
  /** Python's memory, just after it has started. With this, starting takes a tenth of the time. */
  snapshot?: Uint8Array;
}

export interface PythonLaunch {
  source: string;
  file: string;
  isLesson: boolean;
  ownExercise: Uint8Array;
  isTraced: boolean;
  random: number;
}

export type PythonRequest = { start: PythonFiles } | { launch: PythonLaunch } | { query: Uint8Array };
export type PythonMessage =
  PrintedText | { warnings: unknown } | { reply: Uint8Array } | { isAlive: true } | { error: string };

/** The bundler fills in the paths and the texts of web/python/modules, and the part of its lock file that Pyodide needs. */
declare const PYTHON_MODULES: Record<string, string>;
declare const PYODIDE_LOCK: string;

/** A Chromebook must survive a list that grows without end. */
const MAX_MEMORY_BYTES = 256 * 1024 * 1024;
const BYTES_PER_PAGE = 65_536;

let send: (message: PythonMessage) => void;
let pyodide: PyodideAPI;
let program: ProgramModule;
let isTraced = false;

async function load({ interpreter, standardLibrary, snapshot }: PythonFiles): Promise<PyodideAPI> {
  // Pyodide wants to fetch its two files, and this worker has no network.
  const realFetch = fetch;
  const headers = { "Content-Type": "application/wasm" };
  globalThis.fetch = (address): Promise<Response> => {
    const isInterpreter = (address as URL).toString().endsWith(".wasm");
    return Promise.resolve(new Response(isInterpreter ? interpreter : standardLibrary, { headers }));
  };
  const loaded = await loadPyodide({
    indexURL: "file:///",
    lockFileContents: PYODIDE_LOCK,
    createPyodideModule,
    _makeSnapshot: snapshot === undefined,
    _loadSnapshot: snapshot,
  });
  globalThis.fetch = realFetch;
  return loaded;
}

/** No student's code runs in the worker that does this, so the snapshot is clean. */
function makeSnapshot(): Uint8Array {
  importModules(pyodide, PYTHON_MODULES);
  return pyodide.makeMemorySnapshot();
}

function prepareToRun(bindingBytes: Uint8Array<ArrayBuffer>): void {
  const printer = new PrintLimiter(send);
  program = connectBinding(pyodide, bindingBytes, (bytes) => printer.print(bytes));
  limitMemory();
}

/** If its memory cannot grow, Python raises a MemoryError. */
function limitMemory(): void {
  const { prototype } = WebAssembly.Memory;
  const grow = Reflect.get(prototype, "grow");
  prototype.grow = function (this: WebAssembly.Memory, pages: number): number {
    if (this.buffer.byteLength + pages * BYTES_PER_PAGE > MAX_MEMORY_BYTES) throw new RangeError("No more memory.");
    return grow.call(this, pages);
  };
}

async function replyTo(request: PythonRequest): Promise<Uint8Array> {
  if ("query" in request) return binding.answer(request.query, isTraced);
  if ("launch" in request) {
    const { source, file, isLesson, ownExercise, random } = request.launch;
    isTraced = request.launch.isTraced;
    program.start({ ...binding }, file, source, random);
    send({ warnings: JSON.parse(program.warnings()) });
    interruptAtEachTick(pyodide, () => send({ isAlive: true }));
    return binding.runProgram(file, isLesson, ownExercise, isTraced, random);
  }
  pyodide = await load(request.start);
  if (!request.start.snapshot) return makeSnapshot();
  prepareToRun(request.start.binding);
  return new Uint8Array();
}

onmessage = ({ ports }: MessageEvent): void => {
  const port = ports[0]!;
  send = port.postMessage.bind(port);
  port.onmessage = ({ data }: MessageEvent<PythonRequest>): void =>
    void replyTo(data).then(
      (reply) => send({ reply }),
      (error) => send({ error: String(error) }),
    );
};
