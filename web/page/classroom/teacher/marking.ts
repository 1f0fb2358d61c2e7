// Mark: compiles each saved file again, and judges it here. A student's browser could have said anything.

import { SKETCH } from "../places.ts";
import { CannotStart, Runner } from "../running/runner.ts";
import { Refused, STATUS, type Server } from "../server.ts";
import { type Found, type Row, type SavedWork, compile } from "./board.ts";

/** The teacher's computer may be slower than the student's, or may have been asleep. */
class TooSlowHere extends Error {
  constructor() {
    super("The program passed in the student's browser, but ran out of time here. Press Mark again, or open the file.");
  }
}

export class Marking {
  done = 0;
  private notChecked = 0;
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
      () => this.end(this.summary()),
      ({ message }: Error) =>
        this.end(
          `Marking stopped after ${this.done} of ${this.files.length} files. ${this.stopping.signal.aborted ? "" : message}`,
        ),
    );
  }

  stop(): void {
    this.stopping.abort();
  }

  private summary(): string {
    const files = (count: number): string => (count === 1 ? "1 file" : `${count} files`);
    const marked = `Marked ${files(this.done - this.notChecked)}.`;
    return this.notChecked === 0 ? marked : `${marked} Could not check ${files(this.notChecked)}.`;
  }

  private async markAll(): Promise<void> {
    for (const { id, lesson } of this.files) {
      await this.markFile(`teacher/students/${id}`, lesson);
      this.done++;
      this.onChange();
    }
  }

  /** A failure of ours says nothing about the file, so it changes no pass and no mark. */
  private async markFile(student: string, lesson: number): Promise<void> {
    const { source, version, lastPassing } = await this.server.get<SavedWork>(`${student}/work/${lesson}`);
    if (source === null) return;
    try {
      const found = await this.mark(lesson, source, lastPassing);
      await this.server.send("PUT", `${student}/marks/${lesson}`, { version, ...found });
    } catch (error) {
      const isOfTheCompiler = error instanceof Refused && error.said.notChecked;
      if (!(isOfTheCompiler || error instanceof CannotStart || error instanceof TooSlowHere)) throw error;
      await this.server.send("PUT", `${student}/not-checked/${lesson}`, { cause: error.message });
      this.notChecked++;
    }
  }

  /** Whoever has passed and then tried something else keeps the pass. */
  private async mark(lesson: number, source: string, lastPassing: string | null): Promise<Found> {
    const now = await this.judge(lesson, source, source === lastPassing);
    if (now.passed || lastPassing === null || lastPassing === source) return now;
    const { passed, id } = await this.judge(lesson, lastPassing, true);
    return passed ? { passed, id, message: `An earlier version passes. Of the latest: ${now.message}` } : now;
  }

  private async judge(lesson: number, source: string, hasPassedBefore: boolean): Promise<Found> {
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
      if (runner.hasTimedOut && hasPassedBefore) throw new TooSlowHere();
      if (!verdict) return { passed: false, id: "program/no-verdict", message: "The program gave no verdict." };
      return { passed: verdict.passed, id: verdict.id, message: verdict.message };
    } catch (error) {
      if (error instanceof Refused && error.status === STATUS.broken) {
        return { passed: false, id: error.said.errors?.[0]?.id, message: error.message };
      }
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
