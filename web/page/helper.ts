// Long work, one job at a time, in a worker.

import type { Made } from "../generated/worker.js";
import { asset, scriptAddress } from "./assets.ts";
import type { Fonts } from "./fonts.ts";
import type { Order, Progress, Reply } from "./worker.ts";

export type Outcome = { made: Made } | { refusal: string };

interface Listeners {
  onEnd: (outcome: Outcome) => void;
  onProgress?: (progress: Progress) => void;
}

const CRASHED = "The work stopped before its end, perhaps for lack of memory. Try a smaller maze, or fewer of them.";

export class Helper {
  private worker: Worker | undefined;
  private listeners: Listeners | undefined;

  constructor(private readonly fonts: Fonts) {}

  /** It takes the place of any job that is under way. */
  start(job: Uint8Array, listeners: Listeners): void {
    this.cancel();
    this.listeners = listeners;
    const font = this.fonts.chosen?.bytes;
    Promise.all([asset("worker.wasm"), scriptAddress("worker.js")]).then(
      ([engine, script]) => {
        if (this.listeners === listeners) {
          const order: Order = { engine: this.worker ? undefined : engine, job, font };
          (this.worker ??= this.hire(script)).postMessage(order);
        }
      },
      (error: Error) => this.listeners === listeners && this.end({ refusal: error.message }),
    );
  }

  /** A busy worker hears nothing, so it is ended. */
  cancel(): void {
    if (this.listeners) this.dismiss();
    this.listeners = undefined;
  }

  private hire(script: string): Worker {
    const worker = new Worker(script);
    worker.onmessage = ({ data }: MessageEvent<Reply>): void => {
      if ("builtInFont" in data) this.fonts.takeBuiltIn(data.builtInFont);
      else if (worker !== this.worker) return;
      else if ("progress" in data) this.listeners?.onProgress?.(data.progress);
      else this.end(data);
    };
    worker.onerror = (event): void => {
      event.preventDefault();
      if (worker !== this.worker) return;
      this.dismiss();
      this.end({ refusal: CRASHED });
    };
    return worker;
  }

  private dismiss(): void {
    this.worker?.terminate();
    this.worker = undefined;
  }

  private end(outcome: Outcome): void {
    const listeners = this.listeners;
    this.listeners = undefined;
    listeners?.onEnd(outcome);
  }
}
