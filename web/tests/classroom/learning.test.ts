// A student can read all that a run has to say, goes on from a pass, and comes back to where they were.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { wrapSnippet } from "../../page/running/wrap-snippet.ts";
import { checkAccessibility } from "../accessibility.ts";
import { SCREENS } from "../browser.ts";
import {
  assertInView,
  assertPlace,
  chooseLesson,
  cursorLine,
  isInEditor,
  openPage,
  placeOf,
  ticks,
} from "../learner.ts";
import type { Visitor } from "../visitor.ts";
import { asStudent, onNewDevice, run, runAndFail, runAndPass, runToVerdict } from "./people.ts";
import { Classroom, exercise, solution } from "./server.ts";

const classroom = await new Classroom().start();
after(() => classroom.remove());

const MISTYPED = solution(5, "x + size, y + size);", "x + size, y + size, 25);");

async function join(visitor: Visitor, name: string, password?: string): Promise<void> {
  await visitor.page.getByLabel("Class code").fill(classroom.code);
  await visitor.page.getByLabel("Your name").fill(name);
  if (password !== undefined) {
    await visitor.press("I have been here before");
    await visitor.page.locator("input[name=word]").fill(password);
  }
  await visitor.press("Join");
  if (password === undefined) await visitor.press("I have written it down");
}

test("a long line of the compiler's is wrapped, with its arrows under the code that they point at", () => {
  const rendered = [
    "error[E0308]: mismatched types",
    "   |",
    "16 |     draw_wall(monty, x, y + size, 25, y);",
    "   |     ---------                     ^^ expected `f64`, found integer",
    "   |     |",
    "   |     arguments are incorrect",
  ];
  assert.deepEqual(wrapSnippet(rendered.join("\n"), 100), rendered);
  assert.deepEqual(wrapSnippet(rendered.join("\n"), 36).slice(2), [
    "16 | draw_wall(monty, x, y + size,",
    "   | ---------",
    "   | |",
    "   | arguments are incorrect",
    "   | 25, y);",
    "   | ^^",
    "   | expected `f64`, found integer",
  ]);
});

for (const screen of ["chromebook", "phone"] as const) {
  test(`on a ${screen}, no compiler message is cut off, and a message's line leads into the editor`, () =>
    asStudent(
      classroom,
      `Ada on a ${screen}`,
      async (ada) => {
        await openPage(ada, "5");
        await run(ada, MISTYPED);
        await ada.sees("unexpected argument", ".compiler-message pre");
        await ada.settle();
        const words = ada.page.locator(".compiler-message pre").first();
        assert.ok(await words.evaluate((box) => box.scrollWidth <= box.clientWidth));
        await checkAccessibility(ada, "a compile error");
        const errorLine = await cursorLine(ada);
        await ada.page.locator(".cm-content").press("Control+Home");
        await ada.press(ada.page.locator(".compiler-message .line-link").first());
        assert.deepEqual([await isInEditor(ada), await cursorLine(ada)], [true, errorLine]);

        await runToVerdict(ada, solution(5, "monty.pendown();", "None::<u8>.unwrap();"));
        await ada.press(ada.page.locator(".verdict .line-link").first());
        assert.deepEqual([await isInEditor(ada), (await cursorLine(ada)).trim()], [true, "None::<u8>.unwrap();"]);
      },
      SCREENS[screen],
    ));
}

for (const screen of ["chromebook", "tablet"] as const) {
  test(`on a ${screen}, the lesson, the editor, a large picture and the stack or queue are in view at once`, () =>
    asStudent(
      classroom,
      `Bo on a ${screen}`,
      async (bo) => {
        for (const lesson of [15, 8, 10, 13]) {
          await openPage(bo, String(lesson));
          await runAndPass(bo, solution(lesson));
          await bo.page.locator(".lab").press("Home");
          await bo.type("ArrowRight", "ArrowRight", "ArrowRight");
          for (const part of [".reading", ".editor", ".verdict", ".control-bar", ".memories", ".memory li"]) {
            await assertInView(bo, part);
          }
          const { width, height } = await assertInView(bo, "canvas");
          // Lesson 15 has two mazes side by side, with their memories under them.
          const isLarge = lesson === 15 ? width >= 550 && height >= 230 : width >= 400 && height >= 330;
          assert.ok(isLarge, `lesson ${lesson} has ${width}×${height}`);
        }
        const before = await assertInView(bo, "canvas");
        await bo.press("Hide lesson");
        const larger = await assertInView(bo, "canvas");
        assert.ok(larger.width * larger.height > 1.1 * before.width * before.height);
        await bo.press("Show lesson");
        await assertInView(bo, ".reading");
      },
      SCREENS[screen],
    ));
}

test("the queue is in view beside a fault in a search, and takes no room from a fault in a drawing", () =>
  asStudent(classroom, "Fay", async (fay) => {
    await openPage(fay, "13");
    await runAndFail(fay, exercise(13), /^cheapest/);
    await assertInView(fay, ".memory li");
    await openPage(fay, "5");
    await runAndFail(fay, exercise(5), /^walls/);
    assert.equal(await fay.page.locator(".memory").count(), 0);
  }));

test("a result is still there after looking something up, and is neither compiled nor reported again", () =>
  asStudent(classroom, "Cy", async (cy) => {
    const lookUpAndComeBack = async (): Promise<void> => {
      await cy.page.locator(".reading").evaluate((text) => (text.scrollTop = 300));
      await cy.page.locator(".cm-content").press("Control+End");
      await cy.type("ArrowUp", "ArrowUp");
      const place = await placeOf(cy);
      const requests: string[] = [];
      cy.page.on("request", (request) => requests.push(request.url()));
      await chooseLesson(cy, "The turtle");
      await cy.follow("Back to lesson 5");
      await assertPlace(cy, place);
      assert.doesNotMatch(requests.join(), /api\/(compile|verdict)/);
    };
    await openPage(cy, "5");
    await run(cy, MISTYPED);
    await cy.sees("does not compile");
    await lookUpAndComeBack();

    await runAndPass(cy, solution(5));
    await cy.press("Another maze");
    await cy.page.getByLabel("Columns").fill("3");
    await cy.press("Try it");
    await cy.page.locator(".lab").press("End");
    await cy.sees("of 30 cells", ".sentence");
    await lookUpAndComeBack();
  }));

test("a student comes back to their last lesson on any device, and the next student finds none of it", async () => {
  const { password } = await classroom.join("Di");
  await onNewDevice(classroom, async (di) => {
    await di.open("#lesson=4");
    await join(di, "Di", password);
    await runAndPass(di, solution(4));
    await di.follow("Go on to Lesson 5: Draw the walls");
    await di.sees("Lesson 5", "article h2");
    await di.open();
    await di.sees("Lesson 5", "article h2");
    await di.open("#mode=print");
    await di.follow("Learn");
    await di.sees("Lesson 5", "article h2");
  });
  await onNewDevice(classroom, async (device) => {
    await device.open();
    await join(device, "Di", password);
    await device.sees("Lesson 4", "article h2");
    await runAndPass(device, solution(4));
    await device.page.locator(".tick").waitFor({ state: "attached" });
    await device.press("Leave");
    await device.press("Leave now");
    await device.sees("Join your class");
    assert.deepEqual(await device.page.evaluate("Object.values(localStorage).join('')"), "");

    await join(device, "Ed");
    await device.sees("A sketch of your own", "article h2");
    await chooseLesson(device, "Lesson 4");
    await device.sees("Press Run to see your program");
    assert.deepEqual(await ticks(device), []);
  });
});
