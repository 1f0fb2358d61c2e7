// The classroom's speed against bare rustc in the same run, on Linux. `npm run bench:classroom -- thirty` runs one part.

import assert from "node:assert/strict";
import { execFile, execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readlinkSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { dirname, join } from "node:path";
import { setTimeout as rest } from "node:timers/promises";
import { promisify } from "node:util";
import type { Page } from "playwright-core";
import { inProject } from "../bundle/files.ts";
import { SCREENS, launch } from "../tests/browser.ts";
import { Classroom, LESSONS, type Student, exercise, solution, statusOf, until } from "../tests/classroom/server.ts";

const ROUNDS = 5;
let texts = 0;

const median = (numbers: number[]): number => numbers.toSorted((a, b) => a - b)[numbers.length >> 1] ?? NaN;
/** No cache has seen it. */
const fresh = (source: string): string => `${source}// ${texts++}\n`;
const times = (ours: number, bare: number): string =>
  `${ours.toFixed(2)} against ${bare.toFixed(2)} s, ${(ours / bare).toFixed(2)}×`;

async function seconds(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

/** The server's own rustc and library, with no flag but those that it takes to compile at all. */
function bareRustc(classroom: Classroom): (source: string) => Promise<unknown> {
  const open = `/proc/${classroom.process?.pid}/fd`;
  const ready = readdirSync(open)
    .map((file) => readlinkSync(join(open, file)))
    .find((path) => /\/library\/\w+\/ready$/.test(path));
  const library = join(dirname(ready ?? ""), "library");
  const rustc =
    execFileSync("cargo", ["site", "rustc", "--print", "sysroot"], { cwd: inProject(""), encoding: "utf8" }).trim() +
    "/bin/rustc";
  const flags = ["--edition=2024", "--target=wasm32-unknown-unknown", `-Ldependency=${library}`];
  return (source) => {
    const cwd = mkdtempSync(join(classroom.home, "bare-"));
    writeFileSync(join(cwd, "exercise.rs"), source);
    return promisify(execFile)(
      rustc,
      [...flags, `--extern=turtle_maze=${library}/libturtle_maze.rlib`, "exercise.rs"],
      { cwd },
    );
  };
}

function megabytes(processes: (number | undefined)[]): number {
  return processes.reduce<number>((sum, id) => sum + (statusOf(id, "VmRSS") ?? 0), 0) / 1024;
}

/** From the click until the verdict is in the page. The text is not yet saved. */
async function secondsToVerdict(page: Page, source: string): Promise<number> {
  await page.locator(".cm-content").press("Control+a");
  await page.keyboard.insertText(source);
  const seconds = await page.evaluate<number>(`new Promise((tell) => {
    const start = performance.now();
    document.querySelector(".doings .chief").click();
    const look = () => document.querySelector(".result .banner.good") && tell((performance.now() - start) / 1000);
    setTimeout(() => new MutationObserver(look).observe(document.body, { childList: true, subtree: true }));
  })`);
  // Else the animation would slow the rival down.
  await page.getByRole("button", { name: "Stop" }).click();
  await rest(500);
  return seconds;
}

const PARTS: Record<string, (classroom: Classroom) => Promise<void>> = {
  async run(classroom) {
    const [browser, bare] = [await launch(), bareRustc(classroom)];
    const page = await browser.newPage(SCREENS.chromebook);
    await page.goto(`${classroom.address}#code=${classroom.code}`);
    await page.getByLabel("Your name").fill("Ada");
    await page.keyboard.press("Enter");
    await page.getByText("I have written it down").click();
    for (const lesson of LESSONS) {
      await page.goto(`${classroom.address}#lesson=${lesson}`);
      await page.getByRole("heading", { name: `Lesson ${lesson}:` }).waitFor();
      const [ours, theirs] = [[], []] as [number[], number[]];
      for (let round = 0; round < ROUNDS; round++) {
        ours.push(await secondsToVerdict(page, fresh(solution(lesson))));
        theirs.push(await seconds(() => bare(solution(lesson))));
      }
      console.log(`Lesson ${lesson}: ${times(median(ours), median(theirs))} (target 2.5×)`);
    }
    await browser.close();
  },

  async thirty(classroom) {
    const bare = bareRustc(classroom);
    const students = await Promise.all(Array.from({ length: 30 }, (_, number) => classroom.join(`Student ${number}`)));
    const lessonOf = (place: number): number => LESSONS[place % LESSONS.length]!;
    const [ours, theirs, waits] = [[], [], []] as [number[], number[], number[]];
    let peak = 0;
    for (let round = 0; round < ROUNDS; round++) {
      const watch = setInterval(() => {
        peak = Math.max(peak, megabytes([classroom.process?.pid, ...classroom.descendants()]));
        void seconds(() => fetch(classroom.address).then((page) => page.text())).then((wait) => waits.push(wait));
      }, 200);
      const press = async (student: Student, place: number): Promise<void> =>
        assert.equal((await student.compile(lessonOf(place), fresh(solution(lessonOf(place))))).status, 200);
      ours.push(await seconds(() => Promise.all(students.map(press))));
      clearInterval(watch);
      const places = students.keys();
      const oneCore = async (): Promise<void> => {
        for (const place of places) await bare(solution(lessonOf(place)));
      };
      theirs.push(await seconds(() => Promise.all(Array.from({ length: availableParallelism() }, oneCore))));
    }
    const cached = await seconds(() => students[0]!.compile(5, exercise(5))).then(() =>
      seconds(() => students[1]!.compile(5, exercise(5))),
    );
    console.log(
      `Thirty at once: ${times(median(ours), median(theirs))} (target 1.3×), in ${peak.toFixed(0)} MB`,
    );
    console.log(
      `The page meanwhile: ${(1000 * median(waits)).toFixed(0)} ms, and at worst ${(1000 * Math.max(...waits)).toFixed(0)} ms`,
    );
    console.log(`From the cache: ${(1000 * cached).toFixed(0)} ms`);
  },

  /** Each student saves every three seconds and runs every 45, a third of the time with an error. */
  async class(classroom) {
    const [end, counts, runs] = [Date.now() + 600_000, { saves: 0, errors: 0, lost: 0 }, [] as number[]];
    const attend = async (student: Student, number: number): Promise<void> => {
      const saved = new Map<number, { source: string; version: unknown }>();
      await rest(50 * number);
      for (let beat = number; Date.now() < end; beat++, await rest(3000)) {
        const [lesson, isBroken] = [LESSONS[Math.floor(beat / 45) % LESSONS.length]!, beat % 45 === 0];
        const source = fresh(solution(lesson)) + (isBroken ? "fn broken() -> u8 {}\n" : "");
        const { status, said } = await student.save(lesson, source, saved.get(lesson)?.version ?? "");
        saved.set(lesson, { source, version: said.version });
        counts.saves++;
        counts.errors += Number(status !== 200);
        if (beat % 15 > 0) continue;
        const expect = (wanted: number) => (answer: { status: number }) =>
          (counts.errors += Number(answer.status !== wanted));
        runs.push(await seconds(() => student.compile(lesson, source).then(expect(isBroken ? 422 : 200))));
        if (!isBroken)
          await student.ask("POST", "verdict", { lesson, source, passed: true, message: "Right." }).then(expect(204));
      }
      for (const [lesson, { source }] of saved) {
        const kept = classroom.read(`${String(lesson).padStart(2, "0")}/Student ${number}.rs`);
        counts.lost += Number(kept !== source);
      }
    };
    const teach = async (): Promise<void> => {
      for (let beat = 1; Date.now() < end; beat++, await rest(2000)) {
        counts.errors += Number((await classroom.teacher.ask("GET", "teacher/board")).status !== 200);
        const [id, minute] = [classroom.process?.pid, beat / 30];
        if (Number.isInteger(minute))
          console.log(
            `Minute ${minute}: ${megabytes([id]).toFixed(0)} MB, ${readdirSync(`/proc/${id}/fd`).length} open files`,
          );
      }
    };
    const students = await Promise.all(Array.from({ length: 60 }, (_, number) => classroom.join(`Student ${number}`)));
    await Promise.all([teach(), ...students.map(attend)]);
    await until(() => classroom.descendants().length === 0);
    console.log(`${counts.saves} saves and ${runs.length} runs: ${counts.errors} errors, ${counts.lost} files lost`);
    console.log(`A run took ${median(runs).toFixed(2)} s, and at worst ${Math.max(...runs).toFixed(2)} s`);
    assert.deepEqual([counts.errors, counts.lost], [0, 0]);
  },
};

const wanted = process.argv.slice(2);
for (const [name, part] of Object.entries(PARTS)) {
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  const classroom = await new Classroom().start();
  await part(classroom).finally(() => classroom.remove());
}
