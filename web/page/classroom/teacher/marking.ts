// Mark: compiles each saved file again, and judges it here. A student's browser could have said anything.

import { SKETCH } from "../places.ts";
import { Runner } from "../running/runner.ts";
import { Refused, STATUS, type Server } from "../server.ts";
import { type Found, type Row, type SavedWork, compile } from "./board.ts";

export class Marking {
  done = 0;
  /** It has ended, and this says how. */
  ending: string | undefined;
  readonly files: { id: string; lesson: number }[];
  private readonly stopping = new AbortController();

  constructor(
    private readonly server: Server,
    students: Row[],
    private readonly onChange: () => void,
  ) {
    const all = students.flatMap(({ id, lessons }) => Object.keys(lessons).map((key) => ({ id, lesson: Number(key) })));
    this.files = all.filter(({ lesson }) => lesson !== SKETCH);
    this.markAll().then(
      () => this.end(`Marked ${this.done} ${this.done === 1 ? "file" : "files"}.`),
      ({ message }: Error) =>
        this.end(
          `Marking stopped after ${this.done} of ${this.files.length} files. ${this.stopping.signal.aborted ? "" : message}`,
        ),
    );
  }

  stop(): void {
    this.stopping.abort();
  }

  private async markAll(): Promise<void> {
    for (const { id, lesson } of this.files) {
      const { source, version, lastPassing } = await this.server.get<SavedWork>(
        `teacher/students/${id}/work/${lesson}`,
      );
      if (source !== null) {
        const found = await this.mark(lesson, source, lastPassing);
        await this.server.send("PUT", `teacher/students/${id}/marks/${lesson}`, { version, ...found });
      }
      this.done++;
      this.onChange();
    }
  }

  /** Whoever has passed and then tried something else keeps the pass. */
  private async mark(lesson: number, source: string, lastPassing: string | null): Promise<Found> {
    const now = await this.judge(lesson, source);
    if (now.passed || lastPassing === null || lastPassing === source) return now;
    const { passed } = await this.judge(lesson, lastPassing);
    return passed ? { passed, message: `An earlier version passes. Of the latest: ${now.message}` } : now;
  }

  private async judge(lesson: number, source: string): Promise<Found> {
    const [runner, { signal }] = [await Runner.hire(), this.stopping];
    const dismiss = (): void => runner.dismiss();
    signal.addEventListener("abort", dismiss);
    try {
      const { verdict } = await runner.open({
        bytes: await compile(this.server, lesson, source, signal),
        source,
        lesson,
      });
      signal.throwIfAborted();
      return { passed: verdict?.passed ?? false, message: verdict?.message ?? "The program gave no verdict." };
    } catch (error) {
      if (error instanceof Refused && error.status === STATUS.broken) return { passed: false, message: error.message };
      throw error;
    } finally {
      signal.removeEventListener("abort", dismiss);
      dismiss();
    }
  }

  private end(ending: string): void {
    this.ending = ending.trim();
    this.onChange();
  }
}
