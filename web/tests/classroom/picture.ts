// Makes docs/board.png. The class is staged, but its messages are the compiler's and the judges' own.

import { test } from "node:test";
import { inProject } from "../../bundle/files.ts";
import { asStudent, asTeacher, run } from "./people.ts";
import { exercise, solution, until, withClassroom } from "./server.ts";

const MISTYPED = solution(5, "x + size", "x + 25");
/** Each student has passed all lessons before the one given here. */
const AT_WORK: Record<string, [lesson: number, source: string]> = {
  Babbage: [5, MISTYPED],
  Dijkstra: [7, exercise(7)],
  Euler: [6, solution(6)],
  Hopper: [5, exercise(5)],
  Kruskal: [4, solution(4, "row > 0", "row - 1 >= 0")],
  Lovelace: [5, MISTYPED],
  Noether: [6, exercise(6)],
  Papert: [5, MISTYPED],
  Prim: [3, solution(3)],
  Turing: [5, exercise(5)],
};

test("the board's picture", () =>
  withClassroom(async (classroom) => {
    for (const [name, [last, source]] of Object.entries(AT_WORK)) {
      await asStudent(classroom, name, async (student) => {
        for (let lesson = 1; lesson <= last; lesson++) {
          await student.open(`#lesson=${lesson}`);
          await run(student, lesson === last ? source : solution(lesson));
          await until(
            async () => (await classroom.board()).students.find((row) => row.name === name)?.lessons[lesson]?.last,
          );
        }
      });
    }
    await classroom.makeStuck("Kruskal", 4);
    await asTeacher(classroom, async (teacher) => {
      await teacher.sees("Turing");
      await teacher.page.screenshot({ path: inProject("docs/board.png") });
    });
  }));
