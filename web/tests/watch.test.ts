// The tab Watch: playing, questions, walks, keys and zoom.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { inProject } from "../bundle/files.ts";
import { SCREENS } from "./browser.ts";
import { type Visitor, addressOf, savedByTheCli, visit, visitInBothWays } from "./visitor.ts";

const SEED_42: [number, number] = [12, 10];

async function step({ page }: Visitor): Promise<number> {
  return Number(await page.getByRole("slider").inputValue());
}

visitInBothWays("seed 42 is carved at once, and can be rewound, stepped and looked at", async (visitor) => {
  const { page } = visitor;
  await visitor.open();
  await visitor.shows(/Carving · seed 42 · \d\d of 120 cells/);
  await visitor.press("Pause");
  await visitor.press("Start");
  await visitor.press("Step forward");
  await visitor.sees("Carve from (0, 0) to (1, 0)", "[aria-live=polite].sentence");
  await visitor.sees("open the wall to next", "[aria-current=step]");
  await visitor.sees("Stack · depth 2");
  await visitor.press("Rust");
  await visitor.sees("maze.", ".lines.rust");

  await visitor.press("Next dead end");
  const deadEnd = await step(visitor);
  const pictures = new Set<string>();
  for (const view of ["Network", "Both", "Distance", "Walls"]) {
    await visitor.press(view);
    pictures.add(await visitor.picture());
  }
  assert.deepEqual([pictures.size, await step(visitor)], [4, deadEnd]);
  await visitor.press("Play backward");
  await visitor.shows("1 of 120 cells");
  await visitor.press(page.getByRole("slider"));
  assert.ok(Math.abs((await step(visitor)) - Number(await page.getByRole("slider").getAttribute("max")) / 2) < 10);
  await visitor.press("End");
  await visitor.shows(/Solved · seed 42/);
});

visitInBothWays("a question is answered on the maze", async (visitor) => {
  await visitor.open("#example=seed42&step=60");
  await visitor.press("Predict");
  await visitor.sees("Which cells could be next after (7, 1)?");
  await visitor.pressAt(await visitor.cell(SEED_42, 7, 0));
  await visitor.pressAt(await visitor.cell(SEED_42, 7, 2));
  await visitor.pressAt(await visitor.cell(SEED_42, 8, 1));
  await visitor.press("Check");
  await visitor.sees("1 of 1 right");
});

visit("a question is answered with no mouse", async (visitor) => {
  await visitor.open("#example=seed42&mode=predict&step=60");
  await visitor.type("Shift+ArrowUp", "Shift+ArrowLeft", "Shift+Enter");
  await visitor.sees("(7, 0)", ".holder");
  await visitor.type(
    "Shift+ArrowRight",
    "Shift+ArrowRight",
    "Shift+Enter",
    "Shift+ArrowLeft",
    "Shift+ArrowUp",
    "Shift+Enter",
    "Enter",
  );
  await visitor.sees("1 of 1 right");
});

visitInBothWays("a maze is walked to its exit", async (visitor) => {
  const flags = "--cols 4 --rows 4 --doors corners --seed 19";
  const { solution } = JSON.parse(savedByTheCli("json", ...flags.split(" ")).toString()) as { solution: number[] };
  await visitor.open(addressOf(flags));
  await visitor.press("Walk");
  const centerOf = (cell = 0): ReturnType<Visitor["cell"]> => visitor.cell([4, 4], Math.floor(cell / 4), cell % 4);
  for (const [before, cell] of solution.slice(1).entries()) {
    if (visitor.hasTouch) await visitor.drag([await centerOf(solution[before]), await centerOf(cell)]);
    else await visitor.pressAt(await centerOf(cell));
  }
  await visitor.sees(`You took ${solution.length - 1} steps, and there is no shorter way.`);
});

visitInBothWays("the picture is zoomed", async (visitor) => {
  await visitor.open("#example=seed42&step=60");
  const whole = await visitor.picture();
  const a = await visitor.cell(SEED_42, 4, 4);
  const b = await visitor.cell(SEED_42, 5, 7);
  if (visitor.hasTouch) {
    await visitor.drag([a, await visitor.cell(SEED_42, 3, 1)], [b, await visitor.cell(SEED_42, 6, 10)]);
  } else {
    await visitor.page.mouse.move(a.x, a.y);
    await visitor.page.mouse.wheel(0, -200);
  }
  await visitor.button("Show all").waitFor();
  assert.notEqual(await visitor.picture(), whole);
  await visitor.press("Show all");
  assert.equal(await visitor.picture(), whole);
});

visitInBothWays("every example plays to its end, and comes back after a reload", async (visitor) => {
  const { page } = visitor;
  await visitor.open();
  const files = readdirSync(inProject("examples")).filter((file) => file.endsWith(".rs"));
  const names = files.map((file) => file.replace(".rs", "").replaceAll("_", "-"));
  // The classroom's tests run the last two, which are there to be changed.
  const leftOut = ["nannou-sketch", "own-builder", "own-solver"];
  for (const name of names.filter((name) => !leftOut.includes(name))) {
    await visitor.press("Examples");
    await visitor.press(page.locator(`a[href="#example=${name}"]`));
    await visitor.press("End");
    const picture = await visitor.picture();
    await page.reload();
    await visitor.press("End");
    assert.equal(await visitor.picture(), picture, name);
    await visitor.shows(/^(Solved|Finished|Side by side|Race|Gave up)/);
  }
});

visitInBothWays("builders are put side by side, and the screen is filled", async (visitor) => {
  await visitor.open();
  await visitor.press("Settings");
  await visitor.press(visitor.page.locator(".several summary"));
  await visitor.press("Wilson");
  await visitor.shows("Side by side · seed 42");
  await visitor.press("Close settings");
  await visitor.press("Full screen");
  await visitor.page.waitForFunction("document.fullscreenElement");
});

visit("the window's keys work, also after a click", async (visitor) => {
  await visitor.open("#example=tiny");
  await visitor.press("Both");
  await visitor.type("ArrowRight", "PageDown", "PageDown", "ArrowLeft");
  await visitor.isAt(/view=both.*step=2$/);
  await visitor.type(" ");
  await visitor.button("Pause").waitFor();
  await visitor.type("2", "v");
  await visitor.sees("Breadth-first search");
  await visitor.isAt(/view=distance/);
  await visitor.type("?");
  await visitor.sees("Next dead end", "dialog");
  await visitor.type("Escape", "W");
  await visitor.shows("Your walk");
});

visit("a paused canvas shows the current picture, and asks for no frames", async (visitor) => {
  const { page } = visitor;
  for (const address of [
    "#example=seed42&view=both&speed=150",
    "#example=round&speed=150",
    "#example=more-builders&speed=300",
    "#example=star",
  ]) {
    await visitor.open(address);
    for (let stop = 0; stop < 3; stop++) {
      await page.waitForTimeout(500);
      await visitor.type(" ");
      if (await visitor.button("Pause").count()) await visitor.type(" ");
      const worst = await page.locator("canvas").evaluate(async (canvas: HTMLCanvasElement) => {
        const before = canvas.getContext("2d")!.getImageData(0, 0, canvas.width, canvas.height).data;
        canvas.dispatchEvent(new Event("contextrestored"));
        await new Promise(requestAnimationFrame);
        const after = canvas.getContext("2d")!.getImageData(0, 0, canvas.width, canvas.height).data;
        return after.reduce((max, shade, index) => Math.max(max, Math.abs(shade - before[index]!)), 0);
      });
      assert.ok(worst < 128, `${address}: a pixel is off by ${worst}`);
      await visitor.type(" ");
    }
  }
  await visitor.type("End");
  await page.evaluate("window.frames_ = 0; window.requestAnimationFrame = () => ++frames_");
  await page.waitForTimeout(700);
  assert.equal(await page.evaluate("frames_"), 0);
});

visit(
  "it starts paused for those who ask for reduced motion",
  async (visitor) => {
    await visitor.open();
    await visitor.page.waitForTimeout(400);
    assert.equal(await step(visitor), 0);
    await visitor.press("Play");
    await visitor.sees(/\d\d of 120 cells/);
  },
  { ...SCREENS.chromebook, reducedMotion: "reduce" },
);

visit("the largest type enlarges the code, and keeps the maze and the lit line in sight", async (visitor) => {
  const codeSize = (): Promise<number> =>
    visitor.page.locator(".lines").evaluate((lines) => parseFloat(getComputedStyle(lines).fontSize));
  await visitor.open("#example=seed42&step=50");
  const before = await codeSize();
  for (let presses = 0; presses < 8; presses++) await visitor.press("Larger type");
  assert.ok((await codeSize()) > before * 1.3);
  assert.ok((await visitor.walls()).height > 650 * 0.4);
  await visitor.press("Next dead end");
  await visitor.type("ArrowRight");
  await visitor.sees("return to the cell before", "[aria-current=step]");
  await visitor.sees("Watch", ".spread");
  const line = await visitor.page.locator("[aria-current=step]").boundingBox();
  const box = await visitor.page.locator(".lines").boundingBox();
  assert.ok(line && box && line.y + line.height <= box.y + box.height + 1);
});

visit(
  "on a phone a walk begins with the turtle in sight, however it was zoomed",
  async (visitor) => {
    await visitor.open("#example=seed42&step=0");
    for (let presses = 0; presses < 4; presses++) await visitor.press("Zoom in");
    await visitor.press("Walk");
    const isInSight = await visitor.page.locator("canvas").evaluate((canvas: HTMLCanvasElement) => {
      const pixels = new Uint32Array(
        canvas.getContext("2d")!.getImageData(0, 0, canvas.width, canvas.height).data.buffer,
      );
      return pixels.includes(0xff3c6800) && canvas.getBoundingClientRect().top >= 0;
    });
    assert.ok(isInSight);
  },
  SCREENS.phone,
);

visit("a letter's key works on a Cyrillic keyboard", async (visitor) => {
  await visitor.open();
  await visitor.page.locator("body").dispatchEvent("keydown", { key: "з", code: "KeyP" });
  await visitor.isAt(/mode=predict/);
});
