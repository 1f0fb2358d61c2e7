// The worker's side of helper.ts.

import { type Made, type Refusal, builtInFont, initSync, work } from "../generated/worker.js";

export interface Order {
  /** Only the first order has it. */
  engine: Uint8Array<ArrayBuffer> | undefined;
  job: Uint8Array;
  font: Uint8Array | undefined;
}

export type Reply =
  { progress: number } | { builtInFont: Uint8Array<ArrayBuffer> } | { made: Made } | { refusal: string };

const reply = (message: Reply): void => postMessage(message);
let toldPercent = 0;

Object.assign(globalThis, {
  tellProgress(progress: number): void {
    const percent = Math.floor(progress * 100);
    if (percent !== toldPercent) reply({ progress });
    toldPercent = percent;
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
