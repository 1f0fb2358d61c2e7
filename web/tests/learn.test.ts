// The tab Learn on a page with no server: the lessons, the editor and Run.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { inProject } from "../bundle/files.ts";
import { type Visitor, visit, visitInBothWays } from "./visitor.ts";

const read = (file: string): string => readFileSync(inProject(file), "utf8");
/** A browser shows the exercise without the sentence about its folder. */
const exercise = (number: string): string =>
  read(`lessons/originals/${number}.txt`).replace(" Read README.md in this folder first.", "");

/** Types a new line over the one that has this text. */
async function rewrite(visitor: Visitor, part: string, line: string): Promise<void> {
  await visitor.press(visitor.page.locator(".cm-line", { hasText: part }));
  await visitor.page.evaluate("getSelection().selectAllChildren(document.querySelector('.cm-activeLine'))");
  await visitor.settle();
  await visitor.page.keyboard.insertText(line);
  await visitor.settle();
}

async function setConstant(visitor: Visitor, name: string, rest: string): Promise<void> {
  await rewrite(visitor, `const ${name}`, `const ${name}: ${rest};`);
  await visitor.press("Run");
}

visitInBothWays("42 is changed to 7 and run", async (visitor) => {
  await visitor.open();
  await visitor.follow("Learn");
  await visitor.shows("seed 42");
  await setConstant(visitor, "SEED", "u64 = 7");
  await visitor.shows("seed 7");
  await setConstant(visitor, "COLS", "usize = 5");
  await visitor.shows("of 50 cells");
  await setConstant(visitor, "CELL", "f64 = 100.0");
  await visitor.press("Start");
  // Had `draw` kept its old CELL, each wall would be a quarter of a cell long.
  const longestWall = await visitor.page.locator("canvas").evaluate((canvas: HTMLCanvasElement) => {
    const pixels = new Uint32Array(
      canvas.getContext("2d")!.getImageData(0, 0, canvas.width, canvas.height).data.buffer,
    );
    const walls = [...pixels]
      .map((pixel) => (pixel === 0xff800000 ? "#" : " "))
      .join("")
      .split(/ +/);
    return Math.max(...walls.map((wall) => wall.length)) / canvas.height;
  });
  assert.ok(longestWall > 0.35 && longestWall < 0.5, `five of 11.7 cells, not ${longestWall}`);
});

visitInBothWays(
  "lookalike characters in pasted and typed code are replaced, apart from those in strings and comments",
  async (visitor) => {
    const { page } = visitor;
    const line = (): Promise<string | null> => page.locator(".cm-activeLine").textContent();
    await visitor.open("#lesson=2");
    await setConstant(visitor, "SEED", "u64\u00a0=\u00a07");
    await visitor.sees("✓ Seed 7: another maze");

    await rewrite(visitor, "const SEED", "x");
    await page.locator(".cm-content").evaluate((editor) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", '("🐢 “a”", "teal”,\u00a0“it’s”); // “so”');
      editor.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
    });
    assert.equal(await line(), 'x("🐢 “a”", "teal", "it’s"); // “so”');
    await visitor.type("Control+z");
    assert.doesNotMatch((await line()) ?? "", /teal/);

    // An iPad's keyboard gives the quotes one at a time.
    await visitor.type("End", "Enter", "f", "(");
    for (const key of "“it’s”, ‘a’)") await page.keyboard.insertText(key);
    assert.equal((await line())?.trim(), `f("it’s", 'a')`);
  },
);

visit("a stored text with non-breaking spaces is reply of them, and not of the compiler", async (visitor) => {
  await visitor.open();
  const text = read("lessons/originals/02.txt").replaceAll(" = ", "\u00a0= ");
  await visitor.page.evaluate((text) => localStorage.setItem("turtle-maze/lessons/02_seed/exercise.rs", text), text);
  await visitor.open("#lesson=2");
  await visitor.sees(/Lines .* have a non-breaking/);
});

visitInBothWays("lessons 2 and 3 are judged by their judges", async (visitor) => {
  await visitor.open("#lesson=2");
  await visitor.sees("Your task: The seed is 42. Make it 7.", ".result");
  await visitor.press("Run");
  await visitor.sees("✗ The seed is 42. Make it 7.");
  await setConstant(visitor, "SEED", "u64 = 7");
  await visitor.sees("✓ Seed 7: another maze");
  await visitor.follow("Make it larger");
  await visitor.sees("The number of columns is 12.");
  await setConstant(visitor, "COLS", "usize = 0");
  await visitor.sees("A maze with 0 columns and 10 rows has no cells");
  await setConstant(visitor, "COLS", "usize = 20");
  await setConstant(visitor, "ROWS", "usize = 16");
  await setConstant(visitor, "CELL", "f64 = 18");
  await visitor.sees("Line 9: mismatched types: expected `f64`, found integer.");
  await setConstant(visitor, "CELL", "f64 = 18.0");
  await visitor.sees("✓ 20×16 cells of 18 units");
});

visitInBothWays("any other change needs the compiler, and the text is kept, reset and downloaded", async (visitor) => {
  const { page } = visitor;
  await visitor.open("#lesson=2");
  await rewrite(visitor, "use turtle_maze", "use turtle_maze::*;");
  await visitor.press("Run");
  await visitor.sees("Line 3: this is more than a new number");
  await visitor.sees("cargo classroom");
  await visitor.sees("lessons/02_seed/exercise.rs", ".workbench");
  assert.equal(await page.locator("canvas").count(), 0);

  const changed = exercise("02").replace("{Lab, lesson}", "*");
  await page.reload();
  assert.equal(readFileSync(await visitor.download("Download code"), "utf8"), changed);
  await visitor.press("Reset");
  await visitor.sees("{Lab, lesson}", ".editor");
  await page.reload();
  await visitor.press("Undo reset");
  const path = await visitor.download("Download code");
  assert.deepEqual([path.split("/").pop(), readFileSync(path, "utf8")], ["exercise.rs", changed]);
});

visit("the timeline's buttons end with a small screen, however many rows they take", async (visitor) => {
  for (const width of [1366, 1280, 1024]) {
    await visitor.page.setViewportSize({ width, height: 650 });
    await visitor.open("#lesson=2");
    await visitor.sees("The seed is 42");
    const { y, height } = (await visitor.page.locator(".control-bar").boundingBox()) ?? assert.fail("no timeline");
    assert.equal(Math.round(y + height), 650, `at ${width}`);
  }
});

visit("a second tab does not write over the first", async (visitor) => {
  await visitor.open("#lesson=2");
  const second = await visitor.page.context().newPage();
  await second.goto(visitor.page.url());
  await second.locator(".cm-content").pressSequentially("// mine\n");
  await visitor.sees("// mine", ".editor");
});

visit("every lesson has its page, picture, answers, hints and exercise", async (visitor) => {
  const { page } = visitor;
  const folders = readdirSync(inProject("lessons")).filter((name) => /^\d/.test(name));
  assert.equal(folders.length, 15);
  for (const folder of folders) {
    const markdown = read(`lessons/${folder}/README.md`);
    await visitor.open(`#lesson=${parseInt(folder)}`);
    await visitor.sees(markdown.slice(2, markdown.indexOf("\n")), "article");
    await page.waitForFunction("document.querySelector('article img').naturalWidth > 0");
    assert.equal(
      await page.locator("article details:not(.hint, [open])").count(),
      markdown.split("<details>").length - 1,
    );
    for (const [index, hint] of read(`lessons/${folder}/hints.txt`).trim().split("\n\n").entries()) {
      assert.equal(await page.locator(".hint p").nth(index).isVisible(), false);
      await visitor.press(page.locator(".hint summary").nth(index));
      assert.equal(await page.locator(".hint p").nth(index).innerText(), hint);
    }
    assert.equal(readFileSync(await visitor.download("Download code"), "utf8"), exercise(folder.slice(0, 2)));
    await visitor.press("Run");
    await visitor.sees(/^0[23]/.test(folder) ? /✗ The .* Make it/ : "That needs the Rust compiler");
  }
  await visitor.open("#lesson=16");
  await visitor.sees("The course has no such page.");
});
