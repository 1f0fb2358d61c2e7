// The worker's side of helper.ts.

import { type Made, type Refusal, builtInFont, initSync, work } from "../generated/worker.js";

export interface Order {
  /** Only the first order has it. */
  engine: Uint8Array<ArrayBuffer> | undefined;
  job: Uint8Array;
  font: Uint8Array | undefined;
}

export interface Progress {
  /** From 0 to 1. */
  fraction: number;
  secondsLeft?: number;
  warnings: string[];
}

export type Reply =
  { progress: Progress } | { builtInFont: Uint8Array<ArrayBuffer> } | { made: Made } | { refusal: string };

const reply = (message: Reply): void => postMessage(message);
const TELL_EVERY_MILLISECONDS = 100;
/** Sooner than this, a job's pace says little. */
const SECONDS_TO_JUDGE = 1;
let told = { time: 0, warnings: 0 };
let countingSince = 0;
let lastFraction = 0;

Object.assign(globalThis, {
  tellProgress(fraction: number, timesLeft: number | undefined, warnings: string[]): void {
    const time = performance.now();
    // To make a maze and to draw it are counted apart.
    if (timesLeft === undefined || fraction < lastFraction) countingSince = time;
    lastFraction = fraction;
    if (time < told.time + TELL_EVERY_MILLISECONDS && warnings.length === told.warnings) return;
    const taken = (time - countingSince) / 1000;
    const secondsLeft = timesLeft && taken >= SECONDS_TO_JUDGE ? Math.ceil(taken * timesLeft) : undefined;
    reply({ progress: { fraction, secondsLeft, warnings } });
    told = { time, warnings: warnings.length };
  },
});

onmessage = ({ data: { engine, job, font } }: MessageEvent<Order>): void => {
  if (engine) {
    initSync({ module: engine });
    reply({ builtInFont: builtInFont() as Uint8Array<ArrayBuffer> });
  }
  try {
    reply({ made: work(job, font) });
  } catch (thrown) {
    if (thrown instanceof Error) throw thrown;
    reply({ refusal: (thrown as Refusal).sentence });
  }
};
