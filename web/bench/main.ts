// Measures the page against its targets. `npm run bench -- start`, `frames` or `python` runs one part.

import type { Page } from "playwright-core";
import { SCREENS, launch, serve } from "../tests/browser.ts";
import { LESSONS, goToPython, pythonFile, runPython, writePython } from "../tests/python/student.ts";

const RUNS = 3;
/** Chromium slows its processor by this factor, to stand in for a school's Chromebook. */
const SLOWDOWN = 4;
const BYTES_PER_SECOND = 10_000_000 / 8;
/** An animation takes 20 seconds, so this covers all three of its phases. */
const PLAY_SECONDS = 18;
/** A student reads or types between two runs, and the next sandbox starts meanwhile. */
const PAUSE_BEFORE_RUN_MILLISECONDS = 1500;
const LARGE_MAZE = "#shape=square&cols=200&rows=200&builder=backtracker&doors=closed&seed=42&solution=true";

const ANIMATIONS = [
  { name: "Seed 42", address: "", slowdown: 1, target: 60 },
  { name: `Seed 42, slowed ${SLOWDOWN}×`, address: "", slowdown: SLOWDOWN, target: 60 },
  { name: "200×200", address: LARGE_MAZE, slowdown: 1, target: 30 },
];

/** This script makes `firstStep` a promise of the time at which the timeline leaves its start. */
const WATCH_FIRST_STEP = `window.firstStep = new Promise(function check(resolve) {
  if (document.querySelector("[type=range]")?.value > 0) resolve(performance.now());
  else requestAnimationFrame(() => check(resolve));
})`;

/** This script notes the time of each frame in `frameTimes`. Several callbacks of one frame get the same time. */
const RECORD_FRAMES = `{
  const request = requestAnimationFrame;
  window.frameTimes = new Set();
  window.requestAnimationFrame = (draw) => request((now) => {
    frameTimes.add(now);
    draw(now);
  });
}`;

const browser = await launch();
const host = await serve();

async function inNewPage<T>(slowdown: number, measure: (page: Page) => Promise<T>): Promise<T> {
  const page = await browser.newPage(SCREENS.chromebook);
  try {
    const devTools = await page.context().newCDPSession(page);
    await devTools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
    return await measure(page);
  } finally {
    await page.close();
  }
}

async function measureFirstTurtle(page: Page): Promise<string> {
  const devTools = await page.context().newCDPSession(page);
  let bytes = 0;
  devTools.on("Network.loadingFinished", ({ encodedDataLength }) => (bytes += encodedDataLength));
  await devTools.send("Network.enable");
  await devTools.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: 40,
    downloadThroughput: BYTES_PER_SECOND,
    uploadThroughput: BYTES_PER_SECOND,
  });
  await page.addInitScript(WATCH_FIRST_STEP);
  await page.goto(host.address);
  const milliseconds = await page.evaluate<number>("firstStep");
  return `${(milliseconds / 1000).toFixed(2)} s (target 2), ${(bytes / 1000).toFixed(0)} KB (target 750)`;
}

async function measureFrames(page: Page, address: string): Promise<string> {
  await page.addInitScript(RECORD_FRAMES);
  await page.goto(host.address + address);
  await page.locator("canvas").waitFor();
  await page.waitForTimeout(1000);
  const start = await page.evaluate<number>("performance.now()");
  await page.waitForTimeout(PLAY_SECONDS * 1000);
  const times = await page.evaluate<number[]>("[...frameTimes]");

  const framesInSecond: number[] = [];
  for (let second = 0; second < PLAY_SECONDS; second++) {
    framesInSecond.push(times.filter((time) => Math.floor((time - start) / 1000) === second).length);
  }
  const mean = framesInSecond.reduce((sum, frames) => sum + frames) / PLAY_SECONDS;
  return `${mean.toFixed(1)} frames a second, and ${Math.min(...framesInSecond)} in the slowest second`;
}

/** Times each solution from the press of Run to its verdict, and prints the median of its runs. */
async function measurePython(page: Page): Promise<void> {
  const startedAt = Date.now();
  await page.goto(`${host.address}#lesson=start&code=python`);
  await page.locator(".result .lab").waitFor();
  console.log(`Python's first picture, with no limit on the network: ${(Date.now() - startedAt) / 1000} s`);
  for (const lesson of LESSONS) {
    await goToPython({ page }, lesson);
    await writePython({ page }, pythonFile(lesson, "solution"));
    const times = [];
    for (let run = 0; run < RUNS; run++) {
      await page.waitForTimeout(PAUSE_BEFORE_RUN_MILLISECONDS);
      const pressedAt = Date.now();
      const { verdict } = await runPython({ page });
      times.push((Date.now() - pressedAt) / 1000);
      if (!verdict.startsWith("✓")) throw new Error(verdict);
    }
    const median = times.sort((a, b) => a - b)[Math.floor(RUNS / 2)]!;
    console.log(`Lesson ${lesson} in Python: ${median.toFixed(2)} s (target ${lesson === 9 ? 5 : 1})`);
  }
}

const parts = process.argv.length > 2 ? process.argv.slice(2) : ["start", "frames", "python"];
if (parts.includes("start")) {
  for (let run = 0; run < RUNS; run++) {
    console.log(`The first turtle: ${await inNewPage(SLOWDOWN, measureFirstTurtle)}`);
  }
}
if (parts.includes("frames")) {
  for (const { name, address, slowdown, target } of ANIMATIONS) {
    for (let run = 0; run < RUNS; run++) {
      const result = await inNewPage(slowdown, (page) => measureFrames(page, address));
      console.log(`${name}: ${result} (target ${target})`);
    }
  }
}
if (parts.includes("python")) await inNewPage(1, measurePython);
await browser.close();
host.close();
