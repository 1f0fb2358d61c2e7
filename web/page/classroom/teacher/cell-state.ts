// What the board says about one student's work on one task. The server's `counts_as_passed` follows the same rule.

import { SKETCH, type LessonId } from "../../learn/lesson.ts";
import type { Progress, Verdict } from "./board.ts";

export const STATES = {
  passed: { symbol: "✓", label: "passed, says the student's browser" },
  trying: { symbol: "…", label: "trying" },
  confirmed: { symbol: "✓✓", label: "marked: passed" },
  failed: { symbol: "✗", label: "marked: not yet" },
};

type CellState = keyof typeof STATES;

/** A pass that Mark has found stays. A failure that Mark has found is shown only until the file changes. */
export function cellState({ hasPassed, mark, isChangedSinceMark }: Progress, lesson: LessonId): CellState {
  if (mark?.passed) return "confirmed";
  if (mark && !isChangedSinceMark) return "failed";
  return hasPassed && lesson !== SKETCH ? "passed" : "trying";
}

export function isAPass(state: CellState): boolean {
  return state === "passed" || state === "confirmed";
}

export function verdictBehind({ mark, last }: Progress, state: CellState): Verdict | null {
  return state === "confirmed" || state === "failed" ? mark : last;
}
