// No work is lost if a teacher damages the class's folder, or removes a student, by mistake.

import assert from "node:assert/strict";
import { existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { checkAccessibility } from "../accessibility.ts";
import { asTeacher } from "./people.ts";
import { Client, withClassroom } from "./server.ts";

test("a secret that is short, or cannot be in an address, stops the server", () =>
  withClassroom(async (classroom) => {
    await classroom.stop();
    const roster = JSON.parse(classroom.read("class.json")) as object;
    const startWith = (secret: string): Promise<unknown> => {
      writeFileSync(join(classroom.folder, "class.json"), JSON.stringify({ ...roster, secret }));
      return classroom.start();
    };
    for (const short of ["", "x".repeat(19)]) await assert.rejects(startWith(short), /"secret".*at least 20/);
    for (const wrong of " &+%#é") await assert.rejects(startWith("x".repeat(20) + wrong), /"secret".*web address/);
    await startWith("Twenty-letters_long!");
    assert.deepEqual((await classroom.board()).students, []);
  }));

test("while the folder is moved away no save is confirmed, and no new folder is made", () =>
  withClassroom(async (classroom) => {
    const ada = await classroom.join("Ada");
    await ada.save(5, "first");
    const elsewhere = join(classroom.home, "elsewhere");
    renameSync(classroom.folder, elsewhere);
    for (const { status } of [
      await ada.save(5, "second"),
      await ada.request("GET", "work/5"),
      await classroom.tryToJoin("Bo"),
    ])
      assert.equal(status, 503);
    assert.ok(!existsSync(classroom.folder));
    assert.match(String((await classroom.board()).trouble), /has been moved/);

    mkdirSync(classroom.folder);
    assert.equal((await ada.save(5, "second")).status, 503);
    renameSync(elsewhere, classroom.folder);
    assert.deepEqual([(await ada.save(5, "second")).status, (await classroom.board()).trouble], [200, null]);
  }));

test("a damaged or missing class.json is repaired, from its backup or else from the files", () =>
  withClassroom(async (classroom) => {
    const zoe = await classroom.join("Zoë/2");
    await zoe.save(5, "hers");
    const roster = join(classroom.folder, "class.json");
    const { code, secret } = classroom;
    for (const [damage, error] of [
      [() => writeFileSync(roster, "{ oops"), /damaged.*--repair/],
      [() => rmSync(roster), /missing.*--repair/],
    ] as const) {
      await classroom.stop();
      damage();
      await assert.rejects(classroom.start(), error);
      await classroom.start("--repair");
      assert.deepEqual([await zoe.savedSource(5), classroom.code, classroom.secret === secret], ["hers", code, false]);
    }
    assert.equal(classroom.read("class.damaged-1.json"), "{ oops");

    await classroom.stop();
    for (const file of [roster, join(classroom.folder, "class.backup.json")]) rmSync(file);
    await classroom.start("--repair");
    const [student] = (await classroom.board()).students;
    const { word: password } = (await classroom.teacher.request("GET", `teacher/students/${student?.id}/word`)).json;
    assert.equal(await (await classroom.join("Zoë/2", String(password))).savedSource(5), "hers");
  }));

test("with no progress file, the work is still on the board, and still goes with its student", () =>
  withClassroom(async (classroom) => {
    const ada = await classroom.join("Ada");
    await ada.save(5, "hers");
    await ada.request("POST", "verdict", { lesson: 5, source: "hers", passed: true, message: "" });
    await classroom.stop();
    rmSync(join(classroom.folder, "progress/Ada.json"));
    writeFileSync(join(classroom.folder, "05/Bo.rs"), "an earlier Bo's");
    await classroom.start();
    assert.equal((await classroom.board()).students[0]?.lessons[5]?.hasPassed, true);

    await classroom.teacher.request("DELETE", `teacher/students/${ada.id}`);
    assert.deepEqual(
      ["05/Ada.rs", "passed/05/Ada.rs"].map((file) => classroom.has(file)),
      [false, false],
    );
    for (const name of ["Ada", "Bo"]) assert.equal(await (await classroom.join(name)).savedSource(5), null);
  }));

test("a double click removes nobody, and a removed student can be brought back", () =>
  withClassroom(async (classroom) => {
    const ada = await classroom.join("Ada");
    await ada.save(5, "hers");
    await ada.request("POST", "verdict", { lesson: 5, source: "hers", passed: true, message: "" });
    await asTeacher(classroom, async (teacher) => {
      await teacher.press("Ada");
      await teacher.button("Remove from the class").dblclick({ delay: 50 });
      await teacher.sees("Remove Ada?");
      assert.equal(await ada.savedSource(5), "hers");
      await teacher.press("Yes, remove");
      await teacher.sees("Nobody has joined yet");
      await checkAccessibility(teacher, "a removed student");

      const other = await classroom.join("ada");
      await teacher.press("Bring back Ada");
      await teacher.sees("The class already has a student named ada");
      await classroom.teacher.request("DELETE", `teacher/students/${other.id}`);
      await teacher.press("Bring back Ada");
      await teacher.page.getByLabel("lesson 5: passed").waitFor();
    });
    assert.equal((await new Client(classroom, ada.token).request("GET", "me")).status, 401);
    assert.equal(await (await classroom.join("Ada", ada.password)).savedSource(5), "hers");
    assert.ok(!classroom.has(`removed/${ada.id}`));
  }));
