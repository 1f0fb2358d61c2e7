// A teacher's own exercises, in the page with no server.

import assert from "node:assert/strict";
import { test } from "node:test";
import { read } from "../../bundle/files.ts";
import { toHtml } from "../../bundle/markdown.ts";
import { ticks } from "../learner.ts";
import { type Visitor, visit } from "../visitor.ts";
import { runPython } from "./student.ts";

async function goTo({ page }: Visitor, name: string, title: string): Promise<void> {
  await page.evaluate((address) => (location.hash = address), `#lesson=${name}&code=python`);
  await page.locator("article h2", { hasText: title }).waitFor();
  await page.locator(".doings h2", { hasText: ".py" }).waitFor();
}

test("a teacher's page stays text, and shows no file from outside its folder", () => {
  const source = { name: "junctions", file: "lessons/own/junctions/README.md", isOwn: true };
  const page = [
    "# <img src=x onerror=alert(1)>",
    "<script>\nalert(1)\n</script>",
    "A Vec<Cell> and <code><b onclick=alert(1)>bold</b></code>. <!-- browser: <i>x</i> -->",
    "[Click](javascript:alert(1)) ![A picture](../../05_walls/picture.png) ![Its solution](solution.py)",
    "![Another way out](%2e%2e/%2e%2e/05_walls/picture.png) ![A share](100%.png)",
  ];
  const html = toHtml(page.join("\n\n"), source, [source], false);
  const tags = new Set([...html.matchAll(/<(\w+)/g)].map(([, tag]) => tag));
  assert.deepEqual([...tags], ["h2", "p", "details", "summary"]);
  assert.match(html, /A Vec&lt;Cell&gt;/);
});

visit("Python is judged by the results of an own exercise", async (visitor) => {
  await visitor.open("#lesson=junctions");
  await visitor.follow("Do this in Python");
  await goTo(visitor, "junctions", "Find the junctions");
  await visitor.press(visitor.page.getByText("Stuck? A hint"));
  await visitor.sees("The starter puts every cell into the list.");

  const solution = read("lessons/own/junctions/solution.py");
  const returning = (result: string): string => solution.replace("return found", `return ${result}`);
  for (const [source, verdict] of [
    [undefined, /^✗ On the 2×2 maze with seed 1: Your answer is \[\(0,\s0\), .*but the right answer is \[\]/],
    [returning("[maze.row_col(cell) for cell in found]"), /has a list where it must have a cell/],
    [returning("set(found)"), /returns a set, which has no order/],
    [returning("None"), /must return a number, .* but returns None/],
    [returning("found == []"), /Your answer is True, .* returns a Boolean/],
    [read("lessons/own/dead_end_dots/solution.py"), /^✗ This exercise asks for an answer.* lesson\.answer/],
    [returning("tuple(found)"), /^✓ Your program is right on all 20 test mazes/],
  ] as const) {
    assert.match((await runPython(visitor, source)).verdict, verdict);
  }
  await runPython(visitor, solution, "Step through");
  await visitor.sees(/^Line \d+/, ".result");

  await goTo(visitor, "dead_end_dots", "Mark the dead ends");
  assert.match((await runPython(visitor)).verdict, /^✗ .*needs a line .* must not have the dot/);
  assert.match((await runPython(visitor, read("lessons/own/dead_end_dots/solution.py"))).verdict, /^✓ /);
  assert.deepEqual(await ticks(visitor), ["#lesson=dead_end_dots&code=python", "#lesson=junctions&code=python"]);
});

visit("saved work opens on a page that lacks one of its exercises", async (visitor) => {
  const exercises = {
    "lessons/own/junctions/exercise.py": { text: "# My junctions", earlier: [] },
    "lessons/own/elsewhere/exercise.py": { text: "# From another school", earlier: [] },
  };
  const names = { passed: ["elsewhere&code=python"], lastLesson: "elsewhere&code=python" };
  const work = { kind: "turtle-maze work", format: 1, exercises, editedMazes: [], ...names };
  await visitor.open("#lesson=junctions&code=python");
  await visitor.press("My work");
  const buffer = Buffer.from(JSON.stringify(work));
  await visitor.chooseFile("Open saved work", { name: "work.json", mimeType: "application/json", buffer });
  await visitor.sees(/Keep the file, .* lessons\/own\/elsewhere\/exercise\.py/);
  await visitor.sees("# My junctions", ".cm-content");
});
