// Runs a teacher's solution.py with the page's own Python, and saves its results. web/site starts this script.

import { randomInt } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { loadPyodide } from "pyodide";
import * as binding from "../generated/binding.js";
import { connectBinding, importModules, interruptAtEachTick } from "../page/python/interpreter.ts";
import { inProject, readText } from "./files.ts";
import { modules } from "./python.ts";

const FILE_NAME = "solution.py";
const ignore = (): void => undefined;

const pyodide = await loadPyodide();
importModules(pyodide, modules());
const program = connectBinding(pyodide, readFileSync(inProject("web/generated/binding_bg.wasm")), ignore);
// Each run has other random numbers, so that two runs show whether the solution depends on them.
const random = randomInt(2 ** 32);
program.start({ ...binding }, FILE_NAME, readText(process.env.SOLUTION!), random);
interruptAtEachTick(pyodide, ignore);
writeFileSync(process.env.RESULTS_INTO!, binding.runSolution(FILE_NAME, random));
