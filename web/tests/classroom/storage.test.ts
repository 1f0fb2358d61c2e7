// What the server saves in the class's folder, and what it exports from there.

import assert from "node:assert/strict";
import { mkdirSync, readdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { strFromU8, unzipSync } from "fflate";
import { Classroom, until, withClassroom } from "./server.ts";

test("each confirmed save survives kill -9, as do the code, the secret, the tokens and the passwords", () =>
  withClassroom(async (classroom) => {
    const students = await Promise.all(["Ada", "Bo", "Cy", "Di"].map((name) => classroom.join(name)));
    const secretsBefore = [classroom.code, classroom.secret];
    const confirmedSaves = students.map(() => 0);
    const text = (number: number): string => `${number}\n`.repeat(5000);
    for (let crash = 1; crash <= 3; crash++) {
      const savers = students.map(async (student, index) => {
        while ((await student.save(5, text(confirmedSaves[index]! + 1))).status === 200) confirmedSaves[index]!++;
      });
      const allStopped = Promise.allSettled(savers);
      await until(() => confirmedSaves.every((count) => count >= 5 * crash));
      await classroom.stop("SIGKILL");
      await allStopped;
      await classroom.start();
      for (const [index, student] of students.entries()) {
        const confirmed = confirmedSaves[index]!;
        // One more save may have reached the disk before its answer could be sent.
        assert.ok([text(confirmed), text(confirmed + 1)].includes(String(await student.savedSource(5))));
      }
    }
    assert.deepEqual([classroom.code, classroom.secret], secretsBefore);
    await classroom.join("Ada", students[0]?.password);
    assert.deepEqual(readdirSync(join(classroom.folder, "05")), ["Ada.rs", "Bo.rs", "Cy.rs", "Di.rs"]);
  }));

test("a save from an older version is refused with the newer, and the last passing source is kept", () =>
  withClassroom(async (classroom) => {
    const ada = await classroom.join("Ada");
    const { version } = (await ada.save(5, "first", "")).json;
    await ada.save(5, "one tab's", version);
    for (const base of [version, ""]) {
      const { status, json } = await ada.save(5, "another's", base);
      assert.deepEqual([status, json.source], [409, "one tab's"]);
    }
    await ada.request("POST", "verdict", { lesson: 5, source: "right", passed: true, message: "" });
    await ada.request("POST", "verdict", { lesson: 5, source: "wrong", passed: false, message: "" });
    assert.deepEqual([classroom.read("05/Ada.rs"), classroom.read("passed/05/Ada.rs")], ["one tab's", "right"]);
  }));

test("a full disk is reported to the student and the teacher, and spoils nothing", () =>
  withClassroom(async (classroom) => {
    const ada = await classroom.join("Ada");
    const temporaryFile = join(classroom.folder, ".saving/05/Ada.rs");
    await ada.save(5, "safe");
    symlinkSync("/dev/full", temporaryFile);
    for (const { status, json } of [await ada.save(5, "more"), await ada.compile(5, "more")])
      assert.deepEqual(
        [status, json.error],
        [507, "The disk of the teacher's computer is full, so nothing was saved. Tell your teacher."],
      );
    assert.match(String((await classroom.board()).trouble), /the disk is full/);
    assert.match(classroom.output, /the disk is full/);
    assert.equal(await ada.savedSource(5), "safe");
    rmSync(temporaryFile);
    assert.equal((await ada.save(5, "more")).status, 200);
  }));

test("a failed mark cancels a claimed pass, also after the next change", () =>
  withClassroom(async (classroom) => {
    const eve = await classroom.join("Eve");
    const { version } = (await eve.save(5, "wrong")).json;
    await eve.request("POST", "verdict", { lesson: 5, source: "wrong", passed: true, message: "Forged." });
    await classroom.teacher.request("PUT", `teacher/students/${eve.id}/marks/5`, {
      version,
      passed: false,
      message: "No.",
    });
    await eve.save(5, "wrong ");
    const table = await classroom.csv();
    assert.ok(table.includes('Eve,5,trying,Forged.,"not yet, changed since",No.'), table);
  }));

test("a folder that is in use, newer, damaged or another's is refused, and left as it is", () =>
  withClassroom(async (classroom) => {
    const second = new Classroom();
    await assert.rejects(second.start("--folder", classroom.folder), /another cargo classroom is using it/);
    await assert.rejects(second.start("--port", new URL(classroom.address).port), /Choose another with --port/);
    for (const [name, content, error] of [
      ["class.json", '{"format": 3}', /format 3, made by a newer/],
      ["class.json", '{"format": 1, "code"', /class.json is damaged/],
      ["notes.txt", "Mine", /other files in it/],
    ] as const) {
      rmSync(second.folder, { recursive: true });
      mkdirSync(second.folder);
      writeFileSync(join(second.folder, name), content);
      await assert.rejects(second.start(), error);
      assert.equal(second.read(name), content);
    }
    await second.remove();
  }));

test("names stay text in the folder, the CSV and the ZIP", () =>
  withClassroom(async (classroom) => {
    const files = {
      "../x": "%2E.%2Fx",
      CON: "%43ON",
      "=1+1": "=1+1",
      "<b>": "%3Cb%3E",
      'Zoë "Z";@A1': "Zoë %22Z%22;@A1",
    };
    for (const name of Object.keys(files)) {
      const student = await classroom.join(name);
      await student.save(5, name);
      await student.request("POST", "verdict", { lesson: 5, source: "", passed: false, message: "\t-2+3\r\n=4" });
    }
    const zip = unzipSync((await classroom.teacher.request("GET", "teacher/work.zip")).bytes);
    assert.deepEqual(Object.keys(zip), [
      "marks.csv",
      "gradebook.csv",
      ...Object.values(files).map((file) => `05/${file}.rs`),
    ]);
    for (const [name, file] of Object.entries(files))
      assert.deepEqual([classroom.read(`05/${file}.rs`), strFromU8(zip[`05/${file}.rs`]!)], [name, name]);
    assert.deepEqual(readdirSync(classroom.home), ["class"]);

    const table = (await classroom.csv()).split("\r\n");
    assert.deepEqual(table.slice(0, 2), ["\ufeffname,lesson,state,last message,mark,reason", "../x,1,not begun,,,"]);
    assert.deepEqual(
      table.filter((line) => line.includes(",5,")),
      ["../x", "<b>", "'=1+1", "CON", `"Zoë ""Z"";'@A1"`].map((name) => `${name},5,trying,'-2+3 =4,not marked,`),
    );
  }));
