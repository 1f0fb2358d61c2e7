// Free turtle programs in Python: what they draw, how they fail, and stepping through them.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { inProject } from "../../bundle/files.ts";
import { checkAccessibility } from "../accessibility.ts";
import { SCREENS } from "../browser.ts";
import { type Visitor, asVisitor, host, savedByTheCli } from "../visitor.ts";
import { goToPython, pythonFile, runPython, writePython } from "./student.ts";

const read = (file: string): string => readFileSync(inProject(file), "utf8");
const CLASSIC = read("examples/seed42.py");

/** This prints the classic lab's maze as `save maze.csv` writes it. */
const PRINT_TILES = `
tiles = [[1] * (2 * COLS + 1) for _ in range(2 * ROWS + 1)]
for (r1, c1), (r2, c2) in passages:
    tiles[2 * r1 + 1][2 * c1 + 1] = tiles[r1 + r2 + 1][c1 + c2 + 1] = 0
for line in reversed(tiles):
    print(*line, sep=",")
`;

/** Each has a program, the line to light, and what the verdict must say. */
const ERRORS: [string, number, RegExp][] = [
  ["def f():\nreturn 1", 2, /IndentationError.*four more spaces/],
  ["x = 1\nif x > 0\n    pass", 2, /expected ':'.*must end in a colon/],
  ["if 1:\n    pass\nelse 2:\n    pass", 3, /else takes no condition/],
  ["size = 1\nprint(sizee)", 2, /Did you mean: 'size'\?.*spelling/],
  ["import random\nx = [1]\nx = random.shuffle(x)\nfor i in x: pass", 4, /In line 3, shuffle changes the list itself/],
  ["def f():\n    a = [1]\nprint(len(f()))", 3, /Does f always reach a return/],
  ["ages = {}\nages['Ada']", 2, /KeyError: 'Ada'.*nothing under that key/],
  ["a = [1, 2]\ni = len(a)\na[i]", 3, /index is 2, but a has only the indexes 0 to 1\. i has got that value in line 2/],
  ["from turtle import *\ndef go(n):\n    fd(n)\ngo('9')", 3, /the string '9'\. The call in line 4 has passed/],
  ["from turtle import Turtle\ndef go(t):\n    fd(9)\ngo(Turtle())", 3, /Did you mean t\.fd\?/],
  ["pairs = []\npairs.append(1)\na, b = pairs.pop()", 3, /may have been added in line 2/],
  ["import turtle\nturtle.color(255, 0, 0)", 2, /call turtle.colormode\(255\) first/],
  ["import turtle\nturtle.Screen().onkey(print, 'a')", 2, /onkey is not available here/],
  ["name = input('Who?')", 1, /input\(\) is not available here/],
  ["import sys\nsys.setrecursionlimit(100_000)\ndef f(): f()\nf()", 3, /The call stack is full/],
  ["x = []\nwhile True: x.append([1] * 100)", 2, /list that grows without end/],
  ["import turtle\nwhile True:\n    try: turtle.fd(1)\n    except: pass", 3, /more than 500,000 commands/],
];

/** Each comment is a part of that line's warning. */
const SLIPS = `import turtle
def slips(costs, key):
    turtle.penup  # is not called
    n = 1
    n = 2  # replaces the value
    n == 3  # only compares
    n =- 1  # write -=
    N = 4  # Capital letters count
    for row in range(n):
        if row and n == 0:  # compared with nothing
            pass
        elif key not in costs and costs[key]:  # Do you mean "or"
            pass
        elif key:
            pass
        elif key:  # the same condition
            pass
        return  # in its first iteration
    print(row)  # not inside the loop`;

function litLine({ page }: Visitor, kind: "fault" | "next"): Promise<number> {
  return page
    .locator(`.cm-line.${kind}`)
    .evaluate((line) => [...line.parentElement!.querySelectorAll(".cm-line")].indexOf(line) + 1);
}

function valueOf({ page }: Visitor, name: string): Promise<string[]> {
  return page.getByRole("list", { name, exact: true }).getByRole("listitem").allTextContents();
}

/** The picture comes from a worker, so this waits until the count of lines has changed. */
async function step(visitor: Visitor, key = "ArrowRight"): Promise<void> {
  const status = visitor.page.getByText(/ lines run$/).first();
  const before = await status.textContent();
  await visitor.type(key);
  await status.filter({ hasNotText: new RegExp(`^${before}$`) }).waitFor();
  await visitor.settle();
}

async function stepUntil(visitor: Visitor, sentence: string): Promise<void> {
  for (let steps = 0; (await visitor.page.locator(".sentence").textContent()) !== sentence; steps++) {
    assert.ok(steps < 50, sentence);
    await step(visitor);
  }
}

// Python takes seconds to start, so these tests share one page.
test("Python sketches", (suite) =>
  asVisitor(
    async (visitor) => {
      const { page } = visitor;
      await visitor.open("#lesson=start&code=python");

      await suite.test("the classic lab runs at once, and carves the maze of --dice python", async () => {
        await visitor.shows("Finished");
        const seed42 = await visitor.picture();
        for (const seed of ["42", "7"]) {
          const { printed } = await runPython(visitor, CLASSIC.replace("seed(42)", `seed(${seed})`) + PRINT_TILES);
          const flags = `--dice python --seed ${seed} --cols 12 --rows 10 --doors closed`.split(" ");
          assert.equal(printed, String(savedByTheCli("csv", ...flags)).replaceAll("\r", ""));
        }
        await visitor.shows("Finished");
        assert.notEqual(await visitor.picture(), seed42);
      });

      await suite.test("the turtle answers as CPython's does", async () => {
        const { verdict, printed } = await runPython(visitor, read("tests/data/turtle_program.py"));
        const withPlainZeros = (text: string): string => text.replace(/(?<![\d.])-?0(\.0+)?(?![\d.])/g, "0");
        const asNumbers = (text: string): string => withPlainZeros(text).replace(/\.0\b/g, "");
        assert.equal(verdict, "");
        assert.equal(asNumbers(printed), asNumbers(read("tests/data/python-turtle-program.txt")));
      });

      await suite.test("a lab takes each of the library's builders, solvers, doors and views", async () => {
        const { verdict } = await runPython(
          visitor,
          `${read("web/page/python/own-walls.py")}
from turtle_maze import DiceKind, Doors, Solver, View
for method, kind in [("builder", Builder), ("solver", Solver), ("view", View), ("dice", DiceKind), ("doors", Doors)]:
    for value in kind:
        getattr(Lab.round(3) if value in (Doors.CENTER, Doors.ACROSS) else Lab(3, 3), method)(value)`,
        );
        assert.equal(verdict, "");
        await visitor.press("End");
        await visitor.sees("This path takes 32 steps");
        const ownSolver = pythonFile(13, "solution", [
          "lesson.dijkstra(find_path)",
          'from turtle_maze import *\nLab(5, 4).mud(30).own_solver("Mine", find_path).race([Solver.GREEDY])',
        ]);
        await runPython(visitor, ownSolver);
        await visitor.shows("Race");
      });

      await suite.test("an error lights its line, and has a plain sentence and a short traceback", async () => {
        for (const [source, line, expected] of ERRORS) {
          const { verdict, printed } = await runPython(visitor, source);
          assert.match(verdict, new RegExp(`^✗ sketch.py, line ${line}: `));
          assert.match(verdict, expected);
          assert.equal(await litLine(visitor, "fault"), line);
          assert.doesNotMatch(printed, /File "(?!sketch\.py)/);
        }
      });

      await suite.test("each kind of slip gets a warning", async () => {
        const { warnings } = await runPython(visitor, SLIPS);
        const expected = [...SLIPS.split("\n").entries()].filter(([, line]) => line.includes("# "));
        const found = warnings.split(/(?=Line \d+: )/);
        assert.equal(found.length, expected.length, warnings);
        for (const [place, [index, line]] of expected.entries()) {
          assert.match(found[place]!, new RegExp(`^Line ${index + 1}: .*${line.split("# ")[1]}`));
        }
      });

      await suite.test("endless printing ends in a sentence, also under except", async () => {
        const source = "while True:\n    try:\n        print('again')\n    except:\n        pass";
        const { verdict, printed } = await runPython(visitor, source);
        assert.match(verdict, /still running after 8 seconds/);
        assert.match(printed, /^(again\n){200}\n… The program printed more/);
      });

      await suite.test("Stop ends a loop that Python cannot interrupt", async () => {
        await writePython(visitor, "print('begun')\nsum(range(10**15))");
        await visitor.press("Run");
        await visitor.sees("begun", ".printed");
        await visitor.press("Stop");
        await visitor.sees("Stopped.");
        assert.equal((await runPython(visitor, "print('next')")).printed, "next\n");
      });

      await suite.test("Step through makes the random choices of the last Run, and stops at an error", async () => {
        const source = "import random\nn = random.random()\nprint(n)\nn = [n]\nn.push(1)";
        const { printed } = await runPython(visitor, source);
        await runPython(visitor, undefined, "Step through");
        await stepUntil(visitor, "Line 5 runs next: n.push(1)");
        assert.deepEqual(await valueOf(visitor, "n"), [printed.split("\n")[0]]);
        await step(visitor);
        assert.equal(await litLine(visitor, "fault"), 5);
      });

      await suite.test("a program has no network, although this host sets no policy", async () => {
        const source = `import js
request = js.XMLHttpRequest.new()
request.open("GET", "${host.address}secret", False)
request.send()`;
        assert.match((await runPython(visitor, source)).verdict, /NetworkError/);
        assert.ok(!host.requested.includes("secret") && host.requested.includes("index.html"));
      });

      await suite.test("a trace has a limit", async () => {
        await runPython(visitor, "for n in range(100_000):\n    pass", "Step through");
        await visitor.sees("0 of 10,000 lines run");
        await visitor.type("End");
        await visitor.sees("more lines than Step through can keep");
      });

      await suite.test("a recursion is stepped through both ways, with each frame's variables", async () => {
        await goToPython(visitor, 8);
        const untracedOnTestMazes = `import sys
def check(maze, dice, cell):
    assert maze.cell_count() == 120 or sys.gettrace() is None
    carve(maze, dice, cell)
lesson.recursion(check)`;
        const checking = pythonFile(8, "solution", ["lesson.recursion(carve)", untracedOnTestMazes]);
        assert.match((await runPython(visitor, checking, "Step through")).verdict, /^✓ /);

        await runPython(visitor, pythonFile(8, "solution"), "Step through");
        await stepUntil(visitor, "Line 13 runs next: carve(maze, dice, neighbor)");
        await visitor.shows("1 of 119 passages");
        await step(visitor);
        assert.equal(await litLine(visitor, "next"), 8);
        assert.deepEqual(await valueOf(visitor, "cell"), ["(1, 0)"]);
        assert.deepEqual(await valueOf(visitor, "call stack"), [
          "carve, line 8",
          "carve, line 13: cell = (0, 0), neighbors = [(1, 0), (0, 1)], neighbor = (1, 0)",
        ]);
        await checkAccessibility(visitor, "Step through");
        for (let back = 0; back < 2; back++) await step(visitor, "ArrowLeft");
        assert.equal(await litLine(visitor, "next"), 12);
        await visitor.shows("0 of 119 passages");

        // At the first dead end the turtle and the program agree, and so they do one return later.
        await visitor.press("Next dead end");
        await page.locator(".lab").focus();
        await stepUntil(visitor, "Line 10 has run, and carve ends.");
        assert.equal((await valueOf(visitor, "call stack")).length, 14);
        await visitor.shows("Carving");
        await step(visitor);
        await visitor.shows("Backtracking");
      });
    },
    SCREENS.chromebook,
    host.address,
  ));
