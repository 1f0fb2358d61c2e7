// A short run on Safari's engine, which every browser on an iPad uses.

import assert from "node:assert/strict";
import { execFile, execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { promisify } from "node:util";
import { buildSync } from "esbuild";
import { inProject } from "../../bundle/files.ts";
import { serve } from "../browser.ts";
import { Classroom, exercise, solution, until } from "../classroom/server.ts";
import { LESSONS, pythonFile } from "../python/student.ts";
import { WebKit } from "./driver.ts";

const classroom = await new Classroom().start();
const host = await serve();
const safari = await WebKit.start();
after(async () => {
  host.close();
  await Promise.all([safari.quit(), classroom.remove()]);
});

const RECURSIVE_9 = solution(9, "own_stack(by_recursion, with_stack)", "own_stack(by_recursion, by_recursion)");

async function run(lesson: number, source: string): Promise<void> {
  await safari.open(`${classroom.address}#lesson=${lesson}`);
  await safari.write(source);
  await safari.press("Run");
}

test("Watch carves and solves seed 42, and draws the path in red", async () => {
  await safari.open(host.trustedAddress);
  await safari.sees("The turtle carves");
  await safari.press("More");
  await safari.press("End");
  await safari.sees("This path takes 32 steps");
  const redPixels = await safari.run<number>(`const canvas = document.querySelector("canvas");
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return new Uint32Array(data.buffer).filter((pixel) => pixel === 0xff0000ff).length;`);
  assert.ok(redPixels > 500, String(redPixels));
});

test("all walls are equally thick", async () => {
  await safari.open(`${host.trustedAddress}#example=seed42&step=0`);
  await safari.sees("1 of 120 cells");
  // A line across the uncarved grid meets every wall in its way. The ink of each wall is added up.
  const walls = await safari.run<number[]>(`const canvas = document.querySelector("canvas");
    const { width, height } = canvas;
    const context = canvas.getContext("2d");
    const walls = [];
    for (const line of [context.getImageData(width * 0.52, 0, 1, height), context.getImageData(0, height * 0.43, width, 1)]) {
      let ink = 0;
      for (let index = 0; index < line.data.length; index += 4) {
        const [red, , blue] = line.data.slice(index, index + 3);
        const isNavy = blue - red > 60;
        if (isNavy) ink += (255 - red) / 255;
        else if (ink > 0) walls.push(ink), (ink = 0);
      }
    }
    return walls;`);
  assert.equal(walls.length, 11 + 13, String(walls));
  assert.equal(new Set(walls).size, 1, String(walls));
  const stretch = await safari.run<number[]>(`const canvas = document.querySelector("canvas");
    const { width, height } = canvas.getBoundingClientRect();
    return [width * devicePixelRatio - canvas.width, height * devicePixelRatio - canvas.height];`);
  assert.deepEqual(stretch, [0, 0]);
});

test("Print makes a PDF with its answer page", async () => {
  await safari.open(`${host.trustedAddress}#shape=square&cols=9&rows=9&builder=prim&doors=corners&seed=1&answers=true`);
  // WebDriver cannot take a download, so the file is caught as it leaves the page.
  await safari.run(`HTMLAnchorElement.prototype.click = function () { window.saved = this.href; }`);
  await safari.sees("Page 1");
  await safari.press("Save PDF");
  await safari.sees("is in your downloads");
  const bytes = await safari.run<number[]>(
    "return fetch(saved).then((file) => file.arrayBuffer()).then((bytes) => [...new Uint8Array(bytes)])",
  );
  const text = execFileSync("pdftotext", ["-", "-"], { input: Buffer.from(bytes), encoding: "utf8" });
  assert.match(text, /prim · corners · seed 1[^]*Answer/);
});

test("a student joins, and lessons 8 and 9 fail and pass as they should", async () => {
  await safari.open(classroom.address);
  await safari.type("code", classroom.code);
  await safari.type("name", "Ada");
  assert.equal(await safari.run("return document.querySelectorAll('input[autocorrect=off]').length"), 2);
  await safari.press("Join");
  await safari.press("I have written it down");
  for (const [lesson, source, verdict] of [
    [8, exercise(8), "It opens one wall and stops"],
    [8, solution(8), "✓ Your function carved a perfect maze"],
    [9, RECURSIVE_9, "The call stack is full"],
    [9, solution(9), "✓ The same maze as the recursion's"],
  ] as const) {
    await run(lesson, source);
    await safari.sees(verdict);
  }
  await until(async () => /Ada,8,passed[^]*Ada,9,passed/.test(await classroom.csv()));
});

test("Python's exercises fail and its solutions pass, with no server", async () => {
  // Safari's engine is slow here, so a run of all the lessons has to be asked for.
  const lessons = process.env.ALL_PYTHON_LESSONS ? LESSONS : [8];
  await safari.open(`${host.trustedAddress}#lesson=1&code=python`);
  for (const lesson of lessons) {
    await safari.run("location.hash = arguments[0]", `#lesson=${lesson}&code=python`);
    await safari.sees(`# Lesson ${lesson}:`);
    await safari.press("Run");
    await safari.sees("✗ ");
    await safari.write(pythonFile(lesson, "solution"));
    await safari.press("Run");
    await safari.sees(lesson === 15 ? "That was the last lesson" : "Go on to");
  }
});

test("in a class, Python has no network and no storage, and Stop ends its loop", async () => {
  await classroom.teacher.request("PUT", "teacher/rules", { languages: ["rust", "python"] });
  await safari.open(`${classroom.address}#lesson=1&code=python`);
  await safari.write(`import js
request = js.XMLHttpRequest.new()
request.open("GET", "${classroom.address}api/me", False)
for name, work in [("network", lambda: request.send()), ("storage", lambda: js.indexedDB.open("notes"))]:
    try:
        work()
    except Exception:
        print("no", name, end=", ")
print("origin", js.origin)
while True: pass`);
  await safari.press("Run");
  await safari.sees("no network, no storage, origin null");
  await safari.press("Stop");
  await until(() => safari.isIdle(), 5);
});

test("Stop really ends a loop or a recursion that calls nothing", async () => {
  const slow = "fn slow(n: u32) -> u32 { if n == 0 { 1 } else { slow(n - 1) & slow(n - 1) } } slow(99);";
  for (const endless of ["loop {}", slow]) {
    await run(1, `fn main() { println!("It has {}.", "begun"); ${endless} }`);
    await safari.sees("It has begun.");
    await safari.press("Stop");
    await until(() => safari.isIdle(), 2);
  }
});

test("with the 512 KB stack of Safari's workers, only a recursion that is too deep is reply so", async () => {
  const student = await classroom.join("Bo");
  const program = join(classroom.home, "program.wasm");
  const script = join(classroom.home, "script.js");
  const define = { PROGRAM_FILE: JSON.stringify(program) };
  buildSync({ entryPoints: [inProject("web/tests/webkit/in-jsc.ts")], bundle: true, define, outfile: script });
  for (const [lesson, source, verdict] of [
    [8, solution(8), /carved a perfect maze/],
    [9, solution(9), /it works on 400/],
    [9, RECURSIVE_9, /400, seed 6\).{1,30}The call stack is full/],
  ] as const) {
    writeFileSync(program, (await student.compile(lesson, source)).bytes);
    // A function's frames are largest until the engine has compiled it, and when that happens is a matter of luck.
    for (const flags of [[], ["--useBBQJIT=false", "--useOMGJIT=false"]]) {
      const options = { encoding: "latin1", maxBuffer: 1 << 28 } as const;
      const command = ["--maxPerThreadStackUsage=524288", ...flags, script];
      const { stdout: reply } = await promisify(execFile)("jsc", command, options);
      assert.match(reply.match(/[ -~]{20,}/g)?.join("\n") ?? "", verdict);
    }
  }
});
