// The course in Python, from a plain web host. A visitor's test fails if the page makes a request to anywhere else.

import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import { test } from "node:test";
import { course } from "../../bundle/course.ts";
import { inProject } from "../../bundle/files.ts";
import { pageInPython } from "../../bundle/languages.ts";
import { checkAccessibility } from "../accessibility.ts";
import { ONE_FILE, SCREENS } from "../browser.ts";
import { ticks } from "../learner.ts";
import { runCommand, visit } from "../visitor.ts";
import { LESSONS, goToPython, pythonFile, runPython, writePython } from "./student.ts";

const RUST = /\bfn\b|::|&mut|\blet mut\b|\busize\b|\bcargo\b|\bcompiler\b|watch!|\.rs\b|\bVec\b|\bborrow/;

test("a Python page has no Rust in it, and a Rust page has none of Python's parts", () => {
  for (const { name, lesson } of course(false)) {
    const text = lesson.html.replace(/<[^>]*>/g, "");
    if (name.endsWith("python")) assert.doesNotMatch(text, RUST, name);
    else assert.doesNotMatch(lesson.html, /exercise\.py|Step through|<!--/, name);
  }
});

test("a part that only one of a lesson's two files has stops the build", () => {
  const readme = "A <!-- rust: word -->vector<!-- end rust -->.";
  assert.equal(pageInPython(readme, "<!-- python: word -->\nlist\n", "README.md"), "A list.");
  assert.throws(() => pageInPython(readme, "", "README.md"), /python\.md has no such part/);
  assert.throws(() => pageInPython("", "<!-- python: word -->\n", "README.md"), /README\.md has no such part/);
});

visit("each exercise fails with no exception, and each solution passes", async (visitor) => {
  await visitor.open("#lesson=1&code=python");
  for (const lesson of LESSONS) {
    await goToPython(visitor, lesson);
    const exercise = await runPython(visitor);
    assert.match(exercise.verdict, /^✗ /);
    assert.doesNotMatch(exercise.verdict, RUST);
    assert.deepEqual([exercise.printed, exercise.warnings], ["", ""], `lesson ${lesson}`);
    const solution = await runPython(visitor, pythonFile(lesson, "solution"));
    assert.match(solution.verdict, /^✓ /);
    assert.equal(solution.warnings, "");
  }
  assert.deepEqual(
    await ticks(visitor),
    LESSONS.map((lesson) => `#lesson=${lesson}&code=python`),
  );

  // The two languages have their own texts and their own ticks, and one file saves both.
  await visitor.page.getByLabel("Programming language").selectOption("Rust");
  await visitor.isAt(/#lesson=15$/);
  await visitor.sees("fn follow_wall");
  assert.deepEqual(await ticks(visitor), []);
  await visitor.press("My work");
  const work = JSON.parse(readFileSync(await visitor.download("Save all my work"), "utf8")) as {
    exercises: Record<string, { text: string }>;
  };
  assert.equal(work.exercises["lessons/08_recursion/exercise.py"]?.text, pythonFile(8, "solution"));
});

visit("the judges see what a Python program does", async (visitor) => {
  const withGlobalSet = pythonFile(
    8,
    "solution",
    ["def carve", "seen = set()\n\n\ndef carve"],
    ["    neighbors =", "    seen.add(cell)\n    print(cell)\n    neighbors ="],
    ["not maze.is_visited(neighbor)", "neighbor not in seen"],
  );
  const higherLimit = `import sys\nsys.setrecursionlimit(10**6)\n${pythonFile(9, "solution", ["by_recursion, with_stack)", "by_recursion, by_recursion)"])}`;
  const cases: [number, string, RegExp][] = [
    [4, pythonFile(4, "solution", ["row > 0", "True"]), /^✗ .*\(-1, /],
    [4, pythonFile(4, "solution", ["[[False] * cols for _ in range(rows)]", "[[False] * cols] * rows"]), /same list/],
    [8, pythonFile(8, "solution", ["    dice.shuffle", "    while True: pass\n    dice.shuffle"]), /^✗ .*never ends/],
    [8, pythonFile(2, "solution"), /^✗ The program gave no verdict for lesson 8/],
    [9, higherLimit, /^✗ .*400.*The call stack is full.*1,000 calls/],
    [
      10,
      pythonFile(10, "solution", ["return path", "return path.reverse()"]),
      /returns None.*reverse changes the list/,
    ],
    [14, pythonFile(14, "solution", ["abs(", "-abs("]), /never below 0\. Use abs/],
    [15, pythonFile(15, "exercise", ["not robot.wall_ahead()", "True"]), /^✗ .*wall/],
  ];
  await visitor.open("#lesson=8&code=python");
  const { verdict, printed } = await runPython(visitor, withGlobalSet);
  assert.match(verdict, /^✓ /, "a global variable starts fresh on each maze");
  assert.equal(printed.match(/^\(\d+, \d+\)$/gm)?.length, 120, "only the maze on show prints, and a cell is its name");
  for (const [lesson, source, expected] of cases) {
    await goToPython(visitor, lesson);
    assert.match((await runPython(visitor, source)).verdict, expected);
  }

  // Another maze, and a GIF, both need the student's function again.
  await goToPython(visitor, 5);
  await runPython(visitor, pythonFile(5, "solution"));
  await visitor.press("Another maze");
  await visitor.page.getByLabel("Columns").fill("3");
  await visitor.page.getByLabel("Rows").fill("2");
  await visitor.press("Try it");
  await visitor.shows("of 6 cells");
  const colors = runCommand("convert", `${await visitor.download("GIF")}[0]`, "-unique-colors", "txt:-");
  assert.match(colors, /#000080/, "the GIF has the navy walls that the student's function draws");
  await visitor.press("End");
  const { width, height } = await visitor.walls();
  assert.ok(Math.abs(width / height - 3 / 2) < 0.1, `${width} × ${height}`);
});

visit("Python is fetched only when it is chosen, and a Rust lesson that cannot run offers it", async (visitor) => {
  const { page } = visitor;
  let sendPython = (): void => undefined;
  const isWanted = new Promise<void>((resolve) => (sendPython = resolve));
  let requests = 0;
  await page.route(/(python|binding)-(wasm|zip|js)-/, async (route) => {
    requests++;
    await isWanted;
    await (requests <= 4 ? route.abort() : route.continue());
  });
  await visitor.open("#lesson=8");
  await visitor.sees("cannot run this lesson in Rust");
  assert.equal(requests, 0);
  await visitor.follow("Do this in Python");
  await page.getByRole("progressbar", { name: "Fetching Python…" }).waitFor();
  await checkAccessibility(visitor, "fetching Python");
  sendPython();
  await visitor.sees("could not be fetched");
  assert.match((await runPython(visitor)).verdict, /^✗ Only 2 of 120 cells/);

  await writePython(visitor, "print(“kept”)");
  await visitor.open("#lesson=8&code=python");
  await visitor.sees('print("kept")', ".cm-content");
});

visit(
  "the small single file says where Python is, and the large one runs it",
  async (visitor) => {
    assert.ok(statSync(inProject("target/site/turtle-maze.html")).size < 5_500_000);
    await visitor.open("#lesson=2&code=python");
    await visitor.sees("open turtle-maze-python.html");
    await visitor.page.goto(`${ONE_FILE.replace(".html", "-python.html")}#lesson=2&code=python`);
    assert.match((await runPython(visitor, pythonFile(2, "solution"))).verdict, /^✓ /);
    visitor.errors.splice(0, Infinity, ...visitor.errors.filter((error) => !error.includes("-python.html")));
  },
  SCREENS.chromebook,
  ONE_FILE,
);
