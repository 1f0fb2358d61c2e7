// Joins Pyodide, our Python modules and the binding. The page's worker uses this, and so does bundle/solution.ts.

import type { PyodideAPI } from "pyodide";
import * as binding from "../../generated/binding.js";

const MODULES_FOLDER = "/lab";
const SIGINT = 2;

export interface ProgramModule {
  start: (exports: object, file: string, source: string, random: number) => void;
  warnings: () => string;
  call_function: (role: string, json: string, isTraced: boolean, areLinesWanted: boolean) => string;
}

/** `modules` has the path and the text of each file of web/python/modules. */
export function importModules(pyodide: PyodideAPI, modules: Record<string, string>): void {
  for (const [path, text] of Object.entries(modules)) {
    pyodide.FS.mkdirTree(`${MODULES_FOLDER}/${path}`.replace(/\/[^/]+$/, ""));
    pyodide.FS.writeFile(`${MODULES_FOLDER}/${path}`, text);
  }
  pyodide.runPython(`import sys; sys.path.insert(0, "${MODULES_FOLDER}"); import _bridge.program`);
}

export function connectBinding(
  pyodide: PyodideAPI,
  bindingBytes: Uint8Array<ArrayBuffer>,
  print: (bytes: Uint8Array) => void,
): ProgramModule {
  const program = pyodide.pyimport("_bridge.program") as ProgramModule;
  Object.assign(globalThis, { host: { print, callFunction: program.call_function, returnsNormally } });
  binding.initSync({ module: bindingBytes });
  return program;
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
export function interruptAtEachTick(pyodide: PyodideAPI, onTick: () => void): void {
  const interval = binding.tickMilliseconds();
  let lastTickAt = Date.now();
  const read = (): number => {
    if (Date.now() - lastTickAt < interval) return 0;
    lastTickAt = Date.now();
    onTick();
    return SIGINT;
  };
  pyodide.setInterruptBuffer(Object.defineProperty({}, 0, { get: read, set: () => undefined }) as Int32Array);
}
