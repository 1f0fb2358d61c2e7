// The orders in which the board can list the students.

import { type StudentRow, currentProgress } from "./board.ts";

export const ORDERS = { name: "Sort by name", progress: "Sort by progress", stuck: "Sort by stuck" };
export type Order = keyof typeof ORDERS;

/** The server sends the students in the order of their names, and students who are equal stay in that order. */
export function sortStudents(students: StudentRow[], order: Order): StudentRow[] {
  if (order === "progress") return [...students].sort((a, b) => b.totals.passed - a.totals.passed);
  if (order === "stuck") {
    return [...students].sort((a, b) => (b.stuckMinutes ?? 0) - (a.stuckMinutes ?? 0) || failedRuns(b) - failedRuns(a));
  }
  return students;
}

/** After the students who are stuck come those who are close to it. */
function failedRuns(student: StudentRow): number {
  const progress = currentProgress(student);
  return student.isHere && progress?.last?.passed === false ? progress.runs : 0;
}
