// One press of Run. It compiles, judges and shows the program, until something else takes the canvas.

import type { VerdictView } from "../../engine.ts";
import type { App } from "../../app.ts";
import { SKETCH } from "../pages.ts";
import { type CompilerMessage, ApiError } from "../server.ts";
import { RemoteLab } from "./remote-lab.ts";
import { Runner } from "./runner.ts";

export interface Work {
  lesson: number;
  source: string;
  compile: (signal: AbortSignal) => Promise<ArrayBuffer>;
}

export class Run {
  phase: "compiling" | "running" | "showing" | "broken" | "failed" | "notChecked" | "stopped" = "compiling";
  compilerMessages: CompilerMessage[] = [];
  printed = "";
  /** This says why there is nothing to show. */
  message = "";
  faultLine: number | undefined;
  /** There is no verdict if the program was stopped, or never ran. A sketch that runs has passed. */
  readonly verdict: Promise<VerdictView | undefined>;
  private readonly aborter = new AbortController();

  constructor(
    readonly work: Work,
    private readonly app: App,
  ) {
    app.present(undefined);
    this.verdict = this.compileAndRun().catch((error: Error) => {
      const errors = error instanceof ApiError ? error.body.errors : undefined;
      if (this.aborter.signal.aborted) return undefined;
      if (errors) this.compilerMessages = errors;
      this.end(errors ? "broken" : "notChecked", error.message);
      return undefined;
    });
  }

  get canStop(): boolean {
    return ["compiling", "running", "showing"].includes(this.phase);
  }

  stop(): void {
    if (this.canStop) this.end("stopped", "Stopped.");
  }

  /** Stops the run without changing the page, which may already show something else. */
  abandon(): void {
    this.aborter.abort();
  }

  private async compileAndRun(): Promise<VerdictView | undefined> {
    const { app, work } = this;
    const { signal } = this.aborter;
    const startingRunner = Runner.start({
      onPrinted: (text) => this.update({ printed: this.printed + text }),
      onWarnings: (compilerMessages) => this.update({ compilerMessages }),
    });
    // A runner that could not start needs no stopping, and its error is handled below.
    const stopRunner = (): void =>
      void startingRunner.then(
        (runner) => runner.stop(),
        () => undefined,
      );
    signal.addEventListener("abort", stopRunner);
    const [bytes, runner] = await Promise.all([work.compile(signal), startingRunner]);
    if (signal.aborted) return undefined;
    this.update({ phase: "running" });
    const lesson = work.lesson === SKETCH ? undefined : work.lesson;
    const { view, verdict } = await runner.open({ bytes, source: work.source, lesson });
    if (signal.aborted) return undefined;
    this.faultLine = verdict?.line;
    if (view) {
      this.phase = "showing";
      app.present(
        new RemoteLab(view, runner, app.canvas.context, {
          ...app.labListeners,
          onFaultLine: (faultLine) => (this.faultLine = faultLine),
          onEnd: ({ message }) => this.end("failed", message),
        }),
      );
    } else {
      this.end("failed", verdict.message);
    }
    return verdict ?? { passed: true, id: "program/runs", message: "It runs.", line: undefined };
  }

  private end(phase: Run["phase"], message: string): void {
    this.aborter.abort();
    this.update({ phase, message });
    this.app.present(undefined);
  }

  private update(changes: Partial<Pick<Run, "phase" | "compilerMessages" | "printed" | "message">>): void {
    Object.assign(this, changes);
    this.app.render();
  }
}
