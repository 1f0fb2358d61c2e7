// The parts of the site that run Python: Pyodide, our binding and its modules.

import { readFileSync, readdirSync } from "node:fs";
import type { BuildOptions } from "esbuild";
import type { AssetName } from "../page/assets.ts";
import { inProject } from "./files.ts";

const PYODIDE = "web/node_modules/pyodide";
const MODULES = "web/python/modules";

/** Pyodide's package has no file with its license. */
export const PYTHON_LICENSES = ["web/python/licenses/Pyodide.txt", "web/python/licenses/Python.txt"];

export const PYTHON_WORKER_OPTIONS: BuildOptions = {
  // Pyodide imports these only under Node.js.
  external: ["node:*", "ws"],
  define: {
    PYTHON_MODULES: JSON.stringify(modules()),
    PYODIDE_LOCK: JSON.stringify(lockWithoutPackages()),
    // Pyodide refuses a classic worker because it cannot load its script there. Here that script is bundled with it.
    "globalThis.importScripts": "undefined",
    "import.meta.url": JSON.stringify("file:///"),
  },
};

export function pythonBinaries(): [AssetName, Buffer][] {
  return [
    ["python.wasm", readFileSync(inProject(`${PYODIDE}/pyodide.asm.wasm`))],
    ["python.zip", readFileSync(inProject(`${PYODIDE}/python_stdlib.zip`))],
    ["binding.wasm", readFileSync(inProject("web/generated/binding_bg.wasm"))],
  ];
}

export function modules(): Record<string, string> {
  const paths = readdirSync(inProject(MODULES), { recursive: true, encoding: "utf8" });
  const sources = paths.filter((path) => path.endsWith(".py")).map((path) => path.replaceAll("\\", "/"));
  return Object.fromEntries(
    sources.sort().map((path) => [path, readFileSync(inProject(`${MODULES}/${path}`), "utf8")]),
  );
}

/** The lock file lists hundreds of packages that our site does not have. */
function lockWithoutPackages(): string {
  const lock = JSON.parse(readFileSync(inProject(`${PYODIDE}/pyodide-lock.json`), "utf8")) as object;
  return JSON.stringify({ ...lock, packages: {} });
}
