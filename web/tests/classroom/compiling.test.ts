// What the compiler may tell a student, and what a student may do to the compiler.

import assert from "node:assert/strict";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { inProject } from "../../bundle/files.ts";
import type { Complaint } from "../../page/classroom/server.ts";
import { type Answer, Classroom, exercise, solution, statusOf, until } from "./server.ts";

const classroom = await new Classroom().start();
after(() => classroom.remove());
const ada = await classroom.join("Ada");
const ENDLESS = "#![allow(long_running_const_eval)]\nconst X: u8 = loop {};\nfn main() { let _x = X; }";

const errorsIn = ({ said }: Answer): Complaint[] => said.errors as Complaint[];
/** A new process is a copy of the server until it has become rustc, which alone starts a thread. */
const compilerBegun = async (): Promise<number> => {
  const compiler = (): number | undefined => classroom.descendants().find((id) => (statusOf(id, "Threads") ?? 0) > 1);
  await until(compiler);
  return compiler()!;
};

test("a program comes back as WebAssembly, packed or not, is saved, and never runs on the server", async () => {
  const mark = join(classroom.home, "mark");
  const source = solution(5, "fn main() {", `fn main() { std::fs::write(${JSON.stringify(mark)}, "").ok();`);
  const packed = await ada.compile(5, source);
  const plain = await ada.ask("POST", "compile", { lesson: 5, source }, { "Accept-Encoding": "identity" });
  assert.deepEqual(
    [packed.status, WebAssembly.validate(new Uint8Array(packed.bytes)), plain.bytes],
    [200, true, packed.bytes],
  );
  assert.deepEqual([packed.headers.get("content-encoding"), plain.headers.get("content-encoding")], ["gzip", null]);
  assert.deepEqual([classroom.read("05/Ada.rs"), existsSync(mark)], [source, false]);
});

test("an error has its place, rustc's text and advice, and shows nothing that we have added", async () => {
  const cases: [source: string, line: number | undefined, advice: RegExp][] = [
    [solution(1, "monty.penup();", "monty.penup()"), 18, /semicolon/],
    [solution(1, "monty.penup();", "# pen up"), 18, /begins with \/\//],
    [solution(1, '"navy"', "“navy”"), 10, /not Rust/],
    [solution(1, "monty.penup();", "if true {"), 21, /never closed/],
    [solution(1, "monty.penup();", 'println!("{}", vec![1]);'), 18, /Try \{:\?\}/],
    [solution(1, "monty.penup();", "unsafe {}"), 18, /no unsafe/],
    [solution(1, "fn main", "fn mian"), 21, /fn main/],
    [`${solution(1)}fn`, 22, /^$/],
    [solution(5, "x + size", "x + 25"), 17, /25\.0/],
    [solution(8, "carve(maze, dice, next)", "carve(&mut maze, dice, next)"), 16, /bare name/],
    ["", undefined, /fn main/],
  ];
  for (const [source, line, advice] of cases) {
    const answer = await ada.compile(1, source);
    const [first] = errorsIn(answer);
    assert.deepEqual([answer.status, first?.span?.line], [422, line], String(answer.bytes));
    assert.match(first?.advice ?? "", advice, String(answer.bytes));
    assert.match(first?.rendered ?? "", /^error/);
    assert.doesNotMatch(String(answer.bytes), /extern crate|cfg\(any/);
  }
});

test("a file as Windows saves it compiles, and a variable named path is fine", async () => {
  const source = solution(10, "fn main() {", 'fn main() { // include_str!("x") and mod x;\n let env = 1; dbg!(env);');
  assert.equal((await ada.compile(10, `\ufeff${source.replaceAll("\n", "\r\n")}`)).status, 200);
});

test("what could read the server's files or environment is refused before it is compiled", async () => {
  const secret = JSON.stringify(join(classroom.home, "secret"));
  writeFileSync(JSON.parse(secret) as string, "swordfish");
  for (const reading of [
    `compile_error!(include_str!(${secret}));`,
    `#[path = ${secret}] mod a;`,
    'compile_error!(env!("TEACHERS_SECRET"));',
    `macro_rules! m { ($a:ident) => { $a!(${secret}); } } m!(include);`,
    `#[link(name = ${secret})] unsafe extern "C" {}`,
  ]) {
    for (const caller of [
      ada.compile(1, `${reading} fn main() {}`),
      classroom.teacher.ask("POST", "teacher/compile", { lesson: 1, source: reading }),
    ]) {
      const answer = await caller;
      assert.deepEqual([answer.status, errorsIn(answer)[0]?.rendered], [422, ""]);
      assert.match(String(answer.said.error), /line 1: the classroom does not allow/);
    }
  }
  const garbled = await ada.compile(1, `compile_error!(include_str！(${secret})); fn main() {}`);
  assert.match(String(garbled.said.error), /unknown start of token/);
  assert.doesNotMatch(String(garbled.bytes), /swordfish|withheld/);
});

test("no program and no error names a folder of the teacher's", async () => {
  const answers = [
    await ada.compile(5, solution(5, "fn main() {", 'fn main() { println!("{}", file!()); vec![1].remove(0);')),
    await ada.compile(5, solution(5, "maze.has_wall(row, col, Side::Top)", "maze.has_wall(row)")),
    await ada.compile(
      5,
      "fn main() { let a: Vec<u8> = [1.0].into_iter().collect(); turtle_maze::Turtle::new().forward(a); }",
    ),
    await ada.compile(5, "extern crate postcard; fn main() {}"),
  ];
  assert.deepEqual(
    answers.map(({ status }) => status),
    [200, 422, 422, 422],
  );
  for (const folder of [inProject(""), `${homedir()}/`, "turtle-maze-compile-", ".rustup"])
    assert.deepEqual(
      answers.map(({ bytes }) => bytes.includes(folder)),
      [false, false, false, false],
      folder,
    );
});

test("a program that is too large is refused, and a compile that takes too much memory is ended", async () => {
  const withArray = (length: string): Promise<Answer> =>
    ada.compile(0, `static A: [u8; ${length}] = [1; ${length}];\nfn main() { dbg!(A[std::env::args().len()]); }`);
  assert.match(String((await withArray("9 << 20")).said.error), /larger than the limit of 8 MiB/);
  assert.match(String((await withArray("1 << 30")).said.error), /768 MiB of memory/);
  await until(() => classroom.descendants().length === 0);
});

test("no file raises an alarm on the board", async () => {
  for (const kind of ["proc-macro", "lib", "cdylib"])
    assert.equal((await ada.compile(2, `#![crate_type = "${kind}"]\n${solution(2)}`)).status, 200, kind);
  assert.equal((await classroom.board()).trouble, null);
});

test("a compile error leaves the board when the next run begins, even if that gives no verdict", async () => {
  const lastMessage = async (): Promise<unknown> =>
    (await classroom.board()).students.find(({ name }) => name === "Ada")?.lessons[2]?.last?.message;
  await ada.compile(2, "fn main() {");
  assert.match(String(await lastMessage()), /^Does not compile/);
  await ada.compile(2, "fn main() { loop {} }");
  assert.deepEqual([await lastMessage(), (await classroom.board()).faults], [undefined, []]);
});

test("an endless compile has a bare environment and an empty folder, holds up nobody else, and is ended", async () => {
  const [endless, bo] = [ada.compile(0, ENDLESS), await classroom.join("Bo")];
  const rustc = await compilerBegun();
  assert.doesNotMatch(readFileSync(`/proc/${rustc}/environ`, "utf8"), /swordfish|HOME=|\bPATH=/);
  assert.ok(existsSync(`/proc/${rustc}/cwd/sketch.rs`) && !existsSync(`/proc/${rustc}/cwd/Cargo.toml`));
  assert.equal((await ada.compile(2, exercise(2))).status, 429);
  assert.equal((await bo.compile(2, exercise(2))).status, 200);
  assert.ok(statusOf(rustc, "Pid"));
  const { status, said } = await endless;
  assert.deepEqual([status, said.notChecked], [503, true]);
  assert.match(String(said.error), /limit of 20 seconds/);
  await until(() => !statusOf(rustc, "VmRSS"));
});

test("a compile ends when its student hangs up, and a second one of a source needs no compiler", async () => {
  const hangingUp = new AbortController();
  const headers = { Authorization: `Bearer ${ada.token}`, "Content-Type": "application/json" };
  const request = {
    method: "POST",
    headers,
    body: JSON.stringify({ lesson: 0, source: ENDLESS }),
    signal: hangingUp.signal,
  };
  const asked = fetch(`${classroom.address}api/compile`, request).catch(String);
  const rustc = await compilerBegun();
  hangingUp.abort();
  await asked;
  // Its own limit of time is twice as long.
  await until(() => !statusOf(rustc, "VmRSS"), 10);

  /** How many pages the server's ended children have used. */
  const childrensWork = (): unknown => readFileSync(`/proc/${classroom.process?.pid}/stat`, "utf8").split(" ")[10];
  await ada.compile(3, exercise(3));
  const before = childrensWork();
  assert.deepEqual([(await ada.compile(3, exercise(3))).status, childrensWork()], [200, before]);
  await ada.compile(3, solution(3));
  assert.notEqual(childrensWork(), before);
});
