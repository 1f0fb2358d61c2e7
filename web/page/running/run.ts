// One press of Run. It compiles, judges and shows the program, until something else takes the canvas.

import { type PageEvent, type VerdictView, type View, random } from "../engine.ts";
import type { App } from "../app.ts";
import type { Language } from "../learn/language.ts";
import { type LessonId, SKETCH } from "../learn/lesson.ts";
import { type CompilerMessage, ApiError } from "../classroom/server.ts";
import { MAX_PRINTED } from "./printing.ts";
import { RemoteLab } from "./remote-lab.ts";
import { Runner } from "./runner.ts";

export interface Work {
  lesson: LessonId;
  language: Language;
  source: string;
  /** Only Rust is compiled. */
  compile?: (signal: AbortSignal) => Promise<ArrayBuffer>;
  /** The student wants to step through the program. */
  isTraced?: boolean;
  /** With the number of an earlier run, a program makes the same random choices again. */
  random?: number;
}

export class Run {
  phase: "compiling" | "running" | "showing" | "broken" | "failed" | "notChecked" | "stopped" = "compiling";
  compilerMessages: CompilerMessage[] = [];
  printed = "";
  /** This says why there is nothing to show. */
  message = "";
  faultLine: number | undefined;
  nextLine: number | undefined;
  readonly random: number;
  hasPassed = false;
  /** There is no verdict if the program was stopped, or never ran. A sketch that runs has passed. */
  readonly verdict: Promise<VerdictView | undefined>;
  private readonly aborter = new AbortController();
  /** With these, `resume` shows the same maze at the same step, and needs no compiler. */
  private bytes: ArrayBuffer | undefined;
  private readonly changes: PageEvent[] = [];
  private step = 0;

  constructor(
    readonly work: Work,
    private readonly app: App,
    /** This run shows the result of that one again. */
    private readonly earlier?: Run,
  ) {
    this.random = earlier?.random ?? work.random ?? random();
    if (work.language === "python") this.phase = "running";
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

  /** Returns a run with the result that this one had when it was abandoned, if it had one. */
  resume(): Run | undefined {
    if (!this.canStop) return this;
    const shown = this.phase === "showing" ? this : this.earlier;
    return shown && new Run(this.work, this.app, shown);
  }

  private async compileAndRun(): Promise<VerdictView | undefined> {
    const { work, earlier } = this;
    const { signal } = this.aborter;
    const startingRunner = Runner.start(work.language, {
      // The worker keeps to the limit, unless a Python program has tampered with it.
      onPrinted: (text) => this.update({ printed: (this.printed + text).slice(0, 2 * MAX_PRINTED.characters) }),
      onNewPage: () => this.update({ printed: "" }),
      onWarnings: (compilerMessages) => this.update({ compilerMessages }),
    });
    // A runner that could not start needs no stopping, and its error is handled below.
    const stopRunner = (): void =>
      void startingRunner.then(
        (runner) => runner.stop(),
        () => undefined,
      );
    signal.addEventListener("abort", stopRunner);
    const compiling = work.language === "rust" ? (earlier?.bytes ?? work.compile?.(signal)) : undefined;
    const [bytes, runner] = await Promise.all([compiling, startingRunner]);
    if (signal.aborted) return undefined;
    this.update({ phase: "running" });
    const lesson = work.lesson === SKETCH ? undefined : work.lesson;
    this.bytes = bytes;
    const { view, verdict } = await runner.open({ ...work, bytes, lesson }, this.random);
    if (signal.aborted) return undefined;
    this.faultLine = verdict?.line;
    this.hasPassed = verdict?.passed ?? false;
    if (view) this.show(view, runner);
    else this.end("failed", verdict.message);
    return verdict ?? { passed: true, id: "program/runs", message: "It runs.", line: undefined };
  }

  private show(view: View, runner: Runner): void {
    const { app, earlier } = this;
    const lab: RemoteLab = new RemoteLab(view, runner, app.canvas.context, {
      ...app.labListeners,
      onView: () => {
        this.step = lab.view.step;
        app.labListeners.onView();
      },
      onEvent: (event) => {
        if (typeof event === "object" && "change" in event) this.changes.push(event);
      },
      onLines: (lines) => Object.assign(this, lines),
      onEnd: ({ message }) => this.end("failed", message),
    });
    this.phase = "showing";
    this.step = earlier?.step ?? view.step;
    app.files.program = runner.program;
    app.present(lab);
    if (!earlier) return;
    for (const change of earlier.changes) lab.send(change);
    if (earlier.changes.length > 0 || earlier.step !== view.step) lab.send({ seek: earlier.step });
  }

  private end(phase: Run["phase"], message: string): void {
    this.aborter.abort();
    this.nextLine = undefined;
    this.update({ phase, message });
    this.app.present(undefined);
  }

  private update(changes: Partial<Pick<Run, "phase" | "compilerMessages" | "printed" | "message">>): void {
    Object.assign(this, changes);
    this.app.render();
  }
}
