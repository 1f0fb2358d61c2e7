// The course as a browser shows it: its words suit a browser, and its diagrams and tables can be read.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { course } from "../bundle/course.ts";
import { inProject } from "../bundle/files.ts";
import { splitAtLines } from "../page/learn/line-names.ts";
import { SCREENS } from "./browser.ts";
import { PAGES, openPage } from "./learner.ts";
import { visit } from "./visitor.ts";

const FOR_A_DESKTOP = /cargo (run|doc|new)|save (the file|that as)|README|solution\d\d| --[a-z]|<!--/i;
const MIN_TYPE_PIXELS = 12;

test("no page, hint or exercise tells a student in a browser what to do on a desktop", () => {
  for (const { name, lesson } of [...course(false), ...course(true)]) {
    const words = lesson.html.replace(/<[a-z][^>]*>/g, "");
    const texts = [words, lesson.exercise?.text ?? "", ...(lesson.exercise?.examples ?? []).flat()];
    for (const text of texts) assert.equal(FOR_A_DESKTOP.exec(text)?.[0], undefined, name);
  }
});

test("on a desktop, each lesson says how to run it", () => {
  for (const { lesson } of course(false)) {
    const { program = "", path = "" } = lesson.exercise ?? {};
    if (!path.endsWith("/exercise.rs") || path.startsWith("lessons/own/")) continue;
    const page = readFileSync(inProject(path.replace("exercise.rs", "README.md")), "utf8");
    assert.ok(page.includes(`cargo run --example lesson${program}`), path);
  }
});

test("only the lines of a student's own file are found in a message", () => {
  for (const [message, lines] of [
    ["Line 16: The turtle walks since line 3 has lifted the pen.", [16, 3]],
    ["Lines 2, 5 and 9 have a non-breaking space.", [2, 5, 9]],
    ["exercise.rs, line 19, 3 times", [19]],
    ["src/maze/grid.rs, line 40: The program panicked.", []],
    ["The line from (0, 0) to (1, 1) is no wall. The outline 3 is.", []],
  ] as const) {
    const parts = splitAtLines(message);
    assert.equal(parts.map(({ text }) => text).join(""), message);
    assert.deepEqual(
      parts.flatMap(({ line }) => line ?? []),
      lines,
    );
  }
});

for (const screen of ["phone", "tablet", "chromebook"] as const) {
  visit(
    `every diagram and table can be read on a ${screen}, in the narrowest column`,
    async (visitor) => {
      for (const name of PAGES) {
        await openPage(visitor, name);
        const faults = await visitor.page.evaluate((minPixels) => {
          // In the classroom, every lesson has a picture beside it.
          document.querySelector(".learn")?.classList.replace("writes", "runs");
          const tooSmall = [...document.querySelectorAll("article :is(code, td, th)")].filter(
            (part) => parseFloat(getComputedStyle(part).fontSize) < minPixels,
          );
          const cutOff = [...document.querySelectorAll("article :is(.table, pre)")].filter(
            (box) => box.scrollWidth > box.clientWidth + 1,
          );
          return [...tooSmall, ...cutOff].map((part) => part.textContent.slice(0, 60));
        }, MIN_TYPE_PIXELS);
        assert.deepEqual(faults, [], name);
      }
    },
    SCREENS[screen],
  );
}
