// What holds for every screen, and what happens when the browser fails.

import assert from "node:assert/strict";
import { readFileSync, readdirSync, statSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { gunzipSync } from "node:zlib";
import { after, test } from "node:test";
import { inProject } from "../bundle/files.ts";
import { SCREENS, serve } from "./browser.ts";
import { checkAccessibility } from "./accessibility.ts";
import { visit } from "./visitor.ts";

/** Each scene has an address, a text to wait for, and keys to press. */
const SCENES: [string, string, ...string[]][] = [
  ["#example=seed42&step=60", "Stack", "s"],
  ["#example=round&mode=predict&step=20", "?", "l"],
  ["#example=floors&mode=walk", "You are at", "?"],
  ["#example=a-star&mode=predict&step=30", "Dijkstra:", "ArrowRight"],
  ["#example=seed42", "Watch a turtle", "e"],
  ["#example=dfs-vs-bfs&step=40", "Queue"],
  ["#example=more-builders&step=40", "Each maze has", "c"],
  ["#example=spiral", "Drawing"],
  ["#mode=print", "wrong turn"],
  [`#shape=square&level=easy&builder=prim&doors=corners&seed=${"w".repeat(60)}&mazes=4`, "Page 1 of 4"],
  ["#lesson=start", "The turtle carves"],
  ["#lesson=3", "The turtle carves"],
  ["#lesson=10", "exercise.rs"],
  ["#lesson=turtle", "Python"],
  ["#v=1", "cut off"],
];

const POLICY = `<meta http-equiv="Content-Security-Policy" content="default-src 'self' data: 'unsafe-inline' 'wasm-unsafe-eval'">`;
const strictHost = await serve({
  "index.html": readFileSync(inProject("target/site/index.html"), "utf8").replace("<head>", `<head>${POLICY}`),
});
after(strictHost.close);

for (const [size, screen] of Object.entries(SCREENS)) {
  visit(
    `on a ${size} nothing is clipped, and axe-core finds nothing serious`,
    async (visitor) => {
      for (const [address, text, ...keys] of SCENES) {
        await visitor.open(address);
        await visitor.sees(text, "main");
        await visitor.type(...keys);
        await checkAccessibility(visitor, address);
      }
      await visitor.open("#example=seed42&step=60");
      for (const menu of ["Examples", "Your turn", "File", "Speed", "More"]) {
        await visitor.press(menu);
        await checkAccessibility(visitor, menu);
        await visitor.type("Escape");
      }
    },
    screen,
  );
}

visit("the keyboard alone prints a class set and runs a lesson", async (visitor) => {
  const { page } = visitor;
  const tabTo = async (name: string): Promise<void> => {
    for (let presses = 0; presses < 80; presses++) {
      await page.keyboard.press("Tab");
      const names = await page.evaluate(() => [document.activeElement?.textContent, document.activeElement?.ariaLabel]);
      if (names.includes(name)) return;
    }
    assert.fail(`Tab never comes to ${name}.`);
  };
  await visitor.open();
  for (const name of ["Print", "Hard", "Class set with answers"]) {
    await tabTo(name);
    await visitor.type("Enter");
  }
  await tabTo("Save PDF");
  await Promise.all([page.waitForEvent("download"), visitor.type(" ")]);
  await tabTo("Learn");
  await visitor.type("Enter");
  await visitor.shows("Carving");
  await tabTo("seed42.rs");
  while (!(await page.locator(".cm-activeLine").innerText()).includes("SEED")) await visitor.type("ArrowDown");
  await visitor.type("End", "ArrowLeft", "Backspace", "Backspace", "7", "Control+Enter", "Escape");
  await visitor.shows("seed 7");
  await tabTo("Pause");
});

visit("with no WebAssembly it says so", async ({ page, site }) => {
  await page.addInitScript("delete globalThis.WebAssembly");
  await page.goto(site);
  await page.getByText("This browser has no WebAssembly").waitFor();
});

visit(
  "with no scripts it says so",
  async ({ page, site }) => {
    await page.goto(site);
    await page.getByText("runs no scripts").waitFor();
  },
  { javaScriptEnabled: false },
);

visit(
  "index.html from a disk points to the one file",
  async ({ page, site }) => {
    await page.goto(`${site}index.html`);
    await page.getByText("open turtle-maze.html").waitFor();
  },
  {},
  pathToFileURL(inProject("target/site/")).href,
);

visit("a page whose own script cannot be fetched says so", async ({ page, site }) => {
  await page.route("**/page-js-*.bin", (route) => route.fulfill({ status: 404 }));
  await page.goto(site);
  await page.getByText("could not be fetched").waitFor();
});

visit(
  "a host whose policy allows only inline scripts and its own files can serve it",
  async (visitor) => {
    await visitor.open();
    await visitor.shows("seed 42");
  },
  {},
  strictHost.address,
);

test("the first turtle waits for no more than 750 KB", () => {
  const first = readdirSync(inProject("target/site")).filter((name) => /^(index\.html$|page-)/.test(name));
  const bytes = first.reduce((sum, name) => sum + statSync(inProject(`target/site/${name}`)).size, 0);
  assert.ok(first.length === 4 && bytes <= 750_000, `${first.join(", ")} have ${bytes} bytes`);
});

visit("with storage refused it says so, and a lesson still runs", async (visitor) => {
  await visitor.page.addInitScript(
    "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('', 'SecurityError') } })",
  );
  await visitor.open("#lesson=2");
  await visitor.sees("does not let the page keep your text");
  await visitor.page
    .locator(".cm-content")
    .fill(readFileSync(inProject("lessons/originals/02.txt"), "utf8").replace("= 42", "= 7"));
  await visitor.press("Run");
  await visitor.sees("✓ Seed 7");
});

visit(
  "a part that could not be fetched is fetched at the next try, and the preview comes by itself",
  async (visitor) => {
    await visitor.open();
    await visitor.page.context().setOffline(true);
    await visitor.follow("Print");
    await visitor.sees("could not be fetched", ".picture");
    await visitor.press("Save PDF");
    await visitor.sees("could not be fetched", ".notice");
    await visitor.page.context().setOffline(false);
    await visitor.seesThePreview();
    assert.match(await visitor.download("Save PDF"), /pdf$/);
  },
);

// Bytes that are not a valid job, or not a valid output, make the Rust on either side panic.
visit(
  "a panic in the worker ends its job with a sentence, and one in the page ends the page with another",
  async (visitor) => {
    const { page } = visitor;
    await visitor.open("#mode=print");
    await visitor.seesThePreview();
    await page.evaluate(`{
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (request) {
      post.call(this, { ...request, job: new Uint8Array() });
      Worker.prototype.postMessage = post;
    };
  }`);
    await visitor.press("Save PDF");
    await visitor.sees("The work stopped before its end");
    assert.match(await visitor.download("Save PDF"), /pdf$/);

    await page.evaluate(`Worker.prototype.postMessage = function () {
    setTimeout(() => this.onmessage({ data: { output: { bytes: new Uint8Array([9]), warnings: [] } } }));
  }`);
    await visitor.press("New maze");
    await visitor.sees("The lab has stopped");
    assert.match(visitor.errors.splice(0).join(), /unreachable/);
  },
);

visit("the golden mazes are the same in WebAssembly", async ({ page }) => {
  const glue = readFileSync(inProject("web/generated/worker.js"), "base64");
  const engine = readFileSync(inProject("web/generated/worker_bg.wasm"), "base64");
  const lines = await page.evaluate<string[]>(`(async () => {
    const worker = await import("data:text/javascript;base64,${glue}");
    await worker.default({ module_or_path: "data:application/wasm;base64,${engine}" });
    return worker.goldenLines();
  })()`);
  const golden = readFileSync(inProject("tests/data/golden-mazes.txt"), "utf8").trim().split("\n").slice(1);
  assert.deepEqual(lines.sort(), golden.sort());
});

test("the site holds no path of the computer that built it", () => {
  for (const name of readdirSync(inProject("target/site"))) {
    const bytes = readFileSync(inProject(`target/site/${name}`));
    const content = name.endsWith(".bin") ? gunzipSync(bytes) : bytes;
    for (const path of [inProject(""), `${process.env.HOME}/.`])
      assert.ok(!content.includes(path), `${name} holds ${path}`);
  }
});
