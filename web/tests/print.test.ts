// The tab Print. Its files must have the same bytes as those of the command line.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { inProject } from "../bundle/files.ts";
import { ONE_FILE, SCREENS } from "./browser.ts";
import {
  type Visitor,
  addressOf,
  host,
  runCommand,
  savedByTheCli,
  turtleMaze,
  visit,
  visitInBothWays,
} from "./visitor.ts";

/** From Debian's fonts-droid-fallback. */
const CHINESE_FONT = "/usr/share/fonts/truetype/droid/DroidSansFallbackFull.ttf";

function assertMatchesTheCli({ page }: Visitor, path: string, ...flags: string[]): void {
  const native = savedByTheCli(path.slice(-3), "--link", page.url(), ...flags);
  assert.ok(readFileSync(path).equals(native), `${path.slice(-3)} of ${page.url()}`);
}

visitInBothWays("a class set with answers takes three presses", async (visitor) => {
  await visitor.open();
  await visitor.follow("Print");
  await visitor.press("Class set with answers");
  const pdf = await visitor.download("Save PDF");
  runCommand("qpdf", "--check", pdf);
  assert.match(runCommand("pdfinfo", pdf), /Pages: +60\n/);
  assert.match(runCommand("pdftotext", pdf, "-"), /Name.*Maze 30.*Answer 30/s);
  await visitor.sees("Page 1 of 60");
  assertMatchesTheCli(visitor, pdf);
});

visitInBothWays("the preview turns its pages, by buttons and by keys, and stays within the PDF", async (visitor) => {
  const pictureOf = async (page: string): Promise<string> => {
    await visitor.sees(new RegExp(`^Page ${page}$`));
    return visitor.picture();
  };
  await visitor.open(addressOf("--level kids --to-level easy --even --mazes 1000 --answers --seed 7"));
  const first = await pictureOf("1 of 2,000");
  await visitor.press("Next page");
  const second = await pictureOf("2 of 2,000");
  assert.notEqual(second, first);
  await visitor.press("Last page");
  await pictureOf("2,000 of 2,000");
  await visitor.type("Home", "PageDown", "ArrowRight", "ArrowLeft");
  assert.equal(await pictureOf("2 of 2,000"), second);
  await visitor.type("End");
  await visitor.page.getByLabel("How many mazes", { exact: true }).fill("3");
  await pictureOf("6 of 6");
  assertMatchesTheCli(visitor, await visitor.download("Save PDF"));
});

visitInBothWays("the maze follows its settings, and its pictures are the program's", async (visitor) => {
  const { page } = visitor;
  await visitor.open("#mode=print");
  await visitor.press("Kids");
  await visitor.press("Maze");
  await page.getByLabel("Built by").selectOption({ label: "Kruskal" });
  await page.getByLabel("Seed").fill("Room 12");
  await visitor.press("Columns: more");
  await visitor.press(page.getByLabel("Show the solution"));
  await page.getByLabel("Wall color", { exact: true }).fill("teal");
  await visitor.press(page.getByText("More settings"));
  await page.getByLabel("Picture width", { exact: true }).fill("300");
  await visitor.isAt(
    /cols=7&rows=6&builder=kruskal&doors=top-bottom&seed=room%2012&solution=true&wall-color=%23008080&width=300&mode=print$/,
  );
  const { wrong_turns } = JSON.parse(savedByTheCli("json", "--link", page.url()).toString()) as {
    wrong_turns: number;
  };
  await visitor.sees(`${wrong_turns} wrong turns`, ".card");
  for (const format of ["Maze as PNG", "Maze as SVG", "GIF"])
    assertMatchesTheCli(visitor, await visitor.download(format));
});

visit("homework on Dijkstra is set from the panel, and is the program's", async (visitor) => {
  const { page } = visitor;
  await visitor.open("#mode=print");
  await visitor.press("Class set with answers");
  await visitor.press("Paper");
  await page.getByLabel("Kind of sheet").selectOption({ label: "Trace a solver" });
  await page.getByLabel("Solved by").selectOption({ label: "Dijkstra" });
  await visitor.isAt(/cols=4&rows=4.*solver=dijkstra.*sheet=trace/);
  await visitor.sees("Page 1 of 60");
  const pdf = await visitor.download("Save PDF");
  assert.match(runCommand("pdftotext", pdf, "-"), /Problem 30 · Dijkstra.*Answer 30 · Dijkstra/s);
  assertMatchesTheCli(visitor, pdf);
});

visit("a PDF of any shape, rating or comparison is the program's", async (visitor) => {
  for (const flags of [
    "--shape round --level expert --mazes 6 --per-page 2 --answers --title Ελλάδα",
    "--rings 4 --doors across --mazes 12 --per-page 6 --paper letter --thickness thick --answers",
    "--level easy --rating medium --mazes 4 --dice python",
    "--level kids --compare-with eller,prim",
  ]) {
    await visitor.open(addressOf(`${flags} --seed 7 --mode print`));
    await visitor.page.locator(".footer .chief:not([aria-disabled])").waitFor();
    assertMatchesTheCli(visitor, await visitor.download("Save PDF"));
  }
});

visit("the panel has every setting of a maze, a picture and a page", async (visitor) => {
  const help = turtleMaze("--help");
  const flags = [...help.slice(help.indexOf("Maze:"), help.indexOf("Window:")).matchAll(/^ +--([a-z-]+)/gm)];
  const shown = new Set<string | null>();
  const lookAfter = async (button: string): Promise<void> => {
    await visitor.press(button);
    for (const field of await visitor.page.locator("[data-setting]").all())
      shown.add(await field.getAttribute("data-setting"));
  };
  await visitor.open(addressOf("--outline-text ANNA --mazes 2 --answers --seed 1"));
  await lookAfter("Maze");
  await visitor.button("Picture…").waitFor();
  await lookAfter("Paper");
  await visitor.open("#mode=print");
  for (const button of ["Maze", "Floors: more", "Floors: less", "Round", "Solver"]) await lookAfter(button);
  await visitor.follow("Watch");
  await visitor.press("Network");
  await visitor.isAt(/view=network/);
  await visitor.chooseFile("Open file", { name: "a.csv", mimeType: "text/csv", buffer: Buffer.from("0,0,1\n1,0,1") });
  await visitor.button("Make 1 solid").waitFor();
  assert.deepEqual(
    shown.add("view").add("open").add("solid").add("outline-file"),
    new Set(flags.map(([, word]) => word)),
  );
});

visit("Watch saves the moment on show, and the animation of an example", async (visitor) => {
  await visitor.open("#example=dfs-vs-bfs&width=400&step=20");
  assert.match(readFileSync(await visitor.download("SVG"), "utf8"), /Depth-first.*20 of 120 cells visited/s);
  assert.ok(runCommand("identify", await visitor.download("GIF")).split("\n").length > 100);
});

visitInBothWays("long work shows its progress, and can be canceled", async (visitor) => {
  await visitor.open(addressOf("--cols 150 --rows 150 --seed 1 --mazes 1000 --answers"));
  visitor.page.on(
    "download",
    (download) => download.suggestedFilename().endsWith("pdf") && visitor.errors.push("It was saved."),
  );
  await visitor.press("Save PDF");
  await visitor.page.locator("progress[value]").waitFor();
  await visitor.press("File");
  assert.ok(await visitor.button("Copy picture").isDisabled());
  await visitor.type("Escape");
  const ended = Promise.any(visitor.page.workers().map((worker) => new Promise((end) => worker.once("close", end))));
  await visitor.press("Cancel");
  await ended;
  await visitor.sees("Stopped. Nothing was saved.");
  assert.match(await visitor.download("Maze as SVG"), /maze-1.svg$/);
});

visitInBothWays("a font for another script is chosen from the disk", async (visitor) => {
  const { page } = visitor;
  await visitor.open(addressOf("--level kids --seed 1 --title 迷宫"));
  await visitor.sees('The font has no "迷"');
  await visitor.press("Paper");
  await visitor.press(page.getByText("More settings"));
  await page.getByLabel("Font").setInputFiles(inProject("README.md"));
  await visitor.sees("Cannot use that font");
  await visitor.press("Remove the font");
  await page.getByLabel("Font", { exact: true }).setInputFiles(CHINESE_FONT);
  await visitor.seesThePreview();
  const pdf = await visitor.download("Save PDF");
  assert.match(runCommand("pdftotext", pdf, "-"), /迷宫/);
  assertMatchesTheCli(visitor, pdf, "--font", CHINESE_FONT);
});

visitInBothWays("the link is copied, and never holds a path on a disk", async (visitor) => {
  const address = addressOf("--level kids --seed 1 --mazes 3");
  await visitor.open(address);
  await visitor.press("Copy link");
  await visitor.sees("The link is copied.");
  assert.equal(await visitor.clipboard(), (visitor.site === ONE_FILE ? "turtle-maze:" : visitor.site) + address);
});

visit(
  "the picture is copied",
  async (visitor) => {
    await visitor.open("#mode=print");
    await visitor.seesThePreview();
    await visitor.press("Copy picture");
    await visitor.sees("The picture is copied.");
    const width = await visitor.page.evaluate(async () => {
      const [item] = await navigator.clipboard.read();
      return (await createImageBitmap(await item!.getType("image/png"))).width;
    });
    assert.equal(width, 1200);
  },
  { ...SCREENS.chromebook, permissions: ["clipboard-read", "clipboard-write"] },
  host.trustedAddress,
);

visitInBothWays("where a page may not copy a picture, it shows it to be copied", async (visitor) => {
  await visitor.open("#mode=print");
  await visitor.seesThePreview();
  await visitor.press("Copy picture");
  await visitor.sees(visitor.site === ONE_FILE ? "The picture is copied." : "Right-click the picture");
  if (visitor.site !== ONE_FILE)
    await visitor.page.waitForFunction("document.querySelector('dialog img').naturalWidth === 1200");
});

visit("a title and a seed stay text, and a wrong value keeps the maze", async (visitor) => {
  const { page } = visitor;
  const text = "<img src=x onerror=alert(1)>";
  await visitor.open("#mode=print");
  await visitor.press("Maze");
  await page.getByLabel("Seed").fill(text);
  await visitor.isAt(/seed=%3Cimg/);
  const address = page.url();
  await page.getByLabel("Columns", { exact: true }).fill(text);
  await visitor.type("Enter");
  await visitor.sees(`needs a whole number in plain digits, such as 20, not "${text}"`);
  assert.equal(page.url(), address);
  await visitor.press("Paper");
  await page.getByLabel("Title").pressSequentially(text);
  await visitor.isAt(/title=%3Cimg.*%3E$/);
  await page.reload();
  await visitor.press("Paper");
  assert.equal(await page.getByLabel("Title").inputValue(), text);
  assert.ok(runCommand("pdftotext", await visitor.download("Save PDF"), "-").startsWith(text));
  assert.equal(await page.locator("img[src=x]").count(), 0);
});

visitInBothWays("Save does not go ahead without what was mistyped", async (visitor) => {
  await visitor.open(addressOf("--level kids --seed 1 --mazes 2"));
  await visitor.page.getByLabel("How many mazes", { exact: true }).fill("3o");
  await visitor.press("Save PDF");
  await visitor.sees('not "3o"', "[data-setting=mazes] + .note");
  assert.match(runCommand("pdfinfo", await visitor.download("Save PDF")), /Pages: +2\n/);
});

visit("a file that is being made can be canceled from a lesson", async (visitor) => {
  await visitor.open(addressOf("--cols 150 --rows 150 --seed 1 --mazes 1000"));
  await visitor.press("Save PDF");
  await visitor.page.goto(`${visitor.site}#lesson=5`);
  await visitor.sees("Draw the walls", "article");
  await visitor.press("Cancel");
  await visitor.sees("Stopped. Nothing was saved.");
});

visit("long work shows its warnings and the time left while it can be stopped", async (visitor) => {
  await visitor.open(addressOf("--level expert --wall-color white --width 6000 --seed 1 --mode print"));
  await visitor.press("GIF");
  await visitor.sees(/Saving… \d+ \w+ left\s+⚠ The wall color will hardly show/, ".notice");
  await visitor.press("Cancel");
  await visitor.sees("Nothing was saved");
});

visit("a pasted seed is warned of, and one press makes it plain", async (visitor) => {
  await visitor.open("#mode=print");
  await visitor.press("Maze");
  await visitor.page.getByLabel("Seed", { exact: true }).fill("friday–7");
  await visitor.sees("has a long dash");
  await visitor.press("Use the plain seed");
  await visitor.isAt(/&seed=friday-7&/);
});
