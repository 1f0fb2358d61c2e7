// Mazes with the outline of a figure, a name or a picture.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { inProject } from "../bundle/files.ts";
import { checkAccessibility } from "./accessibility.ts";
import { type Visitor, addressOf, runCommand, savedByTheCli, visit, visitInBothWays } from "./visitor.ts";

const EASY = addressOf("--level easy --seed 1 --mode print");
const data = (name: string): string => inProject(`tests/data/${name}`);

async function choosePicture(visitor: Visitor, name: string): Promise<void> {
  const [chooser] = await Promise.all([visitor.page.waitForEvent("filechooser"), visitor.press("Picture…")]);
  await chooser.setFiles(data(name));
}

visit("a figure and a name are chosen, and too few columns are warned of", async (visitor) => {
  const { page } = visitor;
  await visitor.open(EASY);
  await page.getByLabel("Outline").selectOption({ label: "Heart" });
  await visitor.isAt(/v=2.*outline=heart&cols=15&rows=14/);
  await page.getByLabel("Spell a name").fill("Zoë");
  await visitor.isAt(/outline-text=ZO%C3%8B/);
  await checkAccessibility(visitor, "Outline");
  await visitor.press("Maze");
  await page.getByLabel("Columns", { exact: true }).fill("20");
  await visitor.sees("may be hard to recognise");
});

visitInBothWays("a picture gives the program's maze, also at another level and after a reload", async (visitor) => {
  await visitor.open(EASY);
  await choosePicture(visitor, "cat.png");
  await visitor.sees("lost 1 loose piece");
  await choosePicture(visitor, "house.jpg");
  // The fields may scroll when the warning goes, and a tap at that moment could miss its button.
  await visitor.page.getByText("lost 1 loose piece").waitFor({ state: "detached" });
  await visitor.press("Hard");
  const flags = ["--outline-file", data("house.jpg"), "--level", "hard", "--seed", "1"];
  const wanted = savedByTheCli("json", ...flags);
  await visitor.isAt(new RegExp(/outline-cells=[^&]*/.exec(wanted.toString())?.[0] ?? "no cells"));
  await visitor.page.reload();
  await visitor.seesThePreview();
  assert.deepEqual(readFileSync(await visitor.download("JSON")), wanted);
});

visit("a file that is no picture gets a sentence", async (visitor) => {
  await visitor.open(EASY);
  await choosePicture(visitor, "golden-mazes.txt");
  await visitor.sees("needs a PNG or a JPEG");
});

visit("a set grows from the whole picture, and each of its footers opens while that is chosen", async (visitor) => {
  const set = "--level kids --to-level hard --mazes 3 --seed 1";
  await visitor.open(addressOf(set));
  await choosePicture(visitor, "house.jpg");
  await visitor.isAt(/outline-cells=/);
  // The other tab is opened from an address, which holds only the first maze's cells.
  await visitor.follow("Watch");
  await visitor.follow("Print");
  const pdf = await visitor.download("Save PDF");
  assert.deepEqual(readFileSync(pdf), savedByTheCli("pdf", "--outline-file", data("house.jpg"), ...set.split(" ")));

  const footers = runCommand("pdftotext", pdf, "-").match(/^.* picture .*$/gm) ?? [];
  assert.equal(footers.length, 3);
  for (const footer of footers) {
    await visitor.press("Open link");
    await visitor.page.getByLabel("Paste the link").fill(footer);
    await visitor.press("Open");
    const wanted = savedByTheCli("json", "--link", footer, "--outline-file", data("house.jpg")).toString();
    await visitor.isAt(new RegExp(/outline-cells=[^&]*/.exec(wanted)?.[0] ?? "no cells"));
  }
});
