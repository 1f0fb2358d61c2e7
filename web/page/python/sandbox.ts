// The page's side of worker.ts. The student's program controls that worker, so only bytes and text are taken from it.

import { runLimits } from "../../generated/page.js";
import type { CompilerMessage } from "../classroom/server.ts";
import type { Answer } from "../running/answers.ts";
import { MAX_PRINTED } from "../running/printing.ts";
import { type ConfinedWorker, startConfinedWorker } from "./frame.ts";
import type { PythonFiles, PythonLaunch, PythonRequest } from "./worker.ts";

/** The binding ends a function that runs for too long. This is the limit for all the calls of one request. */
const MAX_REQUEST_MILLISECONDS = 90_000;
/** A slow device may need this long to start Python, and sends no sign of life meanwhile. */
const MAX_START_MILLISECONDS = 120_000;
/** A program that prints all that it may, one letter at a time, stays well below this. */
const MAX_MESSAGES_PER_REQUEST = 50_000;
const MAX_WARNINGS = 10;
const MAX_WARNING_CHARACTERS = 300;
const MAX_REPLY_BYTES = 100_000_000;

export interface OutputListeners {
  onPrinted?: (text: string) => void;
  onNewPage?: () => void;
  onWarnings?: (warnings: CompilerMessage[]) => void;
}

/** The worker has been ended before it replied. */
export class SandboxEnded extends Error {
  constructor(
    readonly reason: "crashed" | "timedOut" | "stopped",
    message = "The Python program has been stopped.",
  ) {
    super(message);
  }
}

/** Each sandbox runs one program, and is then thrown away. So no program can find anything of another. */
export class Sandbox {
  listeners: OutputListeners = {};
  private readonly worker: ConfinedWorker;
  private pending: { resolve: (reply: Uint8Array) => void; reject: (error: Error) => void } | undefined;
  private lastRequest: Promise<unknown> = Promise.resolve();
  private ending: SandboxEnded | undefined;
  private readonly timers = { silence: 0, request: 0 };
  private messagesLeft = 0;

  constructor(script: Uint8Array) {
    this.worker = startConfinedWorker(script);
    this.worker.port.onmessage = ({ data }: MessageEvent<unknown>): void => this.onMessage(Object(data) as object);
  }

  /** If the files have no snapshot, this returns one. */
  start(files: PythonFiles): Promise<Uint8Array> {
    return this.request({ start: files });
  }

  /** Returns the program's first reply, which is for the engine. */
  launch(launch: PythonLaunch): Promise<Uint8Array> {
    return this.request({ launch });
  }

  answer(queries: Uint8Array[]): Promise<Answer[]> {
    return Promise.all(queries.map(async (query) => ({ query, reply: await this.request({ query }) })));
  }

  end(ending = new SandboxEnded("stopped")): void {
    this.ending ??= ending;
    this.worker.end();
    this.pending?.reject(this.ending);
  }

  /** The player and a GIF may both have queries, so each request waits for the one before it. */
  private request(request: PythonRequest): Promise<Uint8Array> {
    const reply = this.lastRequest.then(() => this.send(request));
    this.lastRequest = reply.catch(() => undefined);
    return reply;
  }

  private async send(request: PythonRequest): Promise<Uint8Array> {
    if (this.ending) throw this.ending;
    const isStarting = "start" in request;
    this.messagesLeft = MAX_MESSAGES_PER_REQUEST;
    this.timers.request = this.timeOutAfter(isStarting ? MAX_START_MILLISECONDS : MAX_REQUEST_MILLISECONDS);
    if (!isStarting) this.expectSignOfLife();
    this.worker.port.postMessage(request);
    try {
      return await new Promise((resolve, reject) => (this.pending = { resolve, reject }));
    } finally {
      this.pending = undefined;
      for (const timer of Object.values(this.timers)) clearTimeout(timer);
    }
  }

  private onMessage(message: object): void {
    if (this.messagesLeft-- === 0) return this.end(new SandboxEnded("crashed"));
    if ("reply" in message && message.reply instanceof Uint8Array && message.reply.length <= MAX_REPLY_BYTES) {
      this.pending?.resolve(message.reply);
    } else if ("printed" in message && typeof message.printed === "string") {
      this.listeners.onPrinted?.(message.printed.slice(0, 2 * MAX_PRINTED.characters));
    } else if ("warnings" in message && Array.isArray(message.warnings)) {
      this.listeners.onWarnings?.(message.warnings.slice(0, MAX_WARNINGS).flatMap(readWarning));
    } else if ("isNewPage" in message) {
      this.listeners.onNewPage?.();
    } else if ("isAlive" in message) {
      if (this.pending) this.expectSignOfLife();
    } else {
      const hasReason = "error" in message && typeof message.error === "string";
      this.end(new SandboxEnded("crashed", hasReason ? String(message.error) : undefined));
    }
  }

  /** Python cannot be interrupted inside one of its own long steps, such as `9 ** 9 ** 9`. */
  private expectSignOfLife(): void {
    clearTimeout(this.timers.silence);
    this.timers.silence = this.timeOutAfter(1000 * runLimits().timeoutSeconds);
  }

  private timeOutAfter(milliseconds: number): number {
    return window.setTimeout(() => this.end(new SandboxEnded("timedOut", "Python did not answer")), milliseconds);
  }
}

/** A warning arrives as its line and its text. */
function readWarning(warning: unknown): CompilerMessage[] {
  const [line, text] = Array.isArray(warning) ? (warning as unknown[]) : [];
  if (typeof line !== "number" || !Number.isInteger(line) || typeof text !== "string") return [];
  const span = { line, column: 1, endLine: line, endColumn: MAX_WARNING_CHARACTERS };
  const message = text.slice(0, MAX_WARNING_CHARACTERS);
  return [{ id: "python/slip", isError: false, message, rendered: "", advice: null, span }];
}
