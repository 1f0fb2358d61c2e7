// The worker that runs the long jobs. The other side is job-runner.ts.

import {
  type JobOutput,
  type PageError,
  type StartedProgram,
  builtInFont,
  initSync,
  runJob,
} from "../generated/worker.js";
import { type Answer, type OpenQueries, answerFrom } from "./running/answers.ts";
import { type CompiledProgram, Guest } from "./running/guest.ts";

export type ProgramToRun =
  /** One of the engine's own programs, with the constants of a student's text. */
  | { name: string; text: string; random: number }
  | CompiledProgram
  /** The first reply of a Python program, and its answers so far. */
  | { reply: Uint8Array; answers: Answer[] };

export interface JobRequest {
  /** Only the first request has the engine's WebAssembly. */
  engine: Uint8Array<ArrayBuffer> | undefined;
  job: Uint8Array;
  font: Uint8Array | undefined;
  program: ProgramToRun | undefined;
}

export interface Progress {
  /** How much of the job is done, from 0 to 1. */
  fraction: number;
  secondsLeft?: number;
  warnings: string[];
}

/** An error is temporary if the worker could not be fetched. */
export type JobResult = { output: JobOutput } | { error: string; isTemporary?: boolean };
export type Reply = { progress: Progress } | { builtInFont: Uint8Array<ArrayBuffer> } | OpenQueries | JobResult;

const REPORT_INTERVAL_MILLISECONDS = 100;
/** Before this much time has passed, a job's speed says little about the time that is left. */
const MIN_SECONDS_TO_ESTIMATE = 1;

let lastReport = { time: 0, warningCount: 0 };
let stageStartTime = 0;
let lastFraction = 0;

function reply(message: Reply): void {
  postMessage(message);
}

/** The engine calls this. `leftPerDone` is the work that is left, divided by the work that is done. */
function reportProgress(fraction: number, leftPerDone: number | undefined, warnings: string[]): void {
  const time = performance.now();
  // Building a maze and drawing it are two stages, and each counts from 0.
  if (leftPerDone === undefined || fraction < lastFraction) stageStartTime = time;
  lastFraction = fraction;

  const isTooSoon = time < lastReport.time + REPORT_INTERVAL_MILLISECONDS;
  if (isTooSoon && warnings.length === lastReport.warningCount) return;
  const seconds = (time - stageStartTime) / 1000;
  const secondsLeft = leftPerDone && seconds >= MIN_SECONDS_TO_ESTIMATE ? Math.ceil(seconds * leftPerDone) : undefined;
  reply({ progress: { fraction, secondsLeft, warnings } });
  lastReport = { time, warningCount: warnings.length };
}

/** The engine calls this to make a GIF. With the same random number, the program does what it did in the page. */
function startProgram(program: ProgramToRun): StartedProgram {
  if ("text" in program) return { edited: program };
  if ("reply" in program) return { compiled: program.reply };
  const ignore = (): void => undefined;
  const listeners = { onPrint: ignore, onAttempt: ignore, onBeat: () => true, onStopBeating: ignore };
  const guest = new Guest(new WebAssembly.Module(program.bytes), listeners);
  Object.assign(globalThis, { askProgram: (query: Uint8Array) => guest.ask(query) });
  const result = guest.runMain(program);
  return { compiled: typeof result === "number" ? new Uint8Array() : result };
}

Object.assign(globalThis, { reportProgress });

onmessage = ({ data }: MessageEvent<JobRequest>): void => {
  if (data.engine) {
    initSync({ module: data.engine });
    reply({ builtInFont: builtInFont() as Uint8Array<ArrayBuffer> });
  }
  Object.assign(globalThis, { startProgram: () => data.program && startProgram(data.program) });
  const queries = data.program && "answers" in data.program ? answerFrom(data.program.answers) : [];
  const result = resultOf(data);
  reply(queries.length > 0 ? { queries } : result);
};

function resultOf({ job, font }: JobRequest): JobResult {
  try {
    return { output: runJob(job, font) };
  } catch (thrown) {
    if (thrown instanceof Error) throw thrown;
    return { error: (thrown as PageError).message };
  }
}
