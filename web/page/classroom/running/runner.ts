// The page's side of worker.ts. It waits only so long, and ends the worker from outside.

import { type Finding, endings } from "../../../generated/page.js";
import { asset, scriptAddress } from "../../assets.ts";
import { random } from "../../engine.ts";
import type { Complaint } from "../server.ts";
import type { Frame, FrameOrder, Launch, Opened, Order, Program, Reply } from "./worker.ts";

/** Each call of a student's function has the engine's patience. This is for all the calls of one order together. */
const LONGEST_ORDER_MILLISECONDS = 30_000;
/** A slow device's time to start a worker is not counted as the program's. */
const LONGEST_START_MILLISECONDS = 60_000;

interface RunnerListeners {
  onPrinted?: (text: string) => void;
  onWarnings?: (warnings: Complaint[]) => void;
}

/** The program has crashed, or would not end. */
interface Ended {
  ending: Finding;
}

/** The browser could not run the program, so nothing is known about it. */
export class CannotStart extends Error {
  constructor(cause: string) {
    super(
      `The program was not checked, because this browser could not start it (${cause}). Reload the page, and try again.`,
    );
  }
}

let engine: WebAssembly.Module | undefined;

export class Runner {
  private settle: ((reply: Reply | Ended) => void) | undefined;
  /** Whether the program was ended because its time was up. */
  hasTimedOut = false;
  private readonly timers = { call: 0, order: 0, silence: 0 };
  /** While a program is opened for the first time, the launch, and the beat that was heard last. */
  private watched: { launch: Launch; beat?: number } | undefined;
  private readonly endings = endings();

  /** It gets ready while the program is being compiled. */
  static async hire(listeners: RunnerListeners = {}): Promise<Runner> {
    if (typeof OffscreenCanvas === "undefined")
      throw new Error("This browser is too old to run programs. On an iPad, Run needs iPadOS 16.4 or newer.");
    const [bytes, script] = await Promise.all([asset("page.wasm"), scriptAddress("runner.js")]);
    engine ??= await WebAssembly.compile(bytes);
    const worker = new Worker(script);
    worker.postMessage({ engine } satisfies Order);
    const trouble = await troubleInStarting(worker);
    if (trouble !== undefined) {
      worker.terminate();
      throw new CannotStart(trouble);
    }
    return new Runner(worker, listeners);
  }

  private constructor(
    private worker: Worker,
    private readonly listeners: RunnerListeners,
  ) {
    this.listen();
  }

  private listen(): void {
    const [{ worker }, { onPrinted, onWarnings }] = [this, this.listeners];
    worker.onmessage = ({ data }: MessageEvent<Reply>): void => {
      if ("printed" in data) onPrinted?.(data.printed);
      else if ("warnings" in data) onWarnings?.(data.warnings);
      else if ("isAlive" in data) this.beAsPatientAgain();
      else if ("beat" in data) this.hear(data.beat);
      else if ("hasCrashed" in data) this.end(this.endings.crashed);
      else this.answer(data);
    };
    worker.onerror = (event): void => {
      event.preventDefault();
      this.end(this.endings.crashed);
    };
  }

  /** It throws `CannotStart` if the browser fails before the program has begun. */
  open(program: Program): Promise<Opened> {
    this.watched = { launch: { ...program, random: random() } };
    return this.launch(this.watched.launch);
  }

  async frame(frame: FrameOrder): Promise<{ frame: Frame } | Ended> {
    return (await this.order({ frame })) as { frame: Frame } | Ended;
  }

  /** Whoever waits for it is told that it was stopped. */
  dismiss(): void {
    this.end({ passed: false, id: "program/stopped", message: "Stopped.", line: undefined });
  }

  private async launch(launch: Launch): Promise<Opened> {
    const reply = (await this.order({ launch })) as { opened: Opened } | { cannotStart: string } | Ended;
    if ("cannotStart" in reply) throw new CannotStart(reply.cannotStart);
    return "ending" in reply ? { view: undefined, verdict: reply.ending } : reply.opened;
  }

  private hear(beat: number | undefined): void {
    if (!this.watched) return;
    this.watched.beat = beat;
    clearTimeout(this.timers.silence);
    if (beat === undefined) return;
    const lastRun = { ...this.watched.launch, lastBeat: beat };
    this.timers.silence = window.setTimeout(
      () => void this.runUpTo(lastRun).catch(() => undefined),
      1000 * this.endings.silenceSeconds,
    );
  }

  /**
   * A loop cannot be stopped from inside. But a second worker can stop just before it, and so have a verdict.
   * If the second cannot start, the first one's time runs out.
   */
  private async runUpTo(launch: Launch): Promise<void> {
    const second = await Runner.hire();
    const opened = await second.launch(launch);
    // The first may have been only slow.
    if (this.watched?.beat !== launch.lastBeat) return second.dismiss();
    this.worker.onmessage = null;
    this.worker.terminate();
    this.worker = second.worker;
    this.listen();
    this.answer({ opened });
  }

  private order(order: Order): Promise<Reply | Ended> {
    return new Promise((settle) => {
      this.settle = settle;
      this.timers.order = window.setTimeout(() => this.timeOut(), LONGEST_ORDER_MILLISECONDS);
      this.beAsPatientAgain();
      this.worker.postMessage(order);
    });
  }

  private beAsPatientAgain(): void {
    clearTimeout(this.timers.call);
    this.timers.call = window.setTimeout(() => this.timeOut(), 1000 * this.endings.patienceSeconds);
  }

  private timeOut(): void {
    this.hasTimedOut = true;
    this.end(this.endings.neverEnded);
  }

  private end(ending: Finding): void {
    this.worker.onmessage = null;
    this.worker.terminate();
    this.answer({ ending });
  }

  private answer(reply: Reply | Ended): void {
    Object.values(this.timers).forEach((timer) => clearTimeout(timer));
    this.settle?.(reply);
    [this.settle, this.watched] = [undefined, undefined];
  }
}

/** Gives nothing once the worker says that it is ready. */
function troubleInStarting(worker: Worker): Promise<string | undefined> {
  return new Promise((settle) => {
    setTimeout(() => settle("its worker did not answer"), LONGEST_START_MILLISECONDS);
    worker.onmessage = ({ data }: MessageEvent<Reply>): void =>
      settle("cannotStart" in data ? data.cannotStart : undefined);
    worker.onerror = (event): void => {
      event.preventDefault();
      settle(event.message || "its worker could not be loaded");
    };
  });
}
