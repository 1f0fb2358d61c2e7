// A real `cargo classroom` on loopback, and those who call it with no browser.

import assert from "node:assert/strict";
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { inProject } from "../../bundle/files.ts";
import type { Board } from "../../page/classroom/teacher/board.ts";

export interface Answer {
  status: number;
  headers: Headers;
  bytes: Buffer;
  /** The fields of its JSON, if it is that. */
  said: Record<string, unknown>;
}

export class Caller {
  constructor(
    private readonly classroom: Classroom,
    readonly token: string,
  ) {}

  async ask(method: string, path: string, body?: object, more: Record<string, string> = {}): Promise<Answer> {
    const response = await fetch(`${this.classroom.address}api/${path}`, {
      method,
      headers: { Authorization: `Bearer ${this.token}`, "Content-Type": "application/json", ...more },
      body: JSON.stringify(body),
    });
    const [{ status, headers }, bytes] = [response, Buffer.from(await response.arrayBuffer())];
    const isJson = headers.get("content-type") === "application/json";
    return { status, headers, bytes, said: isJson ? (JSON.parse(String(bytes)) as Answer["said"]) : {} };
  }

  compile(lesson: number, source: string): Promise<Answer> {
    return this.ask("POST", "compile", { lesson, source });
  }

  save(lesson: number, source: string, base?: unknown): Promise<Answer> {
    return this.ask("PUT", `work/${lesson}`, { source, base });
  }

  async saved(lesson: number): Promise<unknown> {
    return (await this.ask("GET", `work/${lesson}`)).said.source;
  }
}

export type Student = Caller & { id: string; word: string };

export class Classroom {
  readonly home = mkdtempSync(join(tmpdir(), "turtle-maze-"));
  readonly folder = join(this.home, "class");
  readonly stranger = new Caller(this, "");
  process: ChildProcess | undefined;
  /** All that it has printed. */
  said = "";
  address = "";
  code = "";
  secret = "";
  environment: Record<string, string> = {};

  get teacher(): Caller {
    return new Caller(this, this.secret);
  }

  /** The ticket that it has printed last. */
  get ticket(): string {
    return [...this.said.matchAll(/#teacher=(\w+)/g)].at(-1)?.[1] ?? "";
  }

  async board(): Promise<Board> {
    return (await this.teacher.ask("GET", "teacher/board")).said as unknown as Board;
  }

  async csv(): Promise<string> {
    return String((await this.teacher.ask("GET", "teacher/marks.csv")).bytes);
  }

  /** The second time, it takes the same port. It throws what the server said, if that ends instead. */
  async start(...flags: string[]): Promise<this> {
    const port = this.address ? new URL(this.address).port : "0";
    const child = spawn("cargo", ["-q", "classroom", "--port", port, "--folder", this.folder, ...flags], {
      cwd: inProject(""),
      env: { ...process.env, TEACHERS_SECRET: "swordfish", ...this.environment },
    });
    [this.process, this.said] = [child, ""];
    await new Promise<void>((listening, ended) => {
      const hear = (text: Buffer): void => void ((this.said += String(text)).includes("Ctrl+C") && listening());
      [child.stdout, child.stderr].forEach((stream) => stream.on("data", hear));
      child.on("close", () => ended(new Error(this.said)));
    });
    const after = (label: string): string => new RegExp(`${label}\\s*(.+)`).exec(this.said)?.[1] ?? "";
    [this.address, this.code] = [after("Students open:"), after("Class code:")];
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

  knock(name: string, more: { code?: string; word?: string } = {}): Promise<Answer> {
    return this.stranger.ask("POST", "join", { code: this.code, name, ...more });
  }

  async join(name: string, word?: string): Promise<Student> {
    const { status, said } = await this.knock(name, { word });
    assert.equal(status, 200, String(said.error));
    return Object.assign(new Caller(this, String(said.token)), { id: String(said.id), word: String(said.word) });
  }

  has(file: string): boolean {
    return existsSync(join(this.folder, file));
  }

  read(file: string): string {
    return readFileSync(join(this.folder, file), "utf8");
  }

  /** As if the student's last message had come three times in seven minutes. */
  async makeStuck(name: string, lesson: number): Promise<void> {
    await this.stop();
    const file = `progress/${name}.json`;
    const progress = JSON.parse(this.read(file)) as Record<number, object>;
    Object.assign(progress[lesson]!, { runs: 3, since: Math.floor(Date.now() / 1000) - 7 * 60 });
    writeFileSync(join(this.folder, file), JSON.stringify(progress));
    await this.start();
  }

  /** The processes that it has started, and theirs. */
  descendants(): number[] {
    return descendantsOf(this.process?.pid);
  }
}

export function descendantsOf(parent: number | undefined): number[] {
  const children = readdirSync("/proc").filter((id) => /^\d+$/.test(id) && statusOf(Number(id), "PPid") === parent);
  return children.map(Number).flatMap((id) => [id, ...descendantsOf(id)]);
}

/** A number that Linux has of a process, if that is still there. */
export function statusOf(id: number | undefined, field: string): number | undefined {
  try {
    const found = new RegExp(`^${field}:\\s*(\\d+)`, "m").exec(readFileSync(`/proc/${id}/status`, "utf8"));
    return found ? Number(found[1]) : undefined;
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

const FOLDERS = readdirSync(inProject("lessons")).filter((name) => /^\d/.test(name));
export const LESSONS = FOLDERS.map((folder) => parseInt(folder));

export function exercise(lesson: number): string {
  return readFileSync(inProject(`lessons/originals/${String(lesson).padStart(2, "0")}.txt`), "utf8");
}

/** With each odd text of `changes` in place of the one before it. */
export function solution(lesson: number, ...changes: string[]): string {
  let text = readFileSync(inProject(`lessons/${FOLDERS[lesson - 1]}/solution.rs`), "utf8");
  for (let place = 0; place < changes.length; place += 2) {
    assert.ok(text.includes(changes[place]!), changes[place]);
    text = text.replace(changes[place]!, () => changes[place + 1]!);
  }
  return text;
}

export async function until(isSo: () => unknown, seconds = 60): Promise<void> {
  for (let tries = 0; !(await isSo()); tries++) {
    assert.ok(tries < 10 * seconds, `Never so: ${String(isSo)}`);
    await new Promise((rested) => setTimeout(rested, 100));
  }
}
