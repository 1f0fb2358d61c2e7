// Mark judges each saved file again in the teacher's browser, because a student's browser may lie.

import { SKETCH } from "../../learn/lesson.ts";
import { type Task, count, isInTheCourse, taskRoute } from "../pages.ts";
import { CannotStart, Runner } from "../../running/runner.ts";
import { type ApiClient, ApiError, STATUS } from "../server.ts";
import { type SavedWork, type StudentRow, type Verdict, compile, tasksOf } from "./board.ts";

/** The teacher's computer may be slower than the student's, or may have been asleep. */
class TooSlowHere extends Error {
  constructor() {
    super("The program passed in the student's browser, but ran out of time here. Press Mark again, or open the file.");
  }
}

export class Marking {
  readonly files: { studentId: string; task: Task }[] = [];
  doneCount = 0;
  /** There is no summary until marking has ended. */
  summary: string | undefined;
  private markedCount = 0;
  private notCheckedCount = 0;
  private readonly abortController = new AbortController();

  constructor(
    private readonly api: ApiClient,
    students: StudentRow[],
    private readonly onChange: () => void,
  ) {
    for (const student of students) {
      for (const task of tasksOf(student)) {
        if (task.lesson !== SKETCH && isInTheCourse(task)) this.files.push({ studentId: student.id, task });
      }
    }
    void this.markAll();
  }

  stop(): void {
    this.abortController.abort();
  }

  private async markAll(): Promise<void> {
    try {
      for (const { studentId, task } of this.files) {
        await this.markFile(studentId, task).catch(ignoreRemovedStudent);
        this.doneCount++;
        this.onChange();
      }
      this.summary = `Marked ${count(this.markedCount, "file")}.`;
      if (this.notCheckedCount > 0) this.summary += ` Could not check ${count(this.notCheckedCount, "file")}.`;
    } catch (error) {
      this.summary = `Marking stopped after ${this.doneCount} of ${this.files.length} files.`;
      if (!this.abortController.signal.aborted) this.summary += ` ${(error as Error).message}`;
    }
    this.onChange();
  }

  private async markFile(studentId: string, task: Task): Promise<void> {
    const path = `teacher/students/${studentId}`;
    const { source, version, lastPassing } = await this.api.get<SavedWork>(`${path}/work/${taskRoute(task)}`);
    if (source === null) return;
    try {
      const verdict = await this.judgeWork(task, source, lastPassing);
      await this.api.send("PUT", `${path}/marks/${taskRoute(task)}`, { version, ...verdict });
      this.markedCount++;
    } catch (error) {
      if (!isFailureOfThisComputer(error)) throw error;
      await this.api.send("PUT", `${path}/not-checked/${taskRoute(task)}`, { cause: error.message });
      this.notCheckedCount++;
    }
  }

  /** A student who has passed, and has then tried something else, keeps the pass. */
  private async judgeWork(
    task: Task,
    source: string,
    lastPassing: string | null,
  ): Promise<Verdict & { isOfEarlierVersion?: boolean }> {
    const latest = await this.judgeSource(task, source, source === lastPassing);
    if (latest.passed || lastPassing === null || lastPassing === source) return latest;
    const earlier = await this.judgeSource(task, lastPassing, true);
    if (!earlier.passed) return latest;
    return {
      ...earlier,
      isOfEarlierVersion: true,
      message: `An earlier version passes. Of the latest: ${latest.message}`,
    };
  }

  private async judgeSource(task: Task, source: string, hasPassedBefore: boolean): Promise<Verdict> {
    const { lesson, language } = task;
    const runner = await Runner.start(language);
    const { signal } = this.abortController;
    const stopRunner = (): void => runner.stop();
    signal.addEventListener("abort", stopRunner);
    try {
      const bytes = language === "rust" ? await compile(this.api, lesson, source, signal) : undefined;
      const { verdict } = await runner.open({ bytes, source, lesson });
      signal.throwIfAborted();
      const hasTimedOut = runner.hasTimedOut || verdict?.id.includes("failure/timed-out");
      if (hasTimedOut && hasPassedBefore) throw new TooSlowHere();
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

/** The teacher may remove a student while Mark is running, and the others must still be marked. */
function ignoreRemovedStudent(error: unknown): void {
  const isRemoved = error instanceof ApiError && error.status === STATUS.notFound && error.body.error !== undefined;
  if (!isRemoved) throw error;
}
