// Mark compiles each saved file again and judges it in the teacher's browser, because a student's browser may lie.

import { SKETCH } from "../pages.ts";
import { CannotStart, Runner } from "../running/runner.ts";
import { type ApiClient, ApiError, STATUS } from "../server.ts";
import { type SavedWork, type StudentRow, type Verdict, compile } from "./board.ts";

/** The teacher's computer may be slower than the student's, or may have been asleep. */
class TooSlowHere extends Error {
  constructor() {
    super("The program passed in the student's browser, but ran out of time here. Press Mark again, or open the file.");
  }
}

export class Marking {
  readonly files: { studentId: string; lesson: number }[] = [];
  doneCount = 0;
  /** There is no summary until marking has ended. */
  summary: string | undefined;
  private notCheckedCount = 0;
  private readonly abortController = new AbortController();

  constructor(
    private readonly api: ApiClient,
    students: StudentRow[],
    private readonly onChange: () => void,
  ) {
    for (const student of students) {
      for (const lesson of Object.keys(student.lessons).map(Number)) {
        if (lesson !== SKETCH) this.files.push({ studentId: student.id, lesson });
      }
    }
    void this.markAll();
  }

  stop(): void {
    this.abortController.abort();
  }

  private async markAll(): Promise<void> {
    try {
      for (const { studentId, lesson } of this.files) {
        await this.markFile(studentId, lesson);
        this.doneCount++;
        this.onChange();
      }
      this.summary = `Marked ${countFiles(this.doneCount - this.notCheckedCount)}.`;
      if (this.notCheckedCount > 0) this.summary += ` Could not check ${countFiles(this.notCheckedCount)}.`;
    } catch (error) {
      this.summary = `Marking stopped after ${this.doneCount} of ${this.files.length} files.`;
      if (!this.abortController.signal.aborted) this.summary += ` ${(error as Error).message}`;
    }
    this.onChange();
  }

  private async markFile(studentId: string, lesson: number): Promise<void> {
    const path = `teacher/students/${studentId}`;
    const { source, version, lastPassing } = await this.api.get<SavedWork>(`${path}/work/${lesson}`);
    if (source === null) return;
    try {
      const verdict = await this.judgeWork(lesson, source, lastPassing);
      await this.api.send("PUT", `${path}/marks/${lesson}`, { version, ...verdict });
    } catch (error) {
      if (!isFailureOfThisComputer(error)) throw error;
      await this.api.send("PUT", `${path}/not-checked/${lesson}`, { cause: error.message });
      this.notCheckedCount++;
    }
  }

  /** A student who has passed, and has then tried something else, keeps the pass. */
  private async judgeWork(lesson: number, source: string, lastPassing: string | null): Promise<Verdict> {
    const latest = await this.judgeSource(lesson, source, source === lastPassing);
    if (latest.passed || lastPassing === null || lastPassing === source) return latest;
    const earlier = await this.judgeSource(lesson, lastPassing, true);
    if (!earlier.passed) return latest;
    return { ...earlier, message: `An earlier version passes. Of the latest: ${latest.message}` };
  }

  private async judgeSource(lesson: number, source: string, hasPassedBefore: boolean): Promise<Verdict> {
    const runner = await Runner.start();
    const { signal } = this.abortController;
    const stopRunner = (): void => runner.stop();
    signal.addEventListener("abort", stopRunner);
    try {
      const bytes = await compile(this.api, lesson, source, signal);
      const { verdict } = await runner.open({ bytes, source, lesson });
      signal.throwIfAborted();
      if (runner.hasTimedOut && hasPassedBefore) throw new TooSlowHere();
      if (!verdict) return { passed: false, id: "program/no-verdict", message: "The program gave no verdict." };
      return { passed: verdict.passed, id: verdict.id, message: verdict.message };
    } catch (error) {
      if (error instanceof ApiError && error.status === STATUS.doesNotCompile) {
        return { passed: false, id: error.body.errors?.[0]?.id, message: error.message };
      }
      throw error;
    } finally {
      signal.removeEventListener("abort", stopRunner);
      stopRunner();
    }
  }
}

/** Such a failure says nothing about the student's file, so it must change no pass and no mark. */
function isFailureOfThisComputer(error: unknown): error is Error {
  if (error instanceof ApiError) return error.body.notChecked === true;
  return error instanceof CannotStart || error instanceof TooSlowHere;
}

function countFiles(count: number): string {
  return count === 1 ? "1 file" : `${count} files`;
}
