// A student sees their own variables and their own algorithms in the classroom, as on a desktop.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { SCREENS } from "../browser.ts";
import type { Visitor } from "../visitor.ts";
import { asStudent, run, runAndFail, runAndPass } from "./people.ts";
import { Classroom, solution, until } from "./server.ts";

const classroom = await new Classroom().start();
after(() => classroom.remove());

const WATCHED_SEARCH = solution(
  10,
  "queue.push_back(next);\n        }",
  `queue.push_back(next);
        }
        turtle_maze::watch!(cell, queue, came_from, "<b>");
        if cell == start { println!("{queue:?}"); }`,
);

async function hasItems(student: Visitor, list: string, expected: string[]): Promise<void> {
  const items = student.page.locator(list);
  await until(async () => String(await items.allInnerTexts()) === String(expected), 10);
}

for (const screen of ["chromebook", "phone"] as const) {
  test(`on a ${screen}, watched values follow the timeline and light their cells`, () =>
    asStudent(
      classroom,
      screen,
      async (ada) => {
        await ada.open("#lesson=10");
        await runAndPass(ada, WATCHED_SEARCH);
        assert.equal(await ada.page.locator(".printed").innerText(), "[(1, 0)]\n");
        await ada.page.locator(".lab").focus();
        await ada.type("Home", ...Array<string>(6).fill("ArrowRight"));
        await hasItems(ada, "[aria-label=queue] li", ["(0, 3)", "(1, 3)"]);
        await hasItems(ada, "[aria-label=came_from] .changed", ["(1, 3): (1, 2)"]);
        await ada.sees('"<b>"', ".values");
        await ada.type("ArrowLeft");
        await hasItems(ada, "[aria-label=queue] li", ["(1, 2)", "(0, 3)"]);

        await ada.settle();
        const pixels = (): Promise<string> =>
          ada.page.locator("canvas").evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
        const plain = await pixels();
        await ada.press(ada.page.locator("[aria-label=queue] li").first());
        await until(async () => (await pixels()) !== plain, 10);
      },
      SCREENS[screen],
    ));
}

test("the output is from the maze on show, even if that is a test maze", () =>
  asStudent(classroom, "Bo", async (bo) => {
    await bo.open("#lesson=8");
    const start = 'if cell == maze.start() { println!("{}", maze.cols()); } if maze.cols() == 7 { return; }';
    await runAndFail(bo, solution(8, "let mut neighbors", `${start} let mut neighbors`), /^carving/);
    assert.equal(await bo.page.locator(".printed").innerText(), "7\n");
  }));

test("an own builder has its source with the running line, and sleeping is explained", () =>
  asStudent(classroom, "Cy", async (cy) => {
    await cy.page.getByLabel("Start from").selectOption({ label: "own_builder.rs" });
    await cy.press("Run");
    await cy.shows("Side by side");
    await cy.page.locator(".lab").focus();
    await cy.type("Home", "ArrowRight");
    await cy.sees("maze.carve(cell, next);", ".lines [aria-current]");
    assert.equal(await cy.page.locator(".lines [aria-current]").getAttribute("data-number"), "28");
    await cy.sees("2 items", ".values");

    const sleep = "std::thread::sleep(std::time::Duration::from_secs(1));";
    await run(
      cy,
      `fn main() { turtle_maze::Sketch::new().run(|monty| { monty.forward(turtle_maze::Dice::new(1).below(9)); ${sleep} }); }`,
    );
    await cy.sees("Sleeping is not available in the classroom");
  }));
