// Predict, Walk and Edit have controls of their own, and one click too many never spoils them.

import assert from "node:assert/strict";
import { SCREENS } from "./browser.ts";
import { type Visitor, addressOf, savedByTheCli, visit } from "./visitor.ts";

const KRUSKAL = "#example=seed42&builder=kruskal&mode=predict&step=90";
const SMALL = "--cols 6 --rows 6 --doors corners --seed 19";

function sentence({ page }: Visitor): Promise<string> {
  return page.locator(".sentence").innerText();
}

for (const size of ["phone", "chromebook"] as const) {
  visit(
    `on a ${size} each mode is in view with its Done button, which leaves it`,
    async (visitor) => {
      await visitor.open();
      for (const mode of ["Predict", "Walk", "Edit"]) {
        await visitor.press(mode);
        const bar = await visitor.page.getByRole("region", { name: mode }).boundingBox();
        const picture = await visitor.page.locator("canvas").boundingBox();
        assert.ok(bar && picture && picture.y >= 0 && bar.y + bar.height <= SCREENS[size].viewport.height + 1, mode);
        await visitor.press("Done");
        await visitor.sees("Watch a turtle");
      }
    },
    SCREENS[size],
  );
}

visit("a double click or a second key leaves the reason for an answer on screen", async (visitor) => {
  for (const name of ["Opened", "Kept", "Show answer"]) {
    await visitor.open(KRUSKAL);
    await visitor.button(name).dblclick();
    await visitor.type("2", "3");
    assert.match(await sentence(visitor), /so the wall is opened/, name);
    await visitor.button("✓ Opened").waitFor();
  }
});

visit("a link that is copied in a race asks the same question of the same solver", async (visitor) => {
  await visitor.open("#example=a-star");
  await visitor.press("A*");
  await visitor.press("Predict");
  for (let question = 0; question < 2; question++) {
    await visitor.press("Show answer");
    await visitor.press("Next question");
  }
  await visitor.page.locator(".control-bar button:not([aria-disabled])", { hasText: "Show answer" }).waitFor();
  const asked = await sentence(visitor);
  await visitor.press("Copy link");
  await visitor.sees("It asks this same question.");
  await visitor.open(new URL(await visitor.clipboard()).hash);
  await visitor.sees("A*: ", ".question .sentence");
  assert.equal(await sentence(visitor), asked);
});

visit("a walk outlives Space and a clicker, is read aloud, and Backspace undoes a step", async (visitor) => {
  await visitor.open("#example=seed42&mode=walk");
  const atStart = await visitor.picture();
  await visitor.type("ArrowUp", "ArrowUp");
  await visitor.sees("Bump!", ".sentence[aria-live=polite]");
  await visitor.type("ArrowRight", " ", "PageDown", "End");
  await visitor.sees(/You are at \(1,\s1\). You can go down or back left/, ".sentence[aria-live=polite]");
  await visitor.type("Backspace", "Backspace");
  assert.equal(await visitor.picture(), atStart);
});

visit(
  "a finger traces the way in one stroke, and the ending offers the next maze",
  async (visitor) => {
    const { solution } = JSON.parse(savedByTheCli("json", ...SMALL.split(" ")).toString()) as { solution: number[] };
    await visitor.open(addressOf(`${SMALL} --mode walk`));
    await visitor.sees("Drag the turtle along");
    const points = [];
    for (const cell of solution) points.push(await visitor.cell([6, 6], Math.floor(cell / 6), cell % 6));
    const session = await visitor.page.context().newCDPSession(visitor.page);
    for (const [index, point] of points.entries()) {
      await session.send("Input.dispatchTouchEvent", {
        type: index ? "touchMove" : "touchStart",
        touchPoints: [point],
      });
    }
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await visitor.sees(`You made it! You took ${solution.length - 1} steps, and there is no shorter way.`);
    const next = await visitor.button("Next maze").boundingBox();
    assert.ok(next && next.y + next.height <= SCREENS.phone.viewport.height);
    await visitor.press("Next maze");
    await visitor.shows(/^Your walk · seed (?!19 ).* · 0 steps/);
  },
  SCREENS.phone,
);

visit(
  "a double click on Edit in its menu does not draw on the maze under it",
  async (visitor) => {
    await visitor.open("#example=seed42&step=0");
    await visitor.press("Your turn");
    await visitor.button("Edit").dblclick();
    await visitor.settle();
    assert.equal(await visitor.button("Undo").getAttribute("aria-disabled"), "true");
  },
  { viewport: { width: 500, height: 900 } },
);
