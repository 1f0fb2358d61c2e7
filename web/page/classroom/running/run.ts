// One press of Run: compiling, judging, and then showing, until something else takes the canvas.

import type { Finding } from "../../engine.ts";
import type { Shell } from "../../shell.ts";
import { SKETCH } from "../places.ts";
import { type Complaint, Refused } from "../server.ts";
import { RemoteLab } from "./remote-lab.ts";
import { Runner } from "./runner.ts";

export interface Work {
  lesson: number;
  source: string;
  compile: (signal: AbortSignal) => Promise<ArrayBuffer>;
}

export class Run {
  phase: "compiling" | "running" | "showing" | "broken" | "failed" | "notChecked" | "stopped" = "compiling";
  complaints: Complaint[] = [];
  printed = "";
  /** Why there is nothing to show. */
  sentence = "";
  faultLine: number | undefined;
  /** There is none if it was stopped, or never ran. A sketch that runs has passed. */
  readonly verdict: Promise<Finding | undefined>;
  private readonly stopping = new AbortController();

  constructor(
    readonly work: Work,
    private readonly shell: Shell,
  ) {
    shell.present(undefined);
    this.verdict = this.go().catch((error: Error) => {
      const errors = error instanceof Refused ? error.said.errors : undefined;
      if (this.stopping.signal.aborted) return undefined;
      if (errors) this.complaints = errors;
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

  /** Without touching the shell, which may have moved on. */
  abandon(): void {
    this.stopping.abort();
  }

  private async go(): Promise<Finding | undefined> {
    const [{ shell, work }, { signal }] = [this, this.stopping];
    const hired = Runner.hire({
      onPrinted: (text) => this.change({ printed: this.printed + text }),
      onWarnings: (complaints) => this.change({ complaints }),
    });
    signal.addEventListener("abort", () => void hired.then((runner) => runner.dismiss(), String));
    const [bytes, runner] = await Promise.all([work.compile(signal), hired]);
    if (signal.aborted) return undefined;
    this.change({ phase: "running" });
    const lesson = work.lesson === SKETCH ? undefined : work.lesson;
    const { view, verdict } = await runner.open({ bytes, source: work.source, lesson });
    if (signal.aborted) return undefined;
    this.faultLine = verdict?.line;
    if (view) {
      this.phase = "showing";
      shell.present(
        new RemoteLab(view, runner, shell.easel.context, {
          ...shell.labListeners,
          onFaultLine: (faultLine) => (this.faultLine = faultLine),
          onEnd: ({ message }) => this.end("failed", message),
        }),
      );
    } else {
      this.end("failed", verdict.message);
    }
    return verdict ?? { passed: true, id: "program/runs", message: "It runs.", line: undefined };
  }

  private end(phase: Run["phase"], sentence: string): void {
    this.stopping.abort();
    this.change({ phase, sentence });
    this.shell.present(undefined);
  }

  private change(changes: Partial<Pick<Run, "phase" | "complaints" | "printed" | "sentence">>): void {
    Object.assign(this, changes);
    this.shell.render();
  }
}
