// The board groups the class's faults by their ids, and never by their wording.

import assert from "node:assert/strict";
import { test } from "node:test";
import { asStudent, asTeacher, run } from "./people.ts";
import { type Classroom, exercise, solution, until, withClassroom } from "./server.ts";

/** Returns the names of the students in each of the board's faults, such as "Ada Bo". */
async function groupsOnBoard(classroom: Classroom): Promise<string[]> {
  const { faults, students } = await classroom.board();
  const groups = [];
  for (const fault of faults) {
    const members = students.filter(({ id }) => fault.students.includes(id));
    groups.push(members.map(({ name }) => name).join(" "));
  }
  return groups.sort();
}

test("verdicts are grouped by id, or by the whole message if they have none, also after a restart", () =>
  withClassroom(async (classroom) => {
    const verdicts = {
      Ada: { id: "walls/missing", message: "Line 3: a wall is missing." },
      Bo: { id: "walls/missing", message: "Draw the wall too." },
      Cy: { id: "walls/extra", message: "Draw the wall too." },
      Di: { message: "Line 4." },
      Ed: { message: "Line 4." },
      Fay: { message: "Line 5." },
    };
    for (const [name, verdict] of Object.entries(verdicts)) {
      const student = await classroom.join(name);
      await student.request("POST", "verdict", { lesson: 5, source: "", passed: false, ...verdict });
    }
    const expected = ["Ada Bo", "Cy", "Di Ed", "Fay"];
    assert.deepEqual(await groupsOnBoard(classroom), expected);
    await classroom.stop();
    await classroom.start();
    assert.deepEqual(await groupsOnBoard(classroom), expected);
  }));

test("compile errors are grouped by rustc's code, or by the message if there is no code", () =>
  withClassroom(async (classroom) => {
    const sources = {
      Ada: "fn main() { let _a: u8 = 1.5; }",
      Bo: '\n\nfn main() { let _b: bool = "no"; }',
      Cy: "fn main() { unknown(); }",
      Di: "fn main() {",
      Ed: "\n\nfn main() {",
    };
    for (const [name, source] of Object.entries(sources)) {
      const student = await classroom.join(name);
      await student.compile(5, source);
    }
    assert.deepEqual(await groupsOnBoard(classroom), ["Ada Bo", "Cy", "Di Ed"]);
  }));

test("a long id is cut, in a verdict and in a mark", () =>
  withClassroom(async (classroom) => {
    const ada = await classroom.join("Ada");
    const verdict = { passed: false, id: "x".repeat(5000), message: "" };
    await ada.request("POST", "verdict", { lesson: 5, source: "", ...verdict });
    await classroom.teacher.request("PUT", `teacher/students/${ada.id}/marks/5`, { version: "", ...verdict });
    const progress = (await classroom.board()).students[0]?.lessons[5];
    assert.deepEqual([progress?.last?.id?.length, progress?.mark?.id?.length], [600, 600]);
  }));

test("Run and Mark send the id, so one fault in two different lines is one row", () =>
  withClassroom(async (classroom) => {
    const sources = { Ada: exercise(5), Bo: `\n\n${exercise(5)}`, Cy: solution(5, "x + size", "x + 25") };
    for (const [name, source] of Object.entries(sources)) {
      await asStudent(classroom, name, async (student) => {
        await student.open("#lesson=5");
        await run(student, source);
        await until(async () => (await groupsOnBoard(classroom)).join().includes(name));
      });
    }
    assert.deepEqual(await groupsOnBoard(classroom), ["Ada Bo", "Cy"]);

    await asTeacher(classroom, async (teacher) => {
      await teacher.press("Mark");
      await teacher.sees("Marked 3 files.");
    });
    for (const { name, lessons } of (await classroom.board()).students) {
      assert.ok(lessons[5]?.last?.id, name);
      assert.equal(lessons[5].mark?.id, lessons[5].last.id, name);
    }
  }));
