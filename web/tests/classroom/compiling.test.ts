// What the compiler may tell a student, and what a student's source may do to the compiler.

import assert from "node:assert/strict";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { inProject } from "../../bundle/files.ts";
import type { CompilerMessage } from "../../page/classroom/server.ts";
import { type ApiResponse, Classroom, exercise, solution, processStatus, until } from "./server.ts";

const classroom = await new Classroom().start();
after(() => classroom.remove());
const ada = await classroom.join("Ada");
const ENDLESS = "#![allow(long_running_const_eval)]\nconst X: u8 = loop {};\nfn main() { let _x = X; }";

const errorsIn = ({ json }: ApiResponse): CompilerMessage[] => json.errors as CompilerMessage[];

/** Returns the id of rustc's process. A new process is a copy of the server at first, and only rustc starts a thread. */
async function waitForRustc(): Promise<number> {
  const compiler = (): number | undefined =>
    classroom.descendants().find((id) => (processStatus(id, "Threads") ?? 0) > 1);
  await until(compiler);
  return compiler()!;
}

test("a program comes back as WebAssembly, compressed or not, is saved, and never runs on the server", async () => {
  const evidence = join(classroom.home, "evidence");
  const source = solution(5, "fn main() {", `fn main() { std::fs::write(${JSON.stringify(evidence)}, "").ok();`);
  const compressed = await ada.compile(5, source);
  const plain = await ada.request("POST", "compile", { lesson: 5, source }, { "Accept-Encoding": "identity" });
  assert.deepEqual(
    [compressed.status, WebAssembly.validate(new Uint8Array(compressed.bytes)), plain.bytes],
    [200, true, compressed.bytes],
  );
  assert.deepEqual([compressed.headers.get("content-encoding"), plain.headers.get("content-encoding")], ["gzip", null]);
  assert.deepEqual([classroom.read("05/Ada.rs"), existsSync(evidence)], [source, false]);
});

test("an error has its line, rustc's text and advice, and shows nothing that we have added", async () => {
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
    [solution(8, "carve(maze, dice, next)", "carve(&mut maze, dice, next)"), 16, /without another &mut/],
    [solution(1, "monty.penup();", "let _: f64 = rand::random();"), 18, /not available in the classroom.*Dice::new/],
    [solution(1, "monty.penup();", "thread::sleep(1);"), 18, /not available in the classroom.*speed/],
    ["", undefined, /fn main/],
  ];
  for (const [source, line, advice] of cases) {
    const response = await ada.compile(1, source);
    const [first] = errorsIn(response);
    assert.deepEqual([response.status, first?.span?.line], [422, line], String(response.bytes));
    assert.match(first?.advice ?? "", advice, String(response.bytes));
    assert.match(first?.rendered ?? "", /^error/);
    assert.doesNotMatch(String(response.bytes), /extern crate|cfg\(any/);
  }
});

test("a file as Windows saves it compiles, and a variable named path is fine", async () => {
  const source = solution(10, "fn main() {", 'fn main() { // include_str!("x") and mod x;\n let env = 1; dbg!(env);');
  assert.equal((await ada.compile(10, `\ufeff${source.replaceAll("\n", "\r\n")}`)).status, 200);
});

test("what could read the server's files or environment is refused before it is compiled", async () => {
  const secret = JSON.stringify(join(classroom.home, "secret"));
  writeFileSync(JSON.parse(secret) as string, "swordfish");
  for (const code of [
    `compile_error!(include_str!(${secret}));`,
    `#[path = ${secret}] mod a;`,
    'compile_error!(env!("TEACHERS_SECRET"));',
    `macro_rules! m { ($a:ident) => { $a!(${secret}); } } m!(include);`,
    `#[link(name = ${secret})] unsafe extern "C" {}`,
  ]) {
    for (const request of [
      ada.compile(1, `${code} fn main() {}`),
      classroom.teacher.request("POST", "teacher/compile", { lesson: 1, source: code }),
    ]) {
      const response = await request;
      assert.deepEqual([response.status, errorsIn(response)[0]?.rendered], [422, ""]);
      assert.match(String(response.json.error), /line 1: the classroom does not allow/);
    }
  }
  const garbled = await ada.compile(1, `compile_error!(include_str！(${secret})); fn main() {}`);
  assert.match(String(garbled.json.error), /unknown start of token/);
  assert.doesNotMatch(String(garbled.bytes), /swordfish|withheld/);
});

test("no program and no error names a folder of the teacher's", async () => {
  const responses = [
    await ada.compile(5, solution(5, "fn main() {", 'fn main() { println!("{}", file!()); vec![1].remove(0);')),
    await ada.compile(5, solution(5, "maze.has_wall(row, col, Side::Top)", "maze.has_wall(row)")),
    await ada.compile(
      5,
      "fn main() { let a: Vec<u8> = [1.0].into_iter().collect(); turtle_maze::Turtle::new().forward(a); }",
    ),
    await ada.compile(5, "extern crate postcard; fn main() {}"),
  ];
  assert.deepEqual(
    responses.map(({ status }) => status),
    [200, 422, 422, 422],
  );
  for (const folder of [inProject(""), `${homedir()}/`, "turtle-maze-compile-", ".rustup"])
    assert.deepEqual(
      responses.map(({ bytes }) => bytes.includes(folder)),
      [false, false, false, false],
      folder,
    );
});

test("a program that is too large is refused, and a compile that takes too much memory is ended", async () => {
  const withArray = (length: string): Promise<ApiResponse> =>
    ada.compile(0, `static A: [u8; ${length}] = [1; ${length}];\nfn main() { dbg!(A[std::env::args().len()]); }`);
  assert.match(String((await withArray("9 << 20")).json.error), /larger than the limit of 8 MiB/);
  assert.match(String((await withArray("1 << 30")).json.error), /768 MiB of memory/);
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

test("an endless compile has a bare environment and an empty folder, delays nobody else, and is ended", async () => {
  const endless = ada.compile(0, ENDLESS);
  const bo = await classroom.join("Bo");
  const rustc = await waitForRustc();
  assert.doesNotMatch(readFileSync(`/proc/${rustc}/environ`, "utf8"), /swordfish|HOME=|\bPATH=/);
  assert.ok(existsSync(`/proc/${rustc}/cwd/sketch.rs`) && !existsSync(`/proc/${rustc}/cwd/Cargo.toml`));
  assert.equal((await ada.compile(2, exercise(2))).status, 429);
  assert.equal((await bo.compile(2, exercise(2))).status, 200);
  assert.ok(processStatus(rustc, "Pid"));
  const { status, json } = await endless;
  assert.deepEqual([status, json.notChecked], [503, true]);
  assert.match(String(json.error), /limit of 20 seconds/);
  await until(() => !processStatus(rustc, "VmRSS"));
});

test("a compile ends when its student disconnects, and a second one of a source needs no compiler", async () => {
  const connection = new AbortController();
  const headers = { Authorization: `Bearer ${ada.token}`, "Content-Type": "application/json" };
  const request = {
    method: "POST",
    headers,
    body: JSON.stringify({ lesson: 0, source: ENDLESS }),
    signal: connection.signal,
  };
  const pending = fetch(`${classroom.address}api/compile`, request).catch(String);
  const rustc = await waitForRustc();
  connection.abort();
  await pending;
  // The compile's own time limit is 20 seconds, so that limit cannot be what ends it here.
  await until(() => !processStatus(rustc, "VmRSS"), 10);

  // This field counts the page faults of the server's ended child processes, so it grows with every run of rustc.
  const childPageFaults = (): unknown => readFileSync(`/proc/${classroom.process?.pid}/stat`, "utf8").split(" ")[10];
  await ada.compile(3, exercise(3));
  const before = childPageFaults();
  assert.deepEqual([(await ada.compile(3, exercise(3))).status, childPageFaults()], [200, before]);
  await ada.compile(3, solution(3));
  assert.notEqual(childPageFaults(), before);
});
