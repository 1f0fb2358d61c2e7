// The page's side of worker.ts. If a student's program takes too long, this ends the worker from outside.

import { type VerdictView, runLimits } from "../../generated/page.js";
import { asset, scriptAddress } from "../assets.ts";
import { random } from "../engine.ts";
import type { Language } from "../learn/language.ts";
import type { LessonId } from "../learn/lesson.ts";
import { python } from "../python/runtime.ts";
import { type OutputListeners, type Sandbox, SandboxEnded } from "../python/sandbox.ts";
import type { StudentProgram } from "../job-runner.ts";
import type { Answer } from "./answers.ts";
import type { Frame, FrameRequest, Launch, Opened, Reply, ProgramRequest, WorkerRequest } from "./worker.ts";

/** The engine sets the limit for one call of a student's function. This is the limit for all the calls of a request. */
const MAX_REQUEST_MILLISECONDS = 30_000;
/** The time that a slow device needs to start a worker does not count as the program's. */
const MAX_START_MILLISECONDS = 60_000;

/** A program that keeps asking for new answers would never finish its frame. */
const MAX_ROUNDS_OF_QUERIES = 50;
const STOPPED: VerdictView = { passed: false, id: "program/stopped", message: "Stopped.", line: undefined };

export interface Runnable {
  source: string;
  /** The program must give a verdict for this lesson. */
  lesson: LessonId | undefined;
  /** A Rust program has been compiled to these. */
  bytes?: ArrayBuffer;
  /** A Python program can record each of its lines. */
  isTraced?: boolean;
}

/** The worker has been ended, because the program crashed, timed out or was stopped. */
interface Ended {
  ended: VerdictView;
}

/** The browser could not run the program, so nothing is known about that program. */
export class CannotStart extends Error {
  constructor(cause: string) {
    super(
      `The program was not checked, because this browser could not start it (${cause}). Reload the page, and try again.`,
    );
  }
}

/** The engine is compiled once, and each new worker gets a copy. */
let engine: WebAssembly.Module | undefined;

export class Runner {
  /** This is set if the program was ended because its time was up. */
  hasTimedOut = false;
  /** The worker that makes a GIF needs this. */
  program: StudentProgram | undefined;
  private sandbox: Sandbox | undefined;
  private ending: Ended | undefined;
  private resolveRequest: ((reply: Reply | Ended) => void) | undefined;
  private readonly timers = { call: 0, request: 0, silence: 0 };
  /** While a program is being opened, this has its launch and its latest heartbeat. */
  private opening: { launch: Launch; beat?: number } | undefined;
  private readonly limits = runLimits();

  /** Starts the workers, which can get ready while the program is being compiled. */
  static async start(language: Language, listeners: OutputListeners = {}): Promise<Runner> {
    const runner = await Runner.startEngine(listeners);
    if (language === "rust") return runner;
    try {
      runner.sandbox = await python.takeSandbox();
      runner.sandbox.listeners = listeners;
      return runner;
    } catch (error) {
      runner.stop();
      throw error instanceof SandboxEnded ? new CannotStart(error.message) : error;
    }
  }

  private static async startEngine(listeners: OutputListeners): Promise<Runner> {
    if (typeof OffscreenCanvas === "undefined") {
      throw new Error("This browser is too old to run programs. On an iPad, Run needs iPadOS 16.4 or newer.");
    }
    const [bytes, script] = await Promise.all([asset("page.wasm"), scriptAddress("runner.js")]);
    engine ??= await WebAssembly.compile(bytes);
    const worker = new Worker(script);
    worker.postMessage({ engine } satisfies WorkerRequest);
    const problem = await waitUntilReady(worker);
    if (problem !== undefined) {
      worker.terminate();
      throw new CannotStart(problem);
    }
    return new Runner(worker, listeners);
  }

  private constructor(
    private worker: Worker,
    private readonly listeners: OutputListeners,
  ) {
    this.listen();
  }

  /** This throws `CannotStart` if the browser fails before the program has begun. */
  async open(runnable: Runnable, randomNumber = random()): Promise<Opened> {
    const { source, bytes, isTraced = false } = runnable;
    const lesson = runnable.lesson?.toString();
    const ownExercise = await ownExerciseOf(runnable.lesson);
    if (bytes) {
      this.program = { bytes, random: randomNumber, ownExercise };
      this.opening = { launch: { code: this.program, source, lesson, random: randomNumber } };
      return this.launch(this.opening.launch);
    }
    const sandbox = this.sandbox!;
    const isLesson = lesson !== undefined;
    const file = isLesson ? "exercise.py" : "sketch.py";
    const launch = { source, file, isLesson, ownExercise, isTraced, random: randomNumber };
    const reply = await this.waitForPython(sandbox.launch(launch));
    // The next sandbox starts only now, so that it takes no processor time from this program.
    python.prepare();
    if ("ended" in reply) return { view: undefined, verdict: reply.ended };
    this.program = { reply, sandbox };
    return this.launch({ code: { reply }, source, lesson, random: randomNumber });
  }

  async frame(frame: FrameRequest): Promise<{ frame: Frame } | Ended> {
    return (await this.request({ frame })) as { frame: Frame } | Ended;
  }

  /** Ends the worker. A request that is still waiting gets the verdict "Stopped." */
  stop(): void {
    this.end(STOPPED);
  }

  private listen(): void {
    this.worker.onmessage = ({ data }: MessageEvent<Reply>): void => {
      if ("printed" in data) this.listeners.onPrinted?.(data.printed);
      else if ("isNewPage" in data) this.listeners.onNewPage?.();
      else if ("warnings" in data) this.listeners.onWarnings?.(data.warnings);
      else if ("isAlive" in data) this.restartCallTimer();
      else if ("beat" in data) this.onHeartbeat(data.beat);
      else if ("hasCrashed" in data) this.end(this.limits.crashed);
      else this.finishRequest(data);
    };
    this.worker.onerror = (event): void => {
      event.preventDefault();
      this.end(this.limits.crashed);
    };
  }

  private async launch(launch: Launch): Promise<Opened> {
    const reply = (await this.request({ launch })) as { opened: Opened } | { cannotStart: string } | Ended;
    if ("cannotStart" in reply) throw new CannotStart(reply.cannotStart);
    return "ended" in reply ? { view: undefined, verdict: reply.ended } : reply.opened;
  }

  private onHeartbeat(beat: number | undefined): void {
    if (!this.opening) return;
    this.opening.beat = beat;
    clearTimeout(this.timers.silence);
    if (beat === undefined) return;
    const replay = { ...this.opening.launch, lastBeat: beat };
    // If the second worker cannot start, the first one simply times out.
    const onSilence = (): void => void this.replayInSecondWorker(replay).catch(() => undefined);
    this.timers.silence = window.setTimeout(onSilence, 1000 * this.limits.silenceSeconds);
  }

  /** An endless loop cannot be stopped from inside. But a second worker can stop just before it, and get a verdict. */
  private async replayInSecondWorker(launch: Launch): Promise<void> {
    const second = await Runner.start("rust");
    const opened = await second.launch(launch);
    // If the first worker has sent another heartbeat by now, it was only slow.
    if (this.opening?.beat !== launch.lastBeat) return second.stop();
    this.terminateWorker();
    this.worker = second.worker;
    this.listen();
    this.finishRequest({ opened });
  }

  /** answers.ts says why a request about a Python program may have to be sent several times. */
  private async request(request: ProgramRequest): Promise<Reply | Ended> {
    if (!this.sandbox) return this.post(request);
    const answers: Answer[] = [];
    for (let round = 0; round < MAX_ROUNDS_OF_QUERIES; round++) {
      const reply = await this.post({ ...request, answers });
      if (!("queries" in reply)) return reply;
      const more = await this.waitForPython(this.sandbox.answer(reply.queries));
      if ("ended" in more) return more;
      answers.push(...more);
    }
    return this.end(this.limits.crashed);
  }

  private async waitForPython<T>(reply: Promise<T>): Promise<T | Ended> {
    try {
      return await reply;
    } catch (error) {
      return (error as SandboxEnded).reason === "timedOut" ? this.timeOut() : this.end(this.limits.crashed);
    }
  }

  private post(request: ProgramRequest): Promise<Reply | Ended> {
    if (this.ending) return Promise.resolve(this.ending);
    return new Promise((resolve) => {
      this.resolveRequest = resolve;
      this.timers.request = window.setTimeout(() => this.timeOut(), MAX_REQUEST_MILLISECONDS);
      this.restartCallTimer();
      this.worker.postMessage(request);
    });
  }

  private finishRequest(reply: Reply | Ended): void {
    for (const timer of Object.values(this.timers)) clearTimeout(timer);
    this.resolveRequest?.(reply);
    this.resolveRequest = undefined;
    this.opening = undefined;
  }

  private restartCallTimer(): void {
    clearTimeout(this.timers.call);
    this.timers.call = window.setTimeout(() => this.timeOut(), 1000 * this.limits.timeoutSeconds);
  }

  private timeOut(): Ended {
    this.hasTimedOut = true;
    return this.end(this.limits.timedOut);
  }

  /** Only the first reason for ending counts. */
  private end(verdict: VerdictView): Ended {
    this.ending ??= { ended: verdict };
    this.terminateWorker();
    this.sandbox?.end();
    this.finishRequest(this.ending);
    return this.ending;
  }

  private terminateWorker(): void {
    this.worker.onmessage = null;
    this.worker.terminate();
  }
}

/** A teacher's own exercise is judged by the results of its solution. Any other program gets no bytes. */
async function ownExerciseOf(lesson: LessonId | undefined): Promise<Uint8Array> {
  if (typeof lesson !== "string") return new Uint8Array();
  try {
    return await asset(`own-${lesson}.json`);
  } catch {
    throw new CannotStart(`the results of ${lesson} could not be fetched`);
  }
}

/** Returns the reason if the worker cannot start. */
function waitUntilReady(worker: Worker): Promise<string | undefined> {
  return new Promise((resolve) => {
    setTimeout(() => resolve("its worker did not answer"), MAX_START_MILLISECONDS);
    worker.onmessage = ({ data }: MessageEvent<Reply>): void =>
      resolve("cannotStart" in data ? data.cannotStart : undefined);
    worker.onerror = (event): void => {
      event.preventDefault();
      resolve(event.message || "its worker could not be loaded");
    };
  });
}
