// Runs long jobs in a worker, one at a time. The other side is worker.ts.

import { asset, scriptAddress } from "./assets.ts";
import type { Fonts } from "./fonts.ts";
import type { Sandbox } from "./python/sandbox.ts";
import type { Answer } from "./running/answers.ts";
import type { JobRequest, JobResult, ProgramToRun, Progress, Reply } from "./worker.ts";

/** A Python program cannot be run again by the worker, so its sandbox answers the worker's queries. */
export type StudentProgram = Exclude<ProgramToRun, { reply: Uint8Array }> | { reply: Uint8Array; sandbox: Sandbox };

export interface JobListeners {
  onEnd: (result: JobResult) => void;
  onProgress?: (progress: Progress) => void;
}

const CRASHED = "The work stopped before its end, perhaps for lack of memory. Try a smaller maze, or fewer of them.";

export function fetchWorker(): Promise<[Uint8Array<ArrayBuffer>, string]> {
  return Promise.all([asset("worker.wasm"), scriptAddress("worker.js")]);
}

export class JobRunner {
  private worker: Worker | undefined;
  /** These belong to the job that is running, if there is one. */
  private listeners: JobListeners | undefined;
  private onQueries: ((queries: Uint8Array[]) => void) | undefined;

  constructor(private readonly fonts: Fonts) {}

  /** The new job replaces any job that is running. */
  start(job: Uint8Array, listeners: JobListeners, program?: StudentProgram): void {
    this.cancel();
    this.listeners = listeners;
    const font = this.fonts.chosen?.bytes;
    const isStillWanted = (): boolean => this.listeners === listeners;
    const answers: Answer[] = [];
    const toRun = program && "sandbox" in program ? { reply: program.reply, answers } : program;
    const post = ([engine, script]: Awaited<ReturnType<typeof fetchWorker>>): void => {
      if (!isStillWanted()) return;
      const request: JobRequest = { engine: this.worker ? undefined : engine, job, font, program: toRun };
      this.worker ??= this.startWorker(script);
      this.worker.postMessage(request);
    };
    const fail = (error: Error): void => {
      if (isStillWanted()) this.finish({ error: error.message, isTemporary: true });
    };
    this.onQueries = (queries): void => {
      if (!program || !("sandbox" in program)) return;
      const keep = (more: Answer[]): number => answers.push(...more);
      program.sandbox.answer(queries).then(keep).then(fetchWorker).then(post, fail);
    };
    fetchWorker().then(post, fail);
  }

  /** A busy worker reads no messages, so the only way to cancel its job is to end it. */
  cancel(): void {
    if (this.listeners) this.endWorker();
    this.listeners = undefined;
  }

  private startWorker(script: string): Worker {
    const worker = new Worker(script);
    worker.onmessage = ({ data }: MessageEvent<Reply>): void => {
      if ("builtInFont" in data) return this.fonts.addBuiltIn(data.builtInFont);
      if (worker !== this.worker) return;
      if ("progress" in data) this.listeners?.onProgress?.(data.progress);
      else if ("queries" in data) this.onQueries?.(data.queries);
      else this.finish(data);
    };
    worker.onerror = (event): void => {
      event.preventDefault();
      if (worker !== this.worker) return;
      this.endWorker();
      this.finish({ error: CRASHED });
    };
    return worker;
  }

  private endWorker(): void {
    this.worker?.terminate();
    this.worker = undefined;
  }

  private finish(result: JobResult): void {
    const listeners = this.listeners;
    this.listeners = undefined;
    listeners?.onEnd(result);
  }
}
