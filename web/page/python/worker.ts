// Runs one Python program, with Pyodide and our binding. It runs inside the frame of frame.ts, and program.ts drives it.

import { type PyodideAPI, loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import * as binding from "../../generated/binding.js";
import { type PrintedText, PrintLimiter } from "../running/printing.ts";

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
  isTraced: boolean;
  random: number;
}

export type PythonRequest = { start: PythonFiles } | { launch: PythonLaunch } | { query: Uint8Array };
export type PythonMessage =
  PrintedText | { warnings: unknown } | { reply: Uint8Array } | { isAlive: true } | { error: string };

/** The bundler fills in the paths and the texts of web/python/modules, and the part of its lock file that Pyodide needs. */
declare const PYTHON_MODULES: Record<string, string>;
declare const PYODIDE_LOCK: string;

const MODULES_FOLDER = "/lab";
/** A Chromebook must survive a list that grows without end. */
const MAX_MEMORY_BYTES = 256 * 1024 * 1024;
const BYTES_PER_PAGE = 65_536;
const SIGINT = 2;

interface ProgramModule {
  start: (exports: object, file: string, source: string, random: number) => void;
  warnings: () => string;
  call_function: (role: string, json: string, isTraced: boolean, areLinesWanted: boolean) => string;
}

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
  for (const [path, text] of Object.entries(PYTHON_MODULES)) {
    pyodide.FS.mkdirTree(`${MODULES_FOLDER}/${path}`.replace(/\/[^/]+$/, ""));
    pyodide.FS.writeFile(`${MODULES_FOLDER}/${path}`, text);
  }
  pyodide.runPython(`import sys; sys.path.insert(0, "${MODULES_FOLDER}"); import _bridge.program`);
  return pyodide.makeMemorySnapshot();
}

function prepareToRun(bindingBytes: Uint8Array<ArrayBuffer>): void {
  program = pyodide.pyimport("_bridge.program") as ProgramModule;
  const printer = new PrintLimiter(send);
  const host = {
    print: (bytes: Uint8Array) => printer.print(bytes),
    callFunction: program.call_function,
    returnsNormally,
  };
  Object.assign(globalThis, { host });
  binding.initSync({ module: bindingBytes });
  limitMemory();
}

function returnsNormally(work: () => void): boolean {
  try {
    work();
    return true;
  } catch (thrown) {
    // Only a panic of the binding is a trap. After any other error, Python itself is broken.
    if (thrown instanceof WebAssembly.RuntimeError) return false;
    throw thrown;
  }
}

/**
 * Python looks into its interrupt buffer every few lines. Another thread could write there only on a host with special
 * headers. So this buffer looks at the clock whenever it is read.
 */
function interruptAtEachTick(): void {
  const interval = binding.tickMilliseconds();
  let lastTickAt = Date.now();
  const read = (): number => {
    if (Date.now() - lastTickAt < interval) return 0;
    lastTickAt = Date.now();
    send({ isAlive: true });
    return SIGINT;
  };
  pyodide.setInterruptBuffer(Object.defineProperty({}, 0, { get: read, set: () => undefined }) as Int32Array);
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
    const { source, file, isLesson, random } = request.launch;
    isTraced = request.launch.isTraced;
    program.start({ ...binding }, file, source, random);
    send({ warnings: JSON.parse(program.warnings()) });
    interruptAtEachTick();
    return binding.runProgram(file, isLesson, isTraced, random);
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
