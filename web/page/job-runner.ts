// Runs long jobs in a worker, one at a time. The other side is worker.ts.

import { asset, scriptAddress } from "./assets.ts";
import type { Fonts } from "./fonts.ts";
import type { JobRequest, JobResult, Progress, Reply, StudentProgram } from "./worker.ts";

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

  constructor(private readonly fonts: Fonts) {}

  /** The new job replaces any job that is running. */
  start(job: Uint8Array, listeners: JobListeners, program?: StudentProgram): void {
    this.cancel();
    this.listeners = listeners;
    const font = this.fonts.chosen?.bytes;
    const isStillWanted = (): boolean => this.listeners === listeners;
    fetchWorker().then(
      ([engine, script]) => {
        if (!isStillWanted()) return;
        const request: JobRequest = { engine: this.worker ? undefined : engine, job, font, program };
        this.worker ??= this.startWorker(script);
        this.worker.postMessage(request);
      },
      (error: Error) => {
        if (isStillWanted()) this.finish({ error: error.message, isTemporary: true });
      },
    );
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
