// The user's own mazes: drawing, opening and saving them, and racing solvers on one maze.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { checkAccessibility } from "./accessibility.ts";
import { type Position, Visitor, addressOf, savedByTheCli, visit, visitInBothWays } from "./visitor.ts";

const SIZE: [number, number] = [4, 3];
const SMALL = addressOf("--cols 4 --rows 3 --doors corners --seed 1 --solver dijkstra --solution");

async function editAnEmptyGrid(visitor: Visitor): Promise<void> {
  await visitor.open(SMALL);
  await visitor.press("Edit");
  await visitor.press("Empty grid");
  await visitor.sees("This path takes 5 steps");
}

/** Drags from one row and column to another. A number that ends in .5 is on a wall. */
async function stroke(visitor: Visitor, from: [number, number], to: [number, number]): Promise<void> {
  const ends: [Position, Position] = [await visitor.cell(SIZE, ...from), await visitor.cell(SIZE, ...to)];
  if (visitor.hasTouch) return visitor.drag(ends);
  const { mouse } = visitor.page;
  await mouse.move(ends[0].x, ends[0].y);
  await mouse.down();
  await mouse.move(ends[1].x, ends[1].y, { steps: 3 });
  await mouse.up();
}

function openFile(visitor: Visitor, name: string, text: string): Promise<void> {
  return visitor.chooseFile("Open file", { name, mimeType: "text/plain", buffer: Buffer.from(text) });
}

visitInBothWays("walls and water are drawn, undone and saved", async (visitor) => {
  await editAnEmptyGrid(visitor);
  await stroke(visitor, [0.5, -0.4], [0.5, 3.4]);
  await visitor.sees("The search stopped after 4 of 12 cells");
  await visitor.pressAt(await visitor.cell(SIZE, 0.45, 1));
  await visitor.sees("This path takes 5 steps");
  await visitor.press("Water");
  await stroke(visitor, [1, 0], [1, 3]);
  await visitor.sees("takes 5 steps and costs 13");
  await checkAccessibility(visitor, "Edit");
  await visitor.press("Undo");
  await visitor.sees(/This path takes 5 steps(?! and costs 13)/);
  await visitor.press("Redo");
  await visitor.sees("costs 13");
  await visitor.isAt(/own-maze=square-4x3/);
  const saved = readFileSync(await visitor.download("Save"));
  await visitor.press("Copy link");
  assert.deepEqual(saved, savedByTheCli("json", "--link", await visitor.clipboard()));
  await visitor.page.reload();
  await visitor.press("End");
  await visitor.sees("costs 13");
});

visit("keys alone draw a wall, and take it back", async (visitor) => {
  await editAnEmptyGrid(visitor);
  await visitor.type("ArrowRight", "Enter", "ArrowLeft", "ArrowUp", "Enter");
  await visitor.sees("search stopped after 1 of 12 cells");
  await visitor.type("Control+z");
  await visitor.sees("This path takes 5 steps");
  await visitor.type("Control+Shift+Z");
  await visitor.sees("search stopped");
});

visit("edits are not lost without a question", async (visitor) => {
  const { page } = visitor;
  await editAnEmptyGrid(visitor);
  await visitor.type("n");
  await visitor.press("Keep them");
  await visitor.follow("Print");
  await visitor.isAt(/own-maze=/);
  await visitor.follow("Watch");
  await visitor.press("Examples");
  await visitor.press(page.locator('a[href="#example=tiny"]'));
  await visitor.sees("Your edits are not saved", "dialog");
  await visitor.press("Keep them");
  await visitor.isAt(/own-maze=/);

  await page.evaluate((address) => void (location.hash = address), SMALL);
  await visitor.press("Keep them");
  await visitor.isAt(/own-maze=/);

  const asked = page.waitForEvent("dialog");
  await page.close({ runBeforeUnload: true });
  assert.equal((await asked).type(), "beforeunload");
  await (await asked).dismiss();

  await visitor.type("n");
  await visitor.press("Discard them");
  await visitor.isAt(/builder=backtracker/);
});

visit("edits outlive a tab that is closed with no question, as on iOS", async (visitor) => {
  await editAnEmptyGrid(visitor);
  const next = new Visitor(await visitor.page.context().newPage(), visitor.site, false);
  await visitor.page.close();
  await next.open();
  await checkAccessibility(next, "a maze that was left behind");
  await next.press("Open that maze");
  await next.isAt(/own-maze=square-4x3/);
  assert.equal(await next.button("Open that maze").count(), 0);
  await next.type("n");
  await next.press("Discard them");
  await next.open();
  assert.equal(await next.button("Open that maze").count(), 0);
});

visit("edits count as kept only when their link has really been copied", async (visitor) => {
  await editAnEmptyGrid(visitor);
  await visitor.page.evaluate("document.execCommand = () => false");
  await visitor.press("Copy link");
  await visitor.press("Close");
  await visitor.type("n");
  await visitor.press("Keep them");
  await visitor.page.evaluate("delete document.execCommand");
  await visitor.press("Copy link");
  await visitor.type("n");
  await visitor.isAt(/builder=backtracker/);
});

visit("Back asks before it leaves edits", async (visitor) => {
  await editAnEmptyGrid(visitor);
  await visitor.page.evaluate("history.back()");
  await visitor.press("Keep them");
  await visitor.isAt(/own-maze=/);
  await visitor.sees("This path takes 5 steps");
  await visitor.page.evaluate("history.back()");
  await visitor.press("Discard them");
  await visitor.isAt(/builder=backtracker/);
});

visitInBothWays("a file is opened, and a ragged one is refused with its line and column", async (visitor) => {
  await visitor.open("#mode=print");
  await openFile(visitor, "ragged.txt", "+--+--+\n|S  | |\n+--+--+");
  await visitor.sees(/Cannot open "ragged.txt".*[Ll]ine 2, column 5/);
  await openFile(visitor, "mouse.txt", "\ufeffRound 1\r\n\r\no---o---o\r\n| S   G |\r\no---o---o\r\n");
  await visitor.isAt(/own-maze=square-2x1-0-1.*mode=print/);
  await visitor.press("Edit");
  await visitor.sees("This path takes 1 step");
});

visit("a dropped file opens, and so does a footer", async (visitor) => {
  const { page } = visitor;
  await visitor.open(SMALL);
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["S.#\n..G"], "blocks.txt"));
    return transfer;
  });
  await page.locator("canvas").dispatchEvent("drop", { dataTransfer });
  await visitor.isAt(/own-maze=squareBlocks-3x2.*solver=dijkstra/);
  await visitor.open("#mode=print");
  await visitor.press("Open link");
  await page.locator("#link").fill("Custom · 4 cols × 3 rows · prim · corners · mud 40% · seed friday-2");
  await visitor.press("Open");
  await visitor.isAt(/cols=4&rows=3&builder=prim&doors=corners&seed=friday-2&mud=40/);
});

visitInBothWays("solvers race on one maze", async (visitor) => {
  await visitor.open("#example=wade-or-walk");
  await visitor.press("Settings");
  await visitor.press("Solver");
  await visitor.press(visitor.page.locator(".several summary"));
  await visitor.press(visitor.page.locator(".several").getByRole("button", { name: "A*" }));
  await visitor.isAt(/race-with=dijkstra%2Castar/);
  await checkAccessibility(visitor, "a race");
});
