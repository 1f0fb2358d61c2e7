// The board of a class of thirty, and the students' work on the projector.

import assert from "node:assert/strict";
import { test } from "node:test";
import { checkAccessibility } from "../accessibility.ts";
import type { Visitor } from "../visitor.ts";
import { asTeacher, write } from "./people.ts";
import { type Classroom, type Student, exercise, solution, until, withClassroom } from "./server.ts";

const LONG_MESSAGE = `${"This message is long. ".repeat(20)}It ends here.`;

async function report(
  student: Student,
  lesson: number | string,
  language: string,
  passed: boolean,
  source = "",
): Promise<void> {
  const message = passed ? "Right." : LONG_MESSAGE;
  const { status } = await student.request("POST", "verdict", { lesson, language, source, passed, message });
  assert.equal(status, 204);
}

function names({ page }: Visitor): Promise<string[]> {
  return page.locator(".register .student button").allInnerTexts();
}

async function fitAndSort(teacher: Visitor): Promise<void> {
  await teacher.sees("30 students, 30 here");
  const overflow = await teacher.page
    .locator("html, .register")
    .evaluateAll((boxes) =>
      boxes.flatMap((box) => [box.scrollHeight - box.clientHeight, box.scrollWidth - box.clientWidth]),
    );
  await teacher.page.getByLabel("exercise junctions: passed").waitFor();
  assert.deepEqual(overflow, [0, 0, 0, 0]);
  await checkAccessibility(teacher, "a board of thirty");
  assert.equal((await names(teacher))[0], "Student 10");
  for (const [order, first] of Object.entries({ progress: "Student 39", stuck: "Student 25" })) {
    await teacher.page.getByLabel("Order of the students").selectOption(order);
    await until(async () => (await names(teacher))[0] === first, 5);
  }
  await teacher.press(teacher.page.locator(".message button").first());
  await teacher.sees(LONG_MESSAGE, "dialog");
  await teacher.sees("3 runs", "dialog");
  await teacher.press("Close");
}

async function showOneSolutionAndRename(teacher: Visitor, classroom: Classroom, student: Student): Promise<void> {
  const solutionStatus = async (lesson: number): Promise<number> =>
    (await student.request("GET", `solution/${lesson}`)).status;
  await teacher.press("Solutions");
  await teacher.page.getByRole("checkbox", { name: "Lesson 5:" }).check();
  await until(async () => (await solutionStatus(5)) === 200);
  assert.equal(await solutionStatus(6), 403);
  await teacher.press("Close");

  await teacher.press("Student 10");
  await teacher.page.getByLabel("A new name").fill("student 11");
  await teacher.press("Rename");
  await teacher.sees("already has a student named Student 11");
  await teacher.page.getByLabel("A new name").fill("Ada");
  await teacher.press("Rename");
  await teacher.button("Ada").waitFor();
  assert.equal((await student.request("GET", "me")).json.name, "Ada");
  assert.ok(classroom.has("02/Ada.rs") && !classroom.has("02/Student 10.rs"));
}

async function markWhileRemoving(teacher: Visitor, classroom: Classroom, removed: Student): Promise<void> {
  await teacher.page.route(`**/students/${removed.id}/marks/*`, async (route) => {
    await classroom.teacher.request("DELETE", `teacher/students/${removed.id}`);
    await route.continue();
  });
  await teacher.press("Mark");
  await teacher.sees("Marked 2 files.");
}

async function projectWork(teacher: Visitor, classroom: Classroom): Promise<void> {
  await teacher.press(teacher.page.getByRole("row").filter({ hasText: "Ada" }).getByLabel("lesson 2: marked: passed"));
  await teacher.sees("This earlier version passed.");
  await teacher.sees("✓", ".banner.good");
  await teacher.press("Show the latest");
  await teacher.sees("// broken by •••", ".editor");

  await teacher.press("Show the name");
  await teacher.sees("// broken by Student", ".editor");
  await write(teacher.page, "// fixed for Student");
  await teacher.press("Show the name");
  await teacher.sees("// fixed for •••", ".editor");

  await write(teacher.page, solution(2));
  await teacher.sees("This is a scratch copy.");
  await teacher.press("Run");
  await teacher.sees("✓", ".banner.good");
  assert.equal(classroom.read("02/Ada.rs"), "// broken by Student");
  await teacher.press("Next student");
  await teacher.sees("// the other one", ".editor");
}

test("a class of thirty in two languages", (context) =>
  withClassroom(async (classroom) => {
    await classroom.teacher.request("PUT", "teacher/rules", { languages: ["rust", "python"] });
    const students = await Promise.all(
      Array.from({ length: 30 }, (_, index) => classroom.join(`Student ${index + 10}`)),
    );
    const [first, second, third] = students as [Student, Student, Student];
    await report(first, 2, "rust", true, solution(2));
    await first.save(2, "// broken by Student");
    await second.save(2, exercise(2));
    await third.save(2, `// the other one\n${exercise(2)}`);
    for (const student of students) {
      for (const language of ["rust", "python"]) await report(student, 12, language, true);
    }
    await report(students[29]!, 13, "python", true);
    await report(students[29]!, 14, "python", true);
    await report(students[29]!, "junctions", "rust", true);
    for (let run = 0; run < 3; run++) await report(students[15]!, 15, "python", false);

    await asTeacher(classroom, async (teacher) => {
      await context.test("fits a laptop, and can be sorted and read", () => fitAndSort(teacher));
      await context.test("one solution is shown, and a student is renamed", () =>
        showOneSolutionAndRename(teacher, classroom, first),
      );
      await context.test("Mark goes on when a student is removed", () => markWhileRemoving(teacher, classroom, second));
      await context.test("work is projected as it passed, and edited as a copy", () => projectWork(teacher, classroom));
    });
  }));
