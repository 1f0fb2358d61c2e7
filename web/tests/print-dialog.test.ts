// Print is a print dialog: the preview stays in view, and what is saved or printed is what it shows.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import type { Locator } from "playwright-core";
import { checkAccessibility } from "./accessibility.ts";
import { SCREENS } from "./browser.ts";
import { type Visitor, addressOf, runCommand, visit, visitInBothWays } from "./visitor.ts";

/** Whether all of an element can be seen, with nothing scrolled or laid over it. */
function isInView(element: Locator): Promise<boolean> {
  return element.evaluate((shown) => {
    const { left, right, top, bottom } = shown.getBoundingClientRect();
    const hits = [top + 3, bottom - 3].map((y) => document.elementFromPoint((left + right) / 2, y));
    return hits.every((hit) => shown.contains(hit));
  });
}

function essentials({ page }: Visitor): Locator[] {
  const settings = ["level", "shape", "outline", "outline-text", "solution", "mazes", "answers", "language"];
  return [...settings.map((word) => page.locator(`[data-setting=${word}]`)), page.locator(".card")];
}

async function assertPreviewAndButtonsAreInView(visitor: Visitor): Promise<void> {
  for (const element of [visitor.page.locator("canvas"), visitor.button("New maze"), visitor.button("Save PDF")])
    assert.ok(await isInView(element), String(element));
}

/** What the browser would send to a printer, as text with a form feed after each page. */
async function printedText({ page }: Visitor): Promise<string> {
  const input = await page.pdf({ preferCSSPageSize: true });
  return execFileSync("pdftotext", ["-", "-"], { input, encoding: "utf8" });
}

async function paperSize({ page }: Visitor): Promise<string> {
  const info = execFileSync("pdfinfo", ["-"], { input: await page.pdf({ preferCSSPageSize: true }), encoding: "utf8" });
  return `${/Pages: +(\d+)/.exec(info)?.[1]} of ${/Page size: +(\d+)\S* x (\d+)/.exec(info)?.slice(1).join("×")}`;
}

visit("on a Chromebook, all that a parent needs is in view at once", async (visitor) => {
  await visitor.open("#mode=print");
  await visitor.seesThePreview();
  await assertPreviewAndButtonsAreInView(visitor);
  for (const element of essentials(visitor)) assert.ok(await isInView(element), String(element));
});

for (const [name, viewport] of Object.entries({
  upright: { width: 360, height: 640 },
  "on its side": { width: 640, height: 360 },
})) {
  visit(
    `on a phone ${name}, the preview stays in view at every setting, and so does a warning`,
    async (visitor) => {
      await visitor.open("#mode=print");
      await visitor.seesThePreview();
      for (const element of essentials(visitor)) {
        await element.scrollIntoViewIfNeeded();
        await assertPreviewAndButtonsAreInView(visitor);
      }
      await visitor.page.getByLabel("How many mazes", { exact: true }).fill("2000");
      const error = visitor.page.locator("[data-setting=mazes] + [role=alert]");
      await error.getByText("the limit is 1,000").waitFor();
      assert.ok((await isInView(error)) && (await visitor.button("Save PDF").isDisabled()));
      await checkAccessibility(visitor, "an error");
    },
    { ...SCREENS.phone, viewport },
  );
}

visit("a picture is the page on show, and its name says what it is", async (visitor) => {
  await visitor.open(addressOf("--level kids --to-level easy --mazes 9 --seed 7 --title Room"));
  await visitor.sees("Page 1 of 9");
  await visitor.type("PageDown", "PageDown", "PageDown", "PageDown");
  await visitor.sees(/^Page 5 of 9$/);
  const page = await visitor.download("SVG");
  assert.match(page, /room-9-kids-to-easy-mazes-7-page-5.svg$/);
  assert.match(readFileSync(page, "utf8"), /Maze 5.*9 cols × 9 rows.*seed 7-5/s);
  assert.match(readFileSync(await visitor.download("JSON"), "utf8"), /cols=9&rows=9.*seed=7-5/);
});

visit("a class set of races is refused at its field, and one press gives the set back", async (visitor) => {
  await visitor.open(addressOf("--level kids --seed 1 --mazes 30 --answers"));
  await visitor.press("Solver");
  await visitor.press(visitor.page.locator(".several summary"));
  await visitor.press("Dijkstra");
  await visitor.sees("not 30", "[data-setting=race-with] + .note");
  assert.ok(await visitor.button("Save PDF").isDisabled());
  await visitor.press("Leave out the race");
  await visitor.sees("Page 1 of 60");
});

visit("a double click on Save PDF downloads once", async (visitor) => {
  await visitor.open("#mode=print");
  await visitor.download("Save PDF");
  await visitor.press("New maze");
  const names: string[] = [];
  visitor.page.on("download", (download) => names.push(download.suggestedFilename()));
  // The pause lets the first file get ready before the second click.
  await visitor.button("Save PDF").dblclick({ delay: 150 });
  await visitor.page.locator(".notice.good").waitFor();
  await visitor.download("JSON");
  assert.deepEqual(
    names.map((name) => name.split(".")[1]),
    ["pdf", "json"],
  );
});

visitInBothWays("a footer that is opened in Print stays there, and keeps the paper", async (visitor) => {
  await visitor.open(addressOf("--seed 1 --paper letter --title Room --language fr --answers"));
  await visitor.press("Open link");
  await visitor.page.getByLabel("Paste the link").fill("Kids · 6 cols × 6 rows · prim · top-bottom · seed 7");
  await visitor.press("Open");
  await visitor.isAt(/cols=6&rows=6&builder=prim.*seed=7&language=fr&title=Room&paper=letter&answers=true$/);

  await visitor.open("#mode=print");
  await visitor.press("Open link");
  await visitor.page.getByLabel("Paste the link").fill("Kids · 6 cols × 6 rows · prim · top-bottom · seed 7");
  await visitor.press("Open");
  await visitor.isAt(/seed=7&mode=print$/);
});

visitInBothWays("Ctrl+P prints every page of the PDF, and nothing of the screen", async (visitor) => {
  const { page } = visitor;
  const title = "<b>Room</b>";
  await visitor.open(addressOf(`--level kids --seed 1 --mazes 2 --answers --paper letter --title ${title}`));
  await page.evaluate("window.print = () => { document.body.dataset.printed = 'yes'; }; 0");
  await page.getByLabel("Spell a name").focus();
  await visitor.type("Control+p");
  await page.locator("body[data-printed]").waitFor();
  const pages = (await printedText(visitor)).split("\f").slice(0, -1);
  assert.equal(await paperSize(visitor), "4 of 612×792");
  assert.ok(pages.every((text) => text.startsWith(title) && !text.includes("Save PDF")));
  assert.match(pages[1] ?? "", /Maze 2.*seed 1-2/s);
});

visit("the browser's own menu prints the sheet on show, and a lesson as it is", async (visitor) => {
  await visitor.open(addressOf("--level kids --seed 1 --paper 8x10"));
  await visitor.seesThePreview();
  assert.equal(await paperSize(visitor), "1 of 576×720");
  assert.match(await printedText(visitor), /^Help the turtle.*seed 1\s*$/s);
  await visitor.follow("Learn");
  await visitor.sees("Change 42 to 7");
  assert.match(await printedText(visitor), /Change 42 to 7/);
});

visit("too many pages to print are refused at once", async (visitor) => {
  await visitor.open(addressOf("--level kids --seed 1 --mazes 201"));
  await visitor.press("Print…");
  await visitor.sees("the limit for printing from here is 200");
});

visit(
  "the paper starts in the browser's language, and a link keeps its own",
  async (visitor) => {
    const textOfPdf = async (): Promise<string> => runCommand("pdftotext", await visitor.download("Save PDF"), "-");
    await visitor.open();
    await visitor.shows("Carving");
    await visitor.follow("Print");
    await visitor.press("Kids");
    await visitor.isAt(/#v=3&.*language=es/);
    assert.match(await textOfPdf(), /tortuga/);

    await visitor.page.getByLabel("Language").selectOption({ label: "English" });
    await visitor.isAt(/^(?!.*language)/);
    await visitor.page.reload();
    assert.match(await textOfPdf(), /Help the turtle/);
    await visitor.open(addressOf("--level kids --seed 1 --language de --mode print"));
    assert.match(await textOfPdf(), /Schildkröte/);
  },
  { ...SCREENS.chromebook, locale: "es-MX" },
);
