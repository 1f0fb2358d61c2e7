// The files that the menu File makes in Learn show what the student's own program has drawn.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { SCREENS } from "../browser.ts";
import { openPage } from "../learner.ts";
import { type Visitor, asVisitor, runCommand, visit } from "../visitor.ts";
import { asStudent, run, runAndPass } from "./people.ts";
import { Classroom, solution } from "./server.ts";

const classroom = await new Classroom().start();
after(() => classroom.remove());

/** The lab itself never draws in this color. */
const MAGENTA = "#FF00FF";
const SKETCH = `fn main() {
    turtle_maze::Sketch::new().run(|monty| {
        monty.forward(50);
        monty.dot(80, "${MAGENTA}");
    });
}`;

/** Returns the colors of a picture, or of the last frame of a GIF, as ImageMagick reads them. */
function colorsIn(file: string): string {
  return runCommand("convert", file, "-coalesce", "-delete", "0--2", "-depth", "8", "-format", "%c", "histogram:info:");
}

/** Says whether the maze in a GIF's first frame, without the heading, is taller than it is wide. */
function isTall(gif: string): boolean {
  return runCommand("convert", `${gif}[0]`, "-chop", "0x12%", "-trim", "-format", "%[fx:h>w]", "info:") === "1";
}

async function runToTheEnd(student: Visitor, text: string): Promise<void> {
  await run(student, text);
  await student.page.locator(".lab").press("End");
}

test("a sketch is saved as PNG, SVG, PDF and GIF", () =>
  asStudent(classroom, "Ada", async (ada) => {
    await runToTheEnd(ada, SKETCH);
    assert.ok(colorsIn(await ada.download("PNG")).includes(MAGENTA));
    assert.ok(
      readFileSync(await ada.download("SVG"), "utf8")
        .toUpperCase()
        .includes(MAGENTA),
    );
    const pdf = await ada.download("PDF");
    runCommand("pdftoppm", "-png", "-singlefile", "-r", "40", pdf, pdf);
    assert.ok(colorsIn(`${pdf}.png`).includes(MAGENTA));
    const gif = await ada.download("GIF");
    assert.ok(colorsIn(gif).includes(MAGENTA));
    assert.ok(!colorsIn(`${gif}[0]`).includes(MAGENTA), "the dot is drawn in a later frame");
  }));

test("a sketch is copied, or over plain http shown for copying", async () => {
  await asStudent(classroom, "Bo", async (bo) => {
    await runToTheEnd(bo, SKETCH);
    await bo.press("Copy picture");
    await bo.page.locator("dialog img").evaluate((picture: HTMLImageElement) => picture.decode());
  });
  const copy = async (teacher: Visitor): Promise<void> => {
    await teacher.open(`#teacher=${classroom.signInToken}`);
    await teacher.follow("Learn");
    await runToTheEnd(teacher, SKETCH);
    await teacher.press("Copy picture");
    await teacher.sees("The picture is copied.");
    assert.deepEqual(await teacher.page.evaluate(async () => (await navigator.clipboard.read())[0]?.types), [
      "image/png",
    ]);
  };
  await asVisitor(
    copy,
    { ...SCREENS.chromebook, permissions: ["clipboard-read", "clipboard-write"] },
    classroom.address,
  );
});

test("a lesson's GIF has the student's own walls, on the maze that is on show", () =>
  asStudent(classroom, "Cy", async (cy) => {
    await openPage(cy, "5");
    await runAndPass(cy, solution(5, '"navy"', `"${MAGENTA}"`));
    await cy.press("Another maze");
    await cy.page.getByLabel("Columns").fill("2");
    await cy.page.getByLabel("Rows").fill("4");
    await cy.press("Try it");
    const gif = await cy.download("GIF");
    assert.ok(colorsIn(`${gif}[0]`).includes(MAGENTA) && isTall(gif));
  }));

test("a maze in four dimensions has no link, and is saved all the same", () =>
  asStudent(classroom, "Di", async (di) => {
    await runToTheEnd(di, "fn main() {\n    turtle_maze::Lab::lattice(&[2, 2, 2, 2]).show();\n}");
    for (const button of ["PNG", "GIF"]) assert.ok(colorsIn(`${await di.download(button)}[0]`).includes("#000080"));
  }));

test("the blank turtle runs with no warning", () =>
  asStudent(classroom, "Ed", async (ed) => {
    await ed.page.getByLabel("Start from").selectOption({ label: "A blank turtle" });
    await ed.press("Run");
    await ed.page.locator(".lab").press("End");
    await ed.sees("Go forward 100", ".sentence");
    assert.equal(await ed.page.locator(".warnings").count(), 0);
  }));

visit("with no compiler, the GIF has the student's constants", async (visitor) => {
  await openPage(visitor, "2");
  await run(visitor, solution(2, "COLS: usize = 12", "COLS: usize = 2"));
  const gif = await visitor.download("GIF");
  assert.deepEqual([gif.split("/").pop(), isTall(gif)], ["maze-7.gif", true]);
});
