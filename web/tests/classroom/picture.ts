// Makes docs/board.png. The class is staged, but its messages are the compiler's and the judges' own.

import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { inProject } from "../../bundle/files.ts";
import type { Verdict } from "../../page/classroom/teacher/board.ts";
import type { Visitor } from "../visitor.ts";
import { asStudent, asTeacher, runToVerdict } from "./people.ts";
import { type Classroom, type Student, exercise, solution, withClassroom } from "./server.ts";
import { askTheClass, finishQuestion } from "./voting.ts";

const NAMES = `Agnesi Allen Babbage Backus Bartik Boole Church Dijkstra Easley Euler Floyd Germain Hamilton Hoare Hopper
  Johnson Knuth Kruskal Lamarr Liskov Lovelace Mirzakhani Noether Papert Perlman Prim Ramanujan Sammet Turing Wilson`.split(
  /\s+/,
);
const MISTYPED = solution(5, "x + size", "x + 25");
/** Each student is at one of these, and has passed all the lessons before it. */
const AT_WORK: [lesson: number, source: string][] = [
  [5, MISTYPED],
  [7, exercise(7)],
  [6, solution(6)],
  [5, exercise(5)],
  [4, solution(4, "row > 0", "row - 1 >= 0")],
  [6, exercise(6)],
  [5, MISTYPED],
];

/** Runs each program once in a real browser, and returns its verdict. A program that does not compile has none. */
async function realVerdicts(classroom: Classroom): Promise<Map<string, Verdict>> {
  const verdicts = new Map<string, Verdict>();
  await asStudent(classroom, "Trial", async (student) => {
    for (const [lesson, source] of AT_WORK.filter(([, source]) => source !== MISTYPED)) {
      await student.open(`#lesson=${lesson}`);
      verdicts.set(source, await runToVerdict(student, source));
    }
  });
  await classroom.teacher.request("DELETE", `teacher/students/${(await classroom.board()).students[0]?.id}`);
  return verdicts;
}

async function work(student: Student, index: number, verdicts: Map<string, Verdict>): Promise<void> {
  const [last, source] = AT_WORK[index % AT_WORK.length]!;
  for (let lesson = 1; lesson < last; lesson++) {
    const languages = (index + lesson) % 4 === 0 ? ["python", "rust"] : [index % 3 === 1 ? "python" : "rust"];
    for (const language of languages) {
      await student.request("POST", "verdict", { lesson, language, source: "", passed: true, message: "" });
    }
  }
  if (last > 5)
    await student.request("POST", "verdict", { lesson: "junctions", source: "", passed: true, message: "" });
  await student.request("PUT", `hints/${last}`, { count: index % 3 });
  // The board takes the lesson with the latest time for the current one, and those times count whole seconds.
  await sleep(1000);
  for (let run = 0; run <= index % 4; run++) {
    if (source === MISTYPED) await student.compile(last, source);
    else await student.request("POST", "verdict", { ...verdicts.get(source), lesson: last, source });
  }
}

async function voteThreeTimes(teacher: Visitor, classroom: Classroom, students: Student[]): Promise<void> {
  for (const step of [3, 4, 5]) {
    await teacher.open(`#example=seed42&builder=kruskal&mode=predict&step=${20 * step}`);
    const { sheet, right, wrong } = await askTheClass(teacher, classroom);
    for (const [index, student] of students.entries()) {
      await student.request("POST", `question/${sheet.id}`, { round: 1, answer: index % step === 1 ? wrong : right });
    }
    await finishQuestion(teacher);
  }
}

test("the board's picture", () =>
  withClassroom(async (classroom) => {
    await classroom.teacher.request("PUT", "teacher/rules", { languages: ["rust", "python"] });
    const verdicts = await realVerdicts(classroom);
    const students = await Promise.all(NAMES.map((name) => classroom.join(name)));
    await Promise.all(students.map((student, index) => work(student, index, verdicts)));
    await classroom.makeStuck("Lamarr", 4);
    await asTeacher(classroom, async (teacher) => {
      await voteThreeTimes(teacher, classroom, students.slice(0, -2));
      await teacher.follow("Board");
      await teacher.sees("3/3");
      await teacher.page.mouse.move(0, 0);
      await teacher.page.screenshot({ path: inProject("docs/board.png") });
    });
  }));
