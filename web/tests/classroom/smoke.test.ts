// Tries the classroom and `lessons mark` with no browser. This needs nothing of Linux, so it runs on Windows and macOS too.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { inProject } from "../../bundle/files.ts";
import { Guest } from "../../page/running/guest.ts";
import { exercise, solution, withClassroom } from "./server.ts";

test("a student joins, and a program is compiled, linked, run, saved and marked", () =>
  withClassroom(async (classroom) => {
    const ada = await classroom.join("Ada");
    assert.equal((await ada.compile(8, "fn main() {")).status, 422);
    const { status, bytes, json } = await ada.compile(8, solution(8));
    assert.equal(status, 200, String(json.error));
    const listeners = { onPrint: String, onAttempt: String, onBeat: () => true, onStopBeating: String };
    const result = new Guest(new WebAssembly.Module(new Uint8Array(bytes)), listeners).runMain({
      random: 1,
      ownExercise: new Uint8Array(),
    });
    assert.ok(typeof result !== "number" && Buffer.from(result).includes("carved a perfect maze"));
    assert.equal(classroom.read("08/Ada.rs"), solution(8));

    const handedIn = join(classroom.home, "handed in");
    mkdirSync(handedIn);
    writeFileSync(join(handedIn, "Ada.rs"), solution(8));
    writeFileSync(join(handedIn, "Bo.rs"), exercise(8));
    const mark = ["run", "--quiet", "--no-default-features", "--", "lessons", "mark", "8", handedIn];
    const csv = execFileSync("cargo", mark, { cwd: inProject(""), encoding: "utf8" });
    assert.match(csv, /Ada.rs,passed,.*\nBo.rs,not yet,/);
  }));
