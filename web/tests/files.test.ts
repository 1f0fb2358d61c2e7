// Other people's maze files, and the files for other programs.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { inProject } from "../bundle/files.ts";
import { checkAccessibility } from "./accessibility.ts";
import { type Visitor, addressOf, runCommand, savedByTheCli, visit, visitInBothWays } from "./visitor.ts";

const FLAGS = "--level kids --seed 1 --solver astar";
const PRINT = addressOf(`${FLAGS} --mode print`);

function open(visitor: Visitor, name: string, content: string | Buffer): Promise<void> {
  const mimeType = name.endsWith(".png") ? "image/png" : "text/plain";
  return visitor.chooseFile("Open file", { name, mimeType, buffer: Buffer.from(content) });
}

async function drop(visitor: Visitor, name: string, bytes: Buffer): Promise<void> {
  const dataTransfer = await visitor.page.evaluateHandle(
    ({ name, bytes }) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], name, { type: "image/png" }));
      return transfer;
    },
    { name, bytes: [...bytes] },
  );
  await visitor.page.locator("canvas").dispatchEvent("drop", { dataTransfer });
}

visit("a dropped maze of pixels is solved, and the page says which ends it chose", async (visitor) => {
  const pixels = "P1 5 4  1 0 1 1 1  1 0 0 0 1  1 1 1 0 1  1 1 1 0 1 ";
  await visitor.open(addressOf(`${FLAGS} --solution`));
  await drop(visitor, "maze.png", execFileSync("convert", ["pbm:-", "-scale", "300%", "png:-"], { input: pixels }));
  await visitor.sees("No start is marked, so it is the gap in the border, at (3, 1).");
  await visitor.isAt(/own-maze=squareBlocks-5x4.*solver=astar/);
  await visitor.type("End");
  await visitor.sees("This path takes 5 steps");
  await visitor.press("Use it as an outline");
  await visitor.isAt(/outline-cells=.*solver=astar/);
});

visitInBothWays("digits with two readings are asked about, and the answer can be changed", async (visitor) => {
  await visitor.open(PRINT);
  await open(visitor, "grid.csv", "0,0,1,1\n1,0,1,1\n1,0,0,1\n");
  await visitor.sees("The solid cells may be the 0s or the 1s");
  assert.doesNotMatch(await visitor.page.locator(".notice").innerText(), /--/);
  await checkAccessibility(visitor, "A question about a file");
  await visitor.press("Make 1 solid");
  await visitor.sees("first free cell, at (2, 0)");
  await visitor.press("Make 0 solid");
  await visitor.sees("first free cell, at (2, 2)");
});

visit("any other picture becomes an outline only if the user says so", async (visitor) => {
  await visitor.open(PRINT);
  await open(visitor, "cat.png", readFileSync(inProject("tests/data/cat.png")));
  await visitor.sees("The file is a picture, and not a maze");
  assert.doesNotMatch(visitor.page.url(), /outline/);
  await visitor.press("Use it as an outline");
  await visitor.isAt(/outline-cells=/);
});

visit("a tile map and a transparent picture are the program's", async (visitor) => {
  await visitor.open(PRINT);
  assert.deepEqual(readFileSync(await visitor.download("CSV")), savedByTheCli("csv", ...FLAGS.split(" ")));
  await visitor.press("Maze");
  await visitor.page.getByLabel("Background", { exact: true }).fill("none");
  await visitor.isAt(/#v=3&.*background=none/);
  for (const [tab, button] of Object.entries({ Print: "Maze as PNG", Watch: "PNG" })) {
    await visitor.follow(tab);
    assert.equal(runCommand("convert", await visitor.download(button), "-format", "%[fx:p{0,0}.a]", "info:"), "0");
  }
});
