// Compares the classroom's speed with bare rustc, on Linux. `npm run bench:classroom -- thirty` runs one part.

import assert from "node:assert/strict";
import { execFile, execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readlinkSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import type { Page } from "playwright-core";
import { inProject } from "../bundle/files.ts";
import { NEWS_INTERVAL_MILLISECONDS } from "../page/classroom/polling.ts";
import type { StudentsQuestion, TeachersQuestion } from "../page/classroom/vote/question.ts";
import { SCREENS, launch } from "../tests/browser.ts";
import {
  type Classroom,
  LESSONS,
  type Student,
  exercise,
  solution,
  processStatus,
  until,
  withClassroom,
} from "../tests/classroom/server.ts";

const REPETITIONS = 5;
let uniqueCount = 0;

function median(numbers: number[]): number {
  return numbers.toSorted((a, b) => a - b)[Math.floor(numbers.length / 2)] ?? NaN;
}

/** Adds a comment to the source, so that no cache has seen it. */
function makeUnique(source: string): string {
  return `${source}// ${uniqueCount++}\n`;
}

function compareTimes(classroomTimes: number[], bareTimes: number[]): string {
  const ours = median(classroomTimes);
  const bare = median(bareTimes);
  return `${ours.toFixed(2)} against ${bare.toFixed(2)} s, ${(ours / bare).toFixed(2)}×`;
}

function milliseconds(seconds: number): string {
  return `${(1000 * seconds).toFixed(0)} ms`;
}

async function measureSeconds(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

function megabytesInUse(processIds: (number | undefined)[]): number {
  let kilobytes = 0;
  for (const id of processIds) kilobytes += processStatus(id, "VmRSS") ?? 0;
  return kilobytes / 1024;
}

/** Returns a function that compiles with the server's own rustc and library, and with only the flags that it needs. */
function bareRustc(classroom: Classroom): (source: string) => Promise<unknown> {
  // The server keeps a file open in the folder of the library that it uses.
  const descriptors = `/proc/${classroom.process?.pid}/fd`;
  const openFiles = readdirSync(descriptors).map((file) => readlinkSync(join(descriptors, file)));
  const readyFile = openFiles.find((path) => /\/library\/\w+\/ready$/.test(path));
  const library = join(dirname(readyFile ?? ""), "library");
  const sysroot = execFileSync("rustc", ["--print", "sysroot"], {
    cwd: inProject(""),
    encoding: "utf8",
  });
  const rustc = join(sysroot.trim(), "bin/rustc");
  const flags = [
    "--edition=2024",
    "--target=wasm32-unknown-unknown",
    `-Ldependency=${library}`,
    `--extern=turtle_maze=${library}/libturtle_maze.rlib`,
  ];
  return (source) => {
    const cwd = mkdtempSync(join(classroom.home, "bare-"));
    writeFileSync(join(cwd, "exercise.rs"), source);
    return promisify(execFile)(rustc, [...flags, "exercise.rs"], { cwd });
  };
}

function joinStudents(classroom: Classroom, count: number): Promise<Student[]> {
  return Promise.all(Array.from({ length: count }, (_, index) => classroom.join(`Student ${index}`)));
}

/** Measures from the click on Run until the verdict is in the page. The time includes saving the text. */
async function secondsToVerdict(page: Page, source: string): Promise<number> {
  await page.locator(".cm-content").press("Control+a");
  await page.keyboard.insertText(source);
  const seconds = await page.evaluate<number>(`new Promise((resolve) => {
    const start = performance.now();
    document.querySelector(".doings .chief").click();
    const check = () => document.querySelector(".result .banner.good") && resolve((performance.now() - start) / 1000);
    setTimeout(() => new MutationObserver(check).observe(document.body, { childList: true, subtree: true }));
  })`);
  // The animation would slow down the bare rustc that is measured next.
  await page.getByRole("button", { name: "Stop" }).click();
  await sleep(500);
  return seconds;
}

async function measureOneRun(classroom: Classroom): Promise<void> {
  const compileBare = bareRustc(classroom);
  const browser = await launch();
  const page = await browser.newPage(SCREENS.chromebook);
  await page.goto(`${classroom.address}#code=${classroom.code}`);
  await page.getByLabel("Your name").fill("Ada");
  await page.keyboard.press("Enter");
  await page.getByText("I have written it down").click();
  for (const lesson of LESSONS) {
    await page.goto(`${classroom.address}#lesson=${lesson}`);
    await page.getByRole("heading", { name: `Lesson ${lesson}:` }).waitFor();
    const classroomTimes = [];
    const bareTimes = [];
    for (let repetition = 0; repetition < REPETITIONS; repetition++) {
      classroomTimes.push(await secondsToVerdict(page, makeUnique(solution(lesson))));
      bareTimes.push(await measureSeconds(() => compileBare(solution(lesson))));
    }
    console.log(`Lesson ${lesson}: ${compareTimes(classroomTimes, bareTimes)} (target 2.5×)`);
  }
  await browser.close();
}

async function measureThirtyAtOnce(classroom: Classroom): Promise<void> {
  const compileBare = bareRustc(classroom);
  const students = await joinStudents(classroom, 30);
  const lessons = students.map((_, index) => LESSONS[index % LESSONS.length]!);
  const pageTimes: number[] = [];
  let peakMegabytes = 0;

  async function sampleMemoryAndPage(): Promise<void> {
    peakMegabytes = Math.max(peakMegabytes, megabytesInUse([classroom.process?.pid, ...classroom.descendants()]));
    pageTimes.push(await measureSeconds(() => fetch(classroom.address).then((page) => page.text())));
  }

  async function pressRun(student: Student, index: number): Promise<void> {
    const lesson = lessons[index]!;
    const { status } = await student.compile(lesson, makeUnique(solution(lesson)));
    assert.equal(status, 200);
  }

  async function compileAllBare(): Promise<void> {
    // The cores share this iterator, so each lesson is compiled by whichever core is free.
    const queue = lessons.values();
    async function workOnOneCore(): Promise<void> {
      for (const lesson of queue) await compileBare(solution(lesson));
    }
    await Promise.all(Array.from({ length: availableParallelism() }, workOnOneCore));
  }

  const classroomTimes = [];
  const bareTimes = [];
  for (let repetition = 0; repetition < REPETITIONS; repetition++) {
    const sampler = setInterval(() => void sampleMemoryAndPage(), 200);
    classroomTimes.push(await measureSeconds(() => Promise.all(students.map(pressRun))));
    clearInterval(sampler);
    bareTimes.push(await measureSeconds(compileAllBare));
  }
  await students[0]!.compile(5, exercise(5));
  const cachedTime = await measureSeconds(() => students[1]!.compile(5, exercise(5)));

  const comparison = compareTimes(classroomTimes, bareTimes);
  console.log(`Thirty at once: ${comparison} (target 1.3×), in ${peakMegabytes.toFixed(0)} MB`);
  console.log(
    `The page meanwhile: ${milliseconds(median(pageTimes))}, and at worst ${milliseconds(Math.max(...pageTimes))}`,
  );
  console.log(`From the cache: ${milliseconds(cachedTime)}`);
}

/** For ten minutes, sixty students save every 3 seconds and run every 45. A third of the runs do not compile. */
async function measureWholeClass(classroom: Classroom): Promise<void> {
  const endTime = Date.now() + 600_000;
  const counts = { saves: 0, errors: 0, lost: 0 };
  const runTimes: number[] = [];

  function expectStatus(response: { status: number }, expected: number): void {
    if (response.status !== expected) counts.errors++;
  }

  async function pressRun(student: Student, lesson: number, source: string, isBroken: boolean): Promise<void> {
    const compile = async (): Promise<void> =>
      expectStatus(await student.compile(lesson, source), isBroken ? 422 : 200);
    runTimes.push(await measureSeconds(compile));
    if (isBroken) return;
    expectStatus(await student.request("POST", "verdict", { lesson, source, passed: true, message: "Right." }), 204);
  }

  async function actAsStudent(student: Student, index: number): Promise<void> {
    const saved = new Map<number, { source: string; version: unknown }>();
    await sleep(50 * index);
    for (let tick = index; Date.now() < endTime; tick++) {
      const lesson = LESSONS[Math.floor(tick / 45) % LESSONS.length]!;
      const isBroken = tick % 45 === 0;
      const source = makeUnique(solution(lesson)) + (isBroken ? "fn broken() -> u8 {}\n" : "");
      const response = await student.save(lesson, source, saved.get(lesson)?.version ?? "");
      saved.set(lesson, { source, version: response.json.version });
      counts.saves++;
      expectStatus(response, 200);
      if (tick % 15 === 0) await pressRun(student, lesson, source, isBroken);
      await sleep(3000);
    }
    for (const [lesson, { source }] of saved) {
      const onDisk = classroom.read(`${String(lesson).padStart(2, "0")}/Student ${index}.rs`);
      if (onDisk !== source) counts.lost++;
    }
  }

  async function actAsTeacher(): Promise<void> {
    const id = classroom.process?.pid;
    for (let tick = 1; Date.now() < endTime; tick++) {
      expectStatus(await classroom.teacher.request("GET", "teacher/board"), 200);
      if (tick % 30 === 0) {
        const openFiles = readdirSync(`/proc/${id}/fd`).length;
        console.log(`Minute ${tick / 30}: ${megabytesInUse([id]).toFixed(0)} MB, ${openFiles} open files`);
      }
      await sleep(2000);
    }
  }

  const students = await joinStudents(classroom, 60);
  await Promise.all([actAsTeacher(), ...students.map(actAsStudent)]);
  await until(() => classroom.descendants().length === 0);
  console.log(`${counts.saves} saves and ${runTimes.length} runs: ${counts.errors} errors, ${counts.lost} files lost`);
  console.log(`A run took ${median(runTimes).toFixed(2)} s, and at worst ${Math.max(...runTimes).toFixed(2)} s`);
  assert.deepEqual([counts.errors, counts.lost], [0, 0]);
}

/** A device that asks for news as the page does, and votes as soon as it has a question. */
class VotingDevice {
  /** For each question that the device has got, this is the time at which it had the picture. */
  readonly arrivals: number[] = [];
  readonly statuses: number[] = [];
  isStopped = false;

  constructor(
    private readonly student: Student,
    private readonly option: number,
  ) {}

  async listen(): Promise<void> {
    let lastId = "";
    await sleep(Math.random() * NEWS_INTERVAL_MILLISECONDS);
    while (!this.isStopped) {
      const question = (await this.student.request("GET", "news")).json.question as StudentsQuestion | null;
      if (question && question.id !== lastId) {
        lastId = question.id;
        assert.ok((await this.student.request("GET", `question/${question.id}`)).json.picture);
        this.arrivals.push(performance.now());
        const vote = (): Promise<{ status: number }> =>
          this.student.request("POST", `question/${question.id}`, { round: 1, answer: [this.option] });
        // Each vote is sent twice at once, as after a double click.
        for (const { status } of await Promise.all([vote(), vote()])) this.statuses.push(status);
      }
      await sleep(NEWS_INTERVAL_MILLISECONDS);
    }
  }
}

/** The teacher asks 200 students from a real browser. The time runs from the click until the last device has the picture. */
async function measureVote(classroom: Classroom): Promise<void> {
  const students = await joinStudents(classroom, 200);
  const devices = students.map((student, index) => new VotingDevice(student, index < 120 ? 0 : 1));
  const browser = await launch();
  const page = await browser.newPage(SCREENS.chromebook);
  const press = (name: string): Promise<void> => page.getByRole("button", { name }).click();
  await page.goto(`${classroom.address}#teacher=${classroom.signInToken}`);
  await page.getByText("200 students").waitFor();
  await page.goto(`${classroom.address}#example=seed42&builder=kruskal&mode=predict`);
  const listening = Promise.all(devices.map((device) => device.listen()));

  const medianTimes = [];
  const lastTimes = [];
  for (let repetition = 0; repetition < REPETITIONS; repetition++) {
    await page.locator(".caption.question").waitFor();
    const start = performance.now();
    await press("Ask the class");
    await until(() => devices.every(({ statuses }) => statuses.length === 2 * (repetition + 1)));
    const times = devices.map(({ arrivals }) => (arrivals[repetition]! - start) / 1000);
    medianTimes.push(median(times));
    lastTimes.push(Math.max(...times));

    await press("Show the votes");
    await press("Show the answer");
    const question = (await classroom.teacher.request("GET", "teacher/question")).json as unknown as TeachersQuestion;
    assert.deepEqual([question.answered, question.tallies], [200, [{ 0: 120, 1: 80 }]]);
    await press("Play the step");
    await page.locator(".caption:not(.question)").waitFor();
    await press("Next question");
  }
  for (const device of devices) device.isStopped = true;
  await listening;
  await browser.close();
  assert.ok(devices.every(({ statuses }) => statuses.every((status) => status === 204)));

  await classroom.stop("SIGKILL");
  await classroom.start();
  const scores = (await classroom.board()).students.map(({ score }) => score.answered);
  assert.deepEqual(scores, Array(200).fill(REPETITIONS));
  console.log(`A question reaches half of 200 students in ${median(medianTimes).toFixed(2)} s`);
  console.log(
    `It reaches the last in ${median(lastTimes).toFixed(2)} s, and at worst ${Math.max(...lastTimes).toFixed(2)} s (target 2 s)`,
  );
  console.log(`${200 * REPETITIONS} votes were each sent twice and counted once, also after kill -9`);
}

const PARTS = { run: measureOneRun, thirty: measureThirtyAtOnce, vote: measureVote, class: measureWholeClass };

const chosenParts = process.argv.slice(2);
for (const [name, measure] of Object.entries(PARTS)) {
  if (chosenParts.length === 0 || chosenParts.includes(name)) await withClassroom(measure);
}
