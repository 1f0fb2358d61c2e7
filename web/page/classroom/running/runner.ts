// The page's side of worker.ts. It waits only so long, and ends the worker from outside.

import { type Finding, endings } from "../../../generated/page.js";
import { asset, scriptAddress } from "../../assets.ts";
import type { Complaint } from "../server.ts";
import type { Frame, FrameOrder, Opened, Order, Program, Reply } from "./worker.ts";

/** Each call of a student's function has the engine's patience. This is for all the calls of one order together. */
const LONGEST_ORDER_MILLISECONDS = 30_000;

export interface RunnerListeners {
  onPrinted?: (text: string) => void;
  onWarnings?: (warnings: Complaint[]) => void;
}

/** The program has crashed, or would not end. */
export interface Ended {
  ending: Finding;
}

let engine: Promise<WebAssembly.Module> | undefined;

export class Runner {
  private settle: ((reply: Reply | Ended) => void) | undefined;
  private readonly timers = { call: 0, order: 0 };
  private readonly endings = endings();

  /** It gets ready while the program is being compiled. */
  static async hire(listeners: RunnerListeners = {}): Promise<Runner> {
    if (typeof OffscreenCanvas === "undefined")
      throw new Error("This browser is too old to run programs. On an iPad, Run needs iPadOS 16.4 or newer.");
    engine ??= asset("page.wasm").then((bytes) => WebAssembly.compile(bytes));
    const [module, script] = await Promise.all([engine, scriptAddress("runner.js")]);
    const worker = new Worker(script);
    worker.postMessage({ engine: module } satisfies Order);
    // A slow device's time to start is not the program's.
    await new Promise((ready) => (worker.onmessage = worker.onerror = ready));
    return new Runner(worker, listeners);
  }

  private constructor(
    private readonly worker: Worker,
    { onPrinted, onWarnings }: RunnerListeners,
  ) {
    worker.onmessage = ({ data }: MessageEvent<Reply>): void => {
      if ("printed" in data) onPrinted?.(data.printed);
      else if ("warnings" in data) onWarnings?.(data.warnings);
      else if ("isAlive" in data) this.beAsPatientAgain();
      else if ("hasCrashed" in data) this.end(this.endings.crashed);
      else this.answer(data);
    };
    worker.onerror = (event): void => {
      event.preventDefault();
      this.end(this.endings.crashed);
    };
  }

  async open(program: Program): Promise<Opened> {
    const reply = (await this.order({ program })) as { opened: Opened } | Ended;
    return "ending" in reply ? { view: undefined, verdict: reply.ending } : reply.opened;
  }

  async frame(frame: FrameOrder): Promise<{ frame: Frame } | Ended> {
    return (await this.order({ frame })) as { frame: Frame } | Ended;
  }

  /** Whoever waits for it is told that it was stopped. */
  dismiss(): void {
    this.end({ passed: false, message: "Stopped.", line: undefined });
  }

  private order(order: Order): Promise<Reply | Ended> {
    return new Promise((settle) => {
      this.settle = settle;
      this.timers.order = window.setTimeout(() => this.end(this.endings.neverEnded), LONGEST_ORDER_MILLISECONDS);
      this.beAsPatientAgain();
      this.worker.postMessage(order);
    });
  }

  private beAsPatientAgain(): void {
    clearTimeout(this.timers.call);
    this.timers.call = window.setTimeout(() => this.end(this.endings.neverEnded), 1000 * this.endings.patienceSeconds);
  }

  private end(ending: Finding): void {
    this.worker.onmessage = null;
    this.worker.terminate();
    this.answer({ ending });
  }

  private answer(reply: Reply | Ended): void {
    Object.values(this.timers).forEach((timer) => clearTimeout(timer));
    this.settle?.(reply);
    this.settle = undefined;
  }
}
