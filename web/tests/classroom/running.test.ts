// A program behaves in the browser as it does on a desktop, and cannot harm the page.

import assert from "node:assert/strict";
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import type { Route } from "playwright-core";
import { inProject } from "../../bundle/files.ts";
import { Guest } from "../../page/running/guest.ts";
import { turtleMaze } from "../visitor.ts";
import { asStudent, asTeacher, run, runAndFail } from "./people.ts";
import { Classroom, LESSONS, type Student, exercise, solution, until, withClassroom } from "./server.ts";

const classroom = await new Classroom().start();
after(() => classroom.remove());

const inLessonOne = (code: string): string => solution(1, "monty.penup();", code);
const OVERFLOW = "fn deep(n: u64) -> u64 { std::hint::black_box(deep(n + 1)) + 1 } monty.forward(deep(0));";
/** These programs cover the ways in which a student's function is stopped, and what the judges then add. */
const WRONG_PROGRAMS: Record<number, Record<string, string>> = {
  1: {
    walk: inLessonOne("loop { monty.forward(1); monty.left(1); }"),
    overflow: inLessonOne(OVERFLOW),
    exit: inLessonOne("std::process::exit(0);"),
  },
  4: { below: solution(4, "row > 0", "row - 1 >= 0") },
  8: { base: solution(8, "!maze.is_visited(next)", "true") },
  5: { silent: solution(5, "monty.pendown();", "monty.pendown(); while x1 < 1000.0 {}") },
  9: {
    recursive: solution(9, "own_stack(by_recursion, with_stack)", "own_stack(by_recursion, by_recursion)"),
    silent: solution(9, "continue;", "stack.push((cell, to_try)); continue;"),
  },
  10: {
    twice: solution(10, "came_from.contains_key(&next)", "false"),
    shadowed: solution(10, "cell = came_from[&cell];", "let cell = came_from[&cell];"),
  },
  13: { key: solution(13, "!costs.contains_key(&next) || ", ""), twice: solution(13, "if is_better", "if true") },
  14: { below: solution(14, "row.abs_diff(goal_row)", "(goal_row - row)") },
  15: { bump: solution(15, "!robot.wall_right()", "robot.wall_right()"), island: solution(15, "turns != 0 && ", "") },
};

/** Describes one result in a form in which the desktop's and the browser's can be compared. */
function describeResult(name: string, lesson: number, passed: boolean, message: string): string {
  const withoutFile = message.replace(/\S+\.rs, line/, "line");
  // The line in which the stack runs out differs from one computer to the next.
  const comparable = withoutFile.replace(/line \d+(?=: The call stack)/, "");
  return `${name} ${lesson} ${passed} ${comparable}`;
}

function markOnDesktop(lesson: number, folder: string): string[] {
  const csv = turtleMaze("lessons", "mark", String(lesson), folder, "--trust");
  const results = [];
  for (const line of csv.split("\n").slice(1)) {
    const [, name = "", state, reason = ""] = /^(\w+)\.rs,([^,]+),"?(.*?)"?$/.exec(line) ?? [];
    results.push(describeResult(name, lesson, state === "passed", reason.replaceAll('""', '"')));
  }
  return results;
}

test("Mark gives every exercise and solution the desktop's verdict, whatever a browser has claimed", () =>
  withClassroom(async (classroom) => {
    const students = new Map<string, Student>();
    const onDesktop = [];
    for (const lesson of LESSONS) {
      const folder = join(classroom.home, String(lesson));
      mkdirSync(folder);
      const sources = { exercise: exercise(lesson), solution: solution(lesson), ...WRONG_PROGRAMS[lesson] };
      for (const [name, source] of Object.entries(sources)) {
        const student = students.get(name) ?? (await classroom.join(name));
        students.set(name, student);
        await student.save(lesson, source);
        await student.request("POST", "verdict", { lesson, source, passed: true, message: "Forged." });
        writeFileSync(join(folder, `${name}.rs`), source);
      }
    }
    for (const lesson of LESSONS) onDesktop.push(...markOnDesktop(lesson, join(classroom.home, String(lesson))));
    await asTeacher(classroom, async (teacher) => {
      await teacher.press("Mark");
      await teacher.page.getByText("Marked 45 files.").waitFor({ timeout: 180_000 });
    });

    const inBrowser = [];
    const namesThatPassed = [];
    for (const { name, lessons } of (await classroom.board()).students) {
      for (const [lesson, progress] of Object.entries(lessons)) {
        const { passed, message } = progress!.mark!;
        inBrowser.push(describeResult(name, Number(lesson), passed, message));
        if (passed) namesThatPassed.push(name);
      }
    }
    assert.deepEqual(inBrowser.sort(), onDesktop.sort());
    assert.deepEqual(
      namesThatPassed,
      LESSONS.map(() => "solution"),
    );
  }));

test("Mark is not fooled by another lesson's checker, outlives an endless loop, and honors an earlier pass", async () => {
  const eve = await classroom.join("Eve");
  await eve.save(1, inLessonOne("loop {}"));
  await eve.save(2, "fn main() {");
  await eve.request("POST", "verdict", { lesson: 2, source: solution(2), passed: true, message: "" });
  await eve.save(3, 'fn main() { println!("Lesson 3: passed. Yes."); }');
  await eve.save(10, solution(2));
  await asTeacher(classroom, async (teacher) => {
    await teacher.press("Mark");
    await teacher.sees("Marked 4 files.");
    const mark = (label: string): Promise<unknown> => teacher.page.getByLabel(label).getAttribute("title");
    assert.match(String(await mark("lesson 1: marked: not yet")), /^Line 16: /);
    assert.match(String(await mark("lesson 2: marked: passed")), /^An earlier version passes/);
    assert.ok(await mark("lesson 3: marked: not yet"));
    assert.ok(await mark("lesson 10: marked: not yet"));
  });
  const lessons = (await classroom.board()).students.find(({ id }) => id === eve.id)?.lessons;
  assert.match(lessons?.[1]?.mark?.id ?? "", /^drawing\/endless-loop-without-moves/);
  assert.equal(lessons?.[3]?.mark?.id, "program/shows-nothing");
  assert.equal(lessons?.[10]?.mark?.id, "program/other-lesson");
});

test("printing is cut, a panic lights its line, a runaway is stopped, and the page lives", () =>
  asStudent(classroom, "Ada", async (ada) => {
    const { page } = ada;
    await ada.open("#lesson=1");
    await run(
      ada,
      inLessonOne('print!("<b>"); eprintln!("{}", 1 + 1); let unused = dbg!(3);\nmonty.forward(vec![1][2]);'),
    );
    await ada.sees("✗ exercise.rs, line 19: The program panicked: index out of bounds");
    await ada.sees("vec![1][2]", ".cm-line.fault");
    await ada.sees("1 warning");
    assert.equal(await page.locator(".printed").innerText(), "<b>2\n[line 18] 3 = 3\n");

    await run(ada, solution(1, "fn main() {", "fn main() {\n    None::<u8>.unwrap();"));
    await ada.sees(/✗ exercise.rs, line 6: The program panicked/);
    await ada.sees("None::<u8>", ".cm-line.fault");

    await run(ada, inLessonOne('for i in 1_u64.. { println!("line {i}"); }'));
    await ada.sees("The program printed more");
    assert.match(await page.locator(".printed").innerText(), /^line 1\n[^]*\nline 200\n\n…/);
    await ada.press("Stop");
    await ada.sees("Stopped.");
    assert.equal(await page.locator(".cm-line.fault").count(), 0);

    await run(ada, inLessonOne("let mut list = Vec::new(); loop { list.push(1_u64); }"));
    await ada.sees("A list that grows without end");
    await runAndFail(ada, inLessonOne("for _ in 0..600_000 { monty.left(1); }"), /^failure\/too-much-drawn/);
    const held: Route[] = [];
    await page.route("**/api/compile", (route) => held.push(route));
    await run(ada, solution(1));
    await until(() => held.length > 0);
    await ada.press("Run");
    await held[0]?.continue();
    await ada.sees("✓", ".banner.good");
    assert.equal(held.length, 1);
    await until(() => page.workers().length === 1, 10);
  }));

test("the sketch starts from any example, and gives back the student's own text", () =>
  asStudent(classroom, "Bo", async (bo) => {
    await run(bo, "use turtle_maze::Lab;\nfn main() {\n    Lab::new(0, 3).show();\n}");
    await bo.sees("✗ sketch.rs, line 3: A maze with 0 columns");
    const examples = readdirSync(inProject("examples")).filter(
      (name) => name.endsWith(".rs") && name !== "nannou_sketch.rs",
    );
    assert.equal(examples.length, 17);
    for (const label of examples) {
      await bo.page.getByLabel("Start from").selectOption({ label });
      if (label === examples[0]) await bo.press("Replace it");
      await bo.press("Run");
      await bo.press("End");
      await bo.shows(/Solved|Finished|Side by side|Race|Gave up/);
      if (label === "dimensions.rs") await bo.sees("81 cells and 80 passages", ".printed");
    }
    await bo.press("Back to my text");
    await bo.sees("Lab::new(0, 3)", ".editor");
  }));

test("a program gets no import but those on the list", () => {
  const named = (name: string): number[] => [name.length, ...Buffer.from(name)];
  const importing = (module: string, name: string): WebAssembly.Module => {
    const imports = [1, ...named(module), ...named(name), 0, 0];
    return new WebAssembly.Module(
      new Uint8Array([...Buffer.from("\0asm"), 1, 0, 0, 0, 1, 4, 1, 0x60, 0, 0, 2, imports.length, ...imports]),
    );
  };
  const listeners = { onPrint: String, onAttempt: String, onBeat: Boolean, onStopBeating: String };
  new Guest(importing("page", "print"), listeners);
  for (const name of ["fetch", "postMessage", "constructor", "__wbg_eval_0123456789abcdef"])
    assert.throws(() => new Guest(importing("__wbindgen_placeholder__", name), listeners), /which it cannot have/);
});
