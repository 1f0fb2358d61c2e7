// Starts a real `cargo classroom` on loopback, and sends requests to it with no browser.

import assert from "node:assert/strict";
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { inProject } from "../../bundle/files.ts";
import type { LessonId } from "../../page/learn/lesson.ts";
import type { Board } from "../../page/classroom/teacher/board.ts";

export interface ApiResponse {
  status: number;
  headers: Headers;
  bytes: Buffer;
  /** This is empty if the body is not JSON. */
  json: Record<string, unknown>;
}

export class Client {
  constructor(
    private readonly classroom: Classroom,
    readonly token: string,
  ) {}

  async request(method: string, path: string, body?: object, extraHeaders = {}): Promise<ApiResponse> {
    const response = await fetch(`${this.classroom.address}api/${path}`, {
      method,
      headers: { Authorization: `Bearer ${this.token}`, "Content-Type": "application/json", ...extraHeaders },
      body: JSON.stringify(body),
    });
    const { status, headers } = response;
    const bytes = Buffer.from(await response.arrayBuffer());
    const isJson = headers.get("content-type") === "application/json";
    return { status, headers, bytes, json: isJson ? (JSON.parse(String(bytes)) as ApiResponse["json"]) : {} };
  }

  compile(lesson: LessonId, source: string): Promise<ApiResponse> {
    return this.request("POST", "compile", { lesson, source });
  }

  save(lesson: LessonId, source: string, baseVersion?: unknown): Promise<ApiResponse> {
    return this.request("PUT", `work/${lesson}`, { source, base: baseVersion });
  }

  async savedSource(lesson: LessonId): Promise<unknown> {
    return (await this.request("GET", `work/${lesson}`)).json.source;
  }
}

export type Student = Client & { id: string; password: string };

export class Classroom {
  /** This temporary folder holds the class's folder, and any other files that a test needs. */
  readonly home = mkdtempSync(join(tmpdir(), "turtle-maze-"));
  readonly folder = join(this.home, "class");
  readonly anonymous = new Client(this, "");
  process: ChildProcess | undefined;
  /** Everything that the server has printed since it last started. */
  output = "";
  address = "";
  code = "";
  secret = "";
  environment: Record<string, string> = {};

  get teacher(): Client {
    return new Client(this, this.secret);
  }

  /** The token in the newest sign-in link that the server has printed. */
  get signInToken(): string {
    return [...this.output.matchAll(/#teacher=(\w+)/g)].at(-1)?.[1] ?? "";
  }

  async board(): Promise<Board> {
    return (await this.teacher.request("GET", "teacher/board")).json as unknown as Board;
  }

  async csv(): Promise<string> {
    return String((await this.teacher.request("GET", "teacher/marks.csv")).bytes);
  }

  /** A restart uses the same port. If the server ends instead of listening, this throws its output. */
  async start(...flags: string[]): Promise<this> {
    const port = this.address ? new URL(this.address).port : "0";
    const child = spawn("cargo", ["-q", "classroom", "--port", port, "--folder", this.folder, ...flags], {
      cwd: inProject(""),
      env: { ...process.env, TEACHERS_SECRET: "swordfish", ...this.environment },
    });
    this.process = child;
    this.output = "";
    await new Promise<void>((resolve, reject) => {
      const onOutput = (text: Buffer): void => {
        this.output += String(text);
        if (this.output.includes("Ctrl+C")) resolve();
      };
      child.stdout.on("data", onOutput);
      child.stderr.on("data", onOutput);
      child.on("close", () => reject(new Error(this.output)));
    });
    const printedAfter = (label: string): string => new RegExp(`${label}\\s*(.+)`).exec(this.output)?.[1] ?? "";
    this.address = printedAfter("Students open:");
    this.code = printedAfter("Class code:");
    this.secret = (JSON.parse(this.read("class.json")) as { secret: string }).secret;
    return this;
  }

  async stop(signal: NodeJS.Signals = "SIGTERM"): Promise<void> {
    if (this.process?.kill(signal)) await once(this.process, "close");
  }

  async remove(): Promise<void> {
    await this.stop();
    rmSync(this.home, { recursive: true });
  }

  tryToJoin(name: string, password?: string, code = this.code): Promise<ApiResponse> {
    return this.anonymous.request("POST", "join", { code, name, word: password });
  }

  async join(name: string, password?: string): Promise<Student> {
    const { status, json } = await this.tryToJoin(name, password);
    assert.equal(status, 200, String(json.error));
    return Object.assign(new Client(this, String(json.token)), { id: String(json.id), password: String(json.word) });
  }

  has(file: string): boolean {
    return existsSync(join(this.folder, file));
  }

  read(file: string): string {
    return readFileSync(join(this.folder, file), "utf8");
  }

  /** Edits the student's progress as if their last fault had come three times in seven minutes. */
  async makeStuck(name: string, lesson: number): Promise<void> {
    await this.stop();
    const file = `progress/${name}.json`;
    const progress = JSON.parse(this.read(file)) as Record<number, object>;
    Object.assign(progress[lesson]!, { runs: 3, since: Math.floor(Date.now() / 1000) - 7 * 60 });
    writeFileSync(join(this.folder, file), JSON.stringify(progress));
    await this.start();
  }

  /** Returns the ids of the processes that the server has started, and of those that they have started. */
  descendants(): number[] {
    return descendantsOf(this.process?.pid);
  }
}

export function descendantsOf(parent: number | undefined): number[] {
  const descendants = [];
  for (const id of readdirSync("/proc").map(Number).filter(Number.isInteger)) {
    if (processStatus(id, "PPid") === parent) descendants.push(id, ...descendantsOf(id));
  }
  return descendants;
}

/** Reads a number from Linux's /proc/ID/status. Returns undefined if the process has ended. */
export function processStatus(id: number | undefined, field: string): number | undefined {
  try {
    const match = new RegExp(`^${field}:\\s*(\\d+)`, "m").exec(readFileSync(`/proc/${id}/status`, "utf8"));
    return match ? Number(match[1]) : undefined;
  } catch {
    return undefined;
  }
}

export async function withClassroom(work: (classroom: Classroom) => Promise<void>): Promise<void> {
  const classroom = new Classroom();
  try {
    await work(await classroom.start());
  } finally {
    await classroom.remove();
  }
}

const LESSON_FOLDERS = readdirSync(inProject("lessons")).filter((name) => /^\d/.test(name));
export const LESSONS = LESSON_FOLDERS.map((folder) => parseInt(folder));

export function exercise(lesson: number): string {
  return readFileSync(inProject(`lessons/originals/${String(lesson).padStart(2, "0")}.txt`), "utf8");
}

/** Returns the lesson's solution, with the first `original` replaced if one is given. */
export function solution(lesson: number, original = "", replacement = ""): string {
  const text = readFileSync(inProject(`lessons/${LESSON_FOLDERS[lesson - 1]}/solution.rs`), "utf8");
  assert.ok(text.includes(original), original);
  // Passing a function keeps `replace` from giving a meaning to `$` in the replacement.
  return text.replace(original, () => replacement);
}

export async function until(condition: () => unknown, seconds = 60): Promise<void> {
  for (let tenths = 0; !(await condition()); tenths++) {
    assert.ok(tenths < 10 * seconds, `This never became true: ${String(condition)}`);
    await sleep(100);
  }
}
