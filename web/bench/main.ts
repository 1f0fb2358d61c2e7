// The page's speed, each figure beside its target or its rival from the same run. `npm run bench -- frames` runs one part.

import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { inProject } from "../bundle/files.ts";
import { SCREENS, launch, serve } from "../tests/browser.ts";

const ROUNDS = 3;
const LARGE = "#shape=square&cols=200&rows=200&builder=backtracker&doors=closed&seed=42&solution=true";
const EXPERT = "#shape=square&level=expert&builder=backtracker&doors=top-bottom&seed=42&mazes=100&answers=true";
/** With another color in each frame, so that the browser has to show it. */
const ONLY_CLEARS = `<!doctype html><canvas></canvas><script>
  const [canvas, [width, height]] = [document.querySelector("canvas"), location.hash.slice(1).split("x")];
  const context = Object.assign(canvas, { width, height }).getContext("2d");
  requestAnimationFrame(function clear(now) {
    context.fillStyle = "rgb(255 255 " + (now % 256) + ")";
    context.fillRect(0, 0, width, height);
    requestAnimationFrame(clear);
  });
</script>`;
const COUNT_FRAMES = `{
  const request = requestAnimationFrame;
  window.framesDrawn = 0;
  window.requestAnimationFrame = (draw) => request((now) => (framesDrawn++, draw(now)));
}`;

const [browser, host] = [await launch(), await serve({ "clears.html": ONLY_CLEARS })];
const system = await browser.newBrowserCDPSession();

function median(numbers: number[]): number {
  return numbers.toSorted((a, b) => a - b)[numbers.length >> 1] ?? NaN;
}

async function inNewPage<T>(work: (page: Page) => Promise<T>): Promise<T> {
  const page = await browser.newPage(SCREENS.chromebook);
  return work(page).finally(() => page.close());
}

async function firstTurtle(page: Page): Promise<{ seconds: number; kilobytes: number }> {
  const session = await page.context().newCDPSession(page);
  let bytes = 0;
  session.on("Network.loadingFinished", ({ encodedDataLength }) => (bytes += encodedDataLength));
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: 40,
    downloadThroughput: 10e6 / 8,
    uploadThroughput: 10e6 / 8,
  });
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.addInitScript(`window.moved = new Promise(function look(tell) {
    document.querySelector("[type=range]")?.value > 0 ? tell(performance.now()) : requestAnimationFrame(() => look(tell));
  })`);
  await page.goto(host.address);
  return { seconds: (await page.evaluate<number>("moved")) / 1000, kilobytes: bytes / 1000 };
}

/** In milliseconds a frame: the processor time of all the browser's processes, and the time that passed. */
async function frameCost(
  page: Page,
  address: string,
  seconds: number,
): Promise<{ work: number; interval: number; canvas: string }> {
  const reading = async (): Promise<[number, number, number]> => {
    const { processInfo } = await system.send("SystemInfo.getProcessInfo");
    const work = processInfo.reduce((sum, { cpuTime }) => sum + cpuTime * 1000, 0);
    return [work, performance.now(), await page.evaluate<number>("framesDrawn")];
  };
  await page.addInitScript(COUNT_FRAMES);
  await page.goto(host.address + address);
  await page.waitForTimeout(1000);
  const before = await reading();
  await page.waitForTimeout(seconds * 1000);
  const after = await reading();
  const perFrame = (kind: 0 | 1): number => (after[kind] - before[kind]) / (after[2] - before[2]);
  const canvas = await page.locator("canvas").evaluate(({ width, height }: HTMLCanvasElement) => `${width}x${height}`);
  return { work: perFrame(0), interval: perFrame(1), canvas };
}

async function secondsToSave(page: Page): Promise<number> {
  await page.goto(host.address + EXPERT);
  await page.getByText("Page 1 of 200").waitFor();
  const began = performance.now();
  await Promise.all([page.waitForEvent("download"), page.getByText("Save PDF").dispatchEvent("click")]);
  return (performance.now() - began) / 1000;
}

function secondsToSaveNatively(): number {
  const [began, file] = [performance.now(), join(tmpdir(), `turtle-maze-${process.pid}.pdf`)];
  execFileSync(inProject("target/release/turtle-maze"), ["save", file, "--link", EXPERT], { stdio: "pipe" });
  const seconds = (performance.now() - began) / 1000;
  rmSync(file);
  return seconds;
}

const PARTS: Record<string, () => Promise<void>> = {
  async start() {
    const runs = [];
    for (let round = 0; round < 5; round++) runs.push(await inNewPage(firstTurtle));
    console.log(`Before the first turtle: ${median(runs.map((run) => run.kilobytes)).toFixed(0)} KB (target 750)`);
    console.log(`It moves after ${runs.map((run) => run.seconds.toFixed(2)).join(", ")} s (target 2)`);
  },
  async frames() {
    for (const [name, address, target] of [
      ["seed 42", "", 1.5],
      ["200×200", LARGE, 2],
    ] as const) {
      for (let round = 0; round < ROUNDS; round++) {
        // An animation takes 20 seconds, so this covers all three of its phases.
        const ours = await inNewPage((page) => frameCost(page, address, 18));
        const rival = await inNewPage((page) => frameCost(page, `clears.html#${ours.canvas}`, 6));
        const told = (kind: "work" | "interval"): string =>
          `${ours[kind].toFixed(1)} against ${rival[kind].toFixed(1)} ms, ${(ours[kind] / rival[kind]).toFixed(2)}×`;
        console.log(
          `A frame of ${name} on ${ours.canvas} (target ${target}×): processor ${told("work")}; from one to the next ${told("interval")}`,
        );
      }
    }
    const paused = await inNewPage((page) => frameCost(page, "#example=tiny", 3));
    console.log(`Paused: ${Number.isFinite(paused.interval) ? "it draws" : "no frame in three seconds"}`);
  },
  async pdf() {
    execFileSync("cargo", ["build", "--quiet", "--release", "--no-default-features"], {
      cwd: inProject(""),
      stdio: "inherit",
    });
    const [ours, native] = [[] as number[], [] as number[]];
    for (let round = 0; round < 5; round++) {
      ours.push(await inNewPage(secondsToSave));
      native.push(secondsToSaveNatively());
    }
    const ratio = (median(ours) / median(native)).toFixed(2);
    console.log(
      `200 Expert pages: ${median(ours).toFixed(2)} against ${median(native).toFixed(2)} s, ${ratio}× (target 4×)`,
    );
  },
};

const wanted = process.argv.slice(2);
for (const [name, part] of Object.entries(PARTS)) if (wanted.length === 0 || wanted.includes(name)) await part();
await browser.close();
host.close();
