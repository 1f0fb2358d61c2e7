// A student finds their way in Learn: into and out of the editor, on to the next lesson, and back to where they were.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { checkAccessibility } from "./accessibility.ts";
import { SCREENS } from "./browser.ts";
import { run, write } from "./classroom/people.ts";
import { exercise, solution } from "./classroom/server.ts";
import {
  assertInView,
  assertPlace,
  chooseLesson,
  cursorLine,
  isInEditor,
  openPage,
  placeOf,
  ticks,
} from "./learner.ts";
import { visit } from "./visitor.ts";

visit("Tab indents, Shift+Tab takes that back, and Escape then Tab leaves the editor", async (visitor) => {
  await openPage(visitor, "5");
  await visitor.sees("press Escape and then Tab");
  await write(visitor.page, "x");
  await visitor.type("Tab", "Tab", "Shift+Tab");
  assert.equal(await cursorLine(visitor), "    x");
  for (const keys of [
    ["Escape", "Tab"],
    ["Control+a", "Escape", "Shift+Tab"],
  ]) {
    await visitor.page.locator(".cm-content").focus();
    await visitor.type(...keys);
    assert.deepEqual([await isInEditor(visitor), await cursorLine(visitor)], [false, "    x"]);
  }
  await visitor.page.locator(".cm-content").focus();
  await visitor.type("Tab");
  assert.equal(await cursorLine(visitor), "        x");
});

visit("a line that a message names leads to that line", async (visitor) => {
  await openPage(visitor, "3");
  for (const [text, name, line] of [
    [exercise(3).replace("25.0", "18"), "Line 9", "const CELL: f64 = 18;"],
    [exercise(3).replace("{Lab, lesson}", "*"), "Line 3", "use turtle_maze::*;"],
  ] as const) {
    await run(visitor, text);
    await visitor.page.locator(".cm-content").press("Control+End");
    await visitor.press(name);
    assert.deepEqual([await isInEditor(visitor), await cursorLine(visitor)], [true, line]);
  }
});

visit("a pass offers the next lesson and gets a tick, which My work saves, clears and opens", async (visitor) => {
  await openPage(visitor, "2");
  await visitor.sees("Your task: The seed is 42");
  assert.equal(await visitor.page.locator(".next-lesson").count(), 0);
  await run(visitor, solution(2));
  await checkAccessibility(visitor, "a pass");
  await visitor.follow("Go on to Lesson 3: Make it larger");
  await visitor.sees("The number of columns is 12.");
  await visitor.page.reload();
  await visitor.press("My work");
  assert.deepEqual(await ticks(visitor), ["#lesson=2"]);

  const file = await visitor.download("Save all my work");
  await visitor.press("Clear this browser");
  await visitor.press("Yes, delete my work");
  await visitor.open();
  await visitor.follow("Learn");
  await visitor.sees("Change 42 to 7", "article");
  assert.deepEqual(await ticks(visitor), []);

  await visitor.press("My work");
  await visitor.chooseFile("Open saved work", file);
  await visitor.follow("Continue with Lesson 3: Make it larger");
  await visitor.isAt(/#lesson=3$/);
  assert.deepEqual(await ticks(visitor), ["#lesson=2"]);
});

visit("on another day, Learn opens the last lesson, and not the last page that was looked up", async (visitor) => {
  await openPage(visitor, "7");
  await chooseLesson(visitor, "Rust for this lab");
  await visitor.open();
  await visitor.follow("Learn");
  await visitor.sees("Lesson 7", "article h2");
});

for (const screen of ["chromebook", "phone"] as const) {
  visit(
    `looking something up on a ${screen} keeps the scrolling, the hints, the cursor, the result and undo`,
    async (visitor) => {
      const { page } = visitor;
      await openPage(visitor, "2");
      await run(visitor, solution(2));
      await page.locator(".lab").press("End");
      await page.locator(".cm-content").press("Control+Home");
      await visitor.type("ArrowDown", "ArrowDown", "ArrowDown", "End", "x");
      await visitor.press(page.locator(".hint summary").first());
      await page.getByRole("link", { name: "Make it larger", exact: true }).scrollIntoViewIfNeeded();
      const place = await placeOf(visitor);

      await visitor.follow("Make it larger");
      await visitor.sees("The number of columns is 12.");
      await page.goBack();
      await assertPlace(visitor, place);

      await page.evaluate("location.hash = '#lesson=turtle'");
      await visitor.follow("Back to lesson 2");
      await assertPlace(visitor, place);
      await page.locator(".cm-content").press("Control+z");
      await visitor.sees("✓ Seed 7");
    },
    SCREENS[screen],
  );
}

visit("a stored exercise that was never changed is not work, and a changed one opens whole", async (visitor) => {
  const changed = `${exercise(5)}// mine\n`;
  await visitor.open();
  await visitor.page.evaluate(
    ([untouched, changed]) => {
      localStorage.setItem("turtle-maze/lessons/02_seed/exercise.rs", untouched);
      localStorage.setItem("turtle-maze/lessons/05_walls/exercise.rs", changed);
    },
    [exercise(2), changed] as const,
  );
  await openPage(visitor, "2");
  assert.doesNotMatch(await visitor.page.locator(".editor").innerText(), /README/);
  await visitor.press("My work");
  const { exercises } = JSON.parse(readFileSync(await visitor.download("Save all my work"), "utf8")) as {
    exercises: object;
  };
  assert.deepEqual(exercises, { "lessons/05_walls/exercise.rs": { text: changed, earlier: [] } });
});

visit(
  "on a phone, one tap goes between the lesson, the code and the result",
  async (visitor) => {
    await openPage(visitor, "2");
    await visitor.page.evaluate("scrollTo(0, 400)");
    await visitor.press("Code");
    await assertInView(visitor, ".editor");
    await visitor.press("Result");
    await assertInView(visitor, ".picture");
    await visitor.press("Lesson");
    assert.equal(await visitor.page.evaluate("scrollY"), 400);
  },
  SCREENS.phone,
);
