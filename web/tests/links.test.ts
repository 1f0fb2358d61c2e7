// Addresses, pasted links, and the Back button.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { inProject } from "../bundle/files.ts";
import { type Visitor, addressOf, runCommand, turtleMaze, visit, visitInBothWays } from "./visitor.ts";

const CORNERS = "#v=1&check=0a3f3773&shape=square&cols=12&rows=10&builder=backtracker&doors=corners&seed=42";

async function paste({ page }: Visitor, text: string): Promise<void> {
  await page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, text);
}

visitInBothWays("the address holds the settings, and Back undoes them", async (visitor) => {
  const { page } = visitor;
  await visitor.open();
  await visitor.isAt(/#v=1&check=.*cols=12&rows=10.*seed=42/);
  await visitor.press("Settings");
  await visitor.press("Round");
  await visitor.isAt(/shape=round/);
  await visitor.press("Close settings");
  await page.getByLabel("Seed").clear();
  await page.getByLabel("Seed").pressSequentially("friday", { delay: 40 });
  await visitor.follow("Print");
  await visitor.isAt(/seed=friday&mode=print/);
  await visitor.press("Watch it build");
  await visitor.shows("Carving · seed friday");
  await page.goBack();
  await visitor.seesThePreview();
  for (const heading of ["Carving · seed friday", /Carving · seed 42 · \d+ of 235 cells/, "of 120 cells"]) {
    await page.goBack();
    await visitor.shows(heading);
  }
  await page.goForward();
  await page.reload();
  await visitor.shows("of 235 cells");
});

visitInBothWays("a teacher sends Predict, from this dead end", async (visitor) => {
  await visitor.open(CORNERS);
  await visitor.press("Next dead end");
  await visitor.press("Next dead end");
  await visitor.press("Predict");
  await visitor.sees("?", ".sentence");
  await visitor.isAt(/#v=2&check=0a3f3773&.*&mode=predict&step=\d\d$/);
  const address = visitor.page.url();
  const question = await visitor.page.locator(".sentence").innerText();
  const picture = await visitor.picture();
  await visitor.open(address.slice(address.indexOf("#")));
  assert.deepEqual([await visitor.page.locator(".sentence").innerText(), await visitor.picture()], [question, picture]);
  assert.equal(
    turtleMaze("link", "--link", address, "--site", "https://example.org/"),
    `https://example.org/${new URL(address).hash}`,
  );
});

visitInBothWays("a link is pasted as it came in a mail, or refused with the reason", async (visitor) => {
  const { page } = visitor;
  await visitor.open("#mode=print");
  await visitor.press("Open link");
  await page.getByLabel("Paste the link").fill(`turtle-maze:${CORNERS.slice(0, -1)}`);
  await visitor.press("Open");
  await visitor.sees("The link was changed or cut off", "dialog");
  await page.getByLabel("Paste the link").fill(`> <turtle-maze:${CORNERS.replace("&rows", "\n> &amp;rows")}>.`);
  await visitor.press("Open");
  await visitor.shows("Carving · seed 42");
  assert.equal(new URL(page.url()).hash, CORNERS);
});

visit("every released link opens", async (visitor) => {
  // In that file a command begins with $, and may have a link that is damaged on purpose.
  const answers = readFileSync(inProject("tests/data/released.txt"), "utf8").replace(/^\$.*/gm, "");
  const links = new Set(answers.match(/turtle-maze:#v=\d&check=[\w%&=-]+/g));
  assert.ok(links.size > 50);
  await visitor.open();
  for (const link of links) {
    await paste(visitor, link);
    await visitor.settle();
    if (link.includes("c03e2cc7")) {
      // No such maze exists, on the desktop either.
      await visitor.sees("No maze of 20×20 came out very-easy");
      continue;
    }
    if (link.includes("1a70c858")) {
      // This link opens, but its paper is too narrow for its table, on the desktop too.
      await visitor.sees("a trace sheet has no room to write");
    } else {
      await visitor.page.locator(".control-bar, .print .picture:not(:has(> p))").first().waitFor();
    }
    await visitor.settle();
    // A worksheet takes the first maze that suits it, and the page's address then has that maze's seed, such as 7-90.
    const ignored = link.includes("&sheet=") ? /.*&check=\w+|(?<=seed=7)-\d+/g : /.*&check=|&step=0/g;
    const settings = (address: string): string => address.replace(ignored, "");
    assert.equal(settings(visitor.page.url()), settings(turtleMaze("link", "--link", link)));
    assert.equal(await visitor.page.locator("dialog, .notice.bad").count(), 0, link);
  }
});

visit("a maze that is too large to play gives its picture", async (visitor) => {
  await visitor.open(addressOf("--cols 600 --rows 500 --seed 1 --width 2000"));
  await visitor.sees("600×500 is too large to play");
  assert.match(runCommand("identify", await visitor.download("Save maze.png")), /PNG 2000x/);
});

visit("a damaged address shows no maze", async (visitor) => {
  await visitor.open(CORNERS);
  for (const [address, reason] of [
    [CORNERS.slice(0, -1), "The link was changed or cut off"],
    [CORNERS.slice(0, 30), "it has no size, builder, doors or seed"],
    [CORNERS.replace("v=1", "v=9"), "made by a newer turtle-maze"],
    [`${CORNERS}&mode=pred`, '"pred" is no mode'],
    ["#example=flo", 'there is no example "flo"'],
    ["#%E0%A4%A", "unknown key"],
    [
      "#shape=square&cols=3&rows=3&builder=prim&doors=corners&seed=1&rating=very-hard",
      "No maze of 3×3 came out very-hard",
    ],
  ] as const) {
    await visitor.page.goto(visitor.site + address);
    await visitor.sees(reason, "[role=alert]");
    assert.deepEqual([await visitor.page.locator("canvas").count(), new URL(visitor.page.url()).hash], [0, address]);
  }
});

visit("an error names a setting by its label, and never by its flag", async (visitor) => {
  await visitor.open("#shape=square&cols=5&rows=5&builder=prim&doors=corners&seed=1&race-with=dfs&compare-with=eller");
  await visitor.sees(/A race is run on one maze.*none for “.+”/, "[role=alert]");
  assert.doesNotMatch(await visitor.page.locator(".page [role=alert]").innerText(), /--/);
});

visitInBothWays("a seed that is changed in the address bar or in a pasted link opens on request", async (visitor) => {
  const changed = CORNERS.replace("seed=42", "seed=7");
  await visitor.open(CORNERS);
  await visitor.page.goto(visitor.site + changed);
  await visitor.sees("The link was changed or cut off", "[role=alert]");
  await visitor.press("Open it as it stands");
  await visitor.shows("seed 7");
  await visitor.page.reload();
  await visitor.shows("seed 7");

  await visitor.open("#mode=print");
  await visitor.press("Open link");
  await visitor.page.getByLabel("Paste the link").fill(`turtle-maze:${changed}`);
  await visitor.press("Open");
  await visitor.press("Open it as it stands");
  await visitor.shows("seed 7");
});

visit("a retyped footer is refused at a wrong word, and says how its seed was read", async (visitor) => {
  await visitor.open("#mode=print");
  await visitor.press("Open link");
  const box = visitor.page.getByLabel("Paste the link");
  await box.fill("6cols x 6rows hxe prim top bottom seed: 42.");
  await visitor.press("Open");
  await visitor.sees('Did you mean "hex"?', "dialog");
  await box.fill("6cols x 6rows hex prim top bottom seed: 42.");
  await visitor.press("Open");
  await visitor.isAt(/shape=hex&cols=6&rows=6&builder=prim&doors=top-bottom&seed=42/);
  await visitor.sees('The seed is taken to be "42".');
});

// People have stored addresses like these. If this fails, fix the example.
visit("an example's address keeps its maze", async (visitor) => {
  const rest = "builder=backtracker&doors=closed&seed=7&solution=true";
  for (const [address, ending] of [
    [`#example=floors&${rest}`, "takes 46 steps, and none is shorter. The search visited 63 of 72"],
    [
      `#v=2&check=9f705ccd&example=dimensions&${rest}`,
      "takes 66 steps, and none is shorter. The search visited 74 of 81",
    ],
    [
      "#v=2&check=6ce170df&example=dfs-vs-bfs&shape=square&cols=10&rows=12&builder=backtracker&doors=closed&seed=7&solver=dfs&race-with=bfs&solution=true",
      "takes 22 steps, but the shortest takes 20",
    ],
  ] as const) {
    await visitor.open(address);
    await visitor.type("End");
    await visitor.sees(ending);
  }
});

visit("a look at another tab loses nothing", async (visitor) => {
  await visitor.open("#example=dimensions&step=20");
  await visitor.follow("Print");
  await visitor.follow("Watch");
  await visitor.isAt(/example=dimensions.*step=20$/);
  await visitor.follow("Print");
  await visitor.press("Class set with answers");
  const classSet = visitor.page.url();
  await visitor.follow("Learn");
  await visitor.shows("Carving");
  await visitor.follow("Print");
  assert.equal(visitor.page.url(), classSet);
});

visit("Back never comes to a value that was only typed on the way", async (visitor) => {
  const { page } = visitor;
  await visitor.open("#mode=print");
  await visitor.press("Maze");
  await page.getByLabel("Columns", { exact: true }).selectText();
  await page.keyboard.type("12.5", { delay: 60 });
  await visitor.type("Tab");
  await visitor.isAt(/cols=20/);
  await page.goBack();
  assert.match(page.url(), /cols=20/);
});

visit("a link opens from within a mail filter's address and a signature", async (visitor) => {
  const mail = `https://filter.example/?url=${encodeURIComponent(addressOf("--level kids --seed mail"))}&data=5 Thanks, Ann`;
  await visitor.open();
  await paste(visitor, mail);
  await visitor.isAt(/cols=6&rows=6&.*seed=mail/);
});

visit("the page goes on while the browser refuses new addresses, as Safari does after 100", async (visitor) => {
  await visitor.open(CORNERS);
  await visitor.page.evaluate(`history.pushState = history.replaceState = () => {
    throw new DOMException("Too many", "SecurityError");
  }; 0`);
  await visitor.type("n");
  await visitor.follow("Learn");
  await visitor.sees("Change 42 to 7");
  await visitor.page.evaluate("delete history.pushState; delete history.replaceState");
  await visitor.isAt(/#lesson=start$/);
});
