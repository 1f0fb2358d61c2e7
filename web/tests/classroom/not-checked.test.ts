// When the teacher's computer fails, no student is blamed and no pass is lost.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { chmodSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { inProject } from "../../bundle/files.ts";
import { checkAccessibility } from "../accessibility.ts";
import type { Visitor } from "../visitor.ts";
import { asStudent, asTeacher, run } from "./people.ts";
import { Classroom, type Student, solution, withClassroom } from "./server.ts";

async function joinAndPass(classroom: Classroom): Promise<Student> {
  const ada = await classroom.join("Ada");
  await ada.save(2, solution(2));
  await ada.request("POST", "verdict", { lesson: 2, source: solution(2), passed: true, message: "Seed 7." });
  return ada;
}

async function markAndSeeNotChecked(teacher: Visitor, classroom: Classroom, cause: string): Promise<void> {
  await teacher.press("Mark");
  await teacher.sees("Could not check 1 file.");
  await teacher.sees(cause, ".not-checked");
  await teacher.page.getByLabel("lesson 2: passed").waitFor();
  assert.match(await classroom.csv(), /Ada,2,passed,Seed 7\.,not checked,/);
}

function writeScript(path: string, text: string): void {
  writeFileSync(path, `#!/bin/sh\n${text}\n`);
  chmodSync(path, 0o755);
}

/** Gives the server a Rust whose rustc is a script of ours. The function that it returns sets that script's flags. */
function installFakeRust(classroom: Classroom): (moreFlags: string) => void {
  const sysroot = execFileSync("rustc", ["--print", "sysroot"], {
    cwd: inProject(""),
    encoding: "utf8",
  }).trim();
  const realRustc = join(sysroot, "bin/rustc");
  const fake = join(classroom.home, "rust");
  for (const folder of ["bin", "path"]) mkdirSync(join(fake, folder), { recursive: true });
  symlinkSync(join(sysroot, "lib"), join(fake, "lib"));
  // Cargo uses RUSTC, so the rustc on the PATH gets only the server's own question for the sysroot.
  writeScript(join(fake, "path/rustc"), `[ "$*" = "--print sysroot" ] && echo ${fake} || exec ${realRustc} "$@"`);
  const path = [join(fake, "path"), join(sysroot, "bin"), process.env.PATH].join(":");
  classroom.environment = { PATH: path, RUSTC: realRustc };
  return (moreFlags) => writeScript(join(fake, "bin/rustc"), `exec ${realRustc} "$@" ${moreFlags}`);
}

test("a broken compiler stops the server from starting, and later it fails nobody", async () => {
  const classroom = new Classroom();
  const setFlags = installFakeRust(classroom);
  const noStandardLibrary = `--sysroot=${classroom.home}`;
  const noLinker = "-Clinker=/no/linker";
  try {
    setFlags(noLinker);
    await assert.rejects(classroom.start(), /cannot compile any program.*no\/linker/);
    setFlags("");
    const ada = await joinAndPass(await classroom.start());
    for (const flags of [noStandardLibrary, "-Clink-arg=--no-such-flag", noLinker]) {
      setFlags(flags);
      const { status, json } = await ada.compile(2, solution(2));
      assert.deepEqual([status, json.notChecked, json.errors], [503, true, undefined], flags);
      assert.match(String(json.error), /not your fault/);
      assert.doesNotMatch(JSON.stringify(json), /\//, "A student is told no folder of the teacher's.");
    }
    await ada.request("POST", "verdict", { lesson: 2, source: solution(2), passed: true, message: "Seed 7." });
    await asTeacher(classroom, async (teacher) => {
      await teacher.sees("cannot compile any program", "[role=alert]");
      await markAndSeeNotChecked(teacher, classroom, "/no/linker");
      await checkAccessibility(teacher, "files that were not checked");
      setFlags("");
      await teacher.press("Mark");
      await teacher.page.getByLabel("lesson 2: marked: passed").waitFor();
      await teacher.page.locator(".not-checked, .banner.bad").first().waitFor({ state: "detached" });
    });
    assert.deepEqual(readdirSync(join(classroom.folder, "passed/02")), ["Ada.rs"]);
  } finally {
    await classroom.remove();
  }
});

test("a worker that cannot start gives no verdict, in Mark or in Run", () =>
  withClassroom(async (classroom) => {
    await joinAndPass(classroom);
    const breakWorkers = (visitor: Visitor, script: string): Promise<unknown> =>
      visitor.page.evaluate(`{
        const Real = (window.RealWorker ??= Worker);
        window.Worker = function () { return new Real(URL.createObjectURL(new Blob([${JSON.stringify(script)}]))); };
      }`);
    await asTeacher(classroom, async (teacher) => {
      await breakWorkers(teacher, "throw new Error('No memory')");
      await markAndSeeNotChecked(teacher, classroom, "No memory");
    });
    await asStudent(classroom, "Bo", async (bo) => {
      await bo.open("#lesson=2");
      await breakWorkers(bo, "throw new Error('No memory')");
      await run(bo, solution(2));
      await bo.sees(/^The program was not checked/);

      // A download that was cut short is no program.
      await bo.open("#lesson=2");
      await bo.page.route("**/api/compile", (route) => route.fulfill({ body: "\0asm" }));
      await bo.press("Run");
      await bo.sees(/^The program was not checked.*CompileError/);
    });
    assert.match(await classroom.csv(), /Bo,2,trying,,not marked/);
  }));
