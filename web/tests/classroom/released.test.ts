// Opens a class that a released server has left behind. If this fails, fix the server, and never the folder.

import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { after, test } from "node:test";
import { inProject } from "../../bundle/files.ts";
import { RELEASED, putInStorage } from "../released.ts";
import { onNewDevice } from "./people.ts";
import { Client, Classroom, until } from "./server.ts";

const classroom = new Classroom();
cpSync(inProject("tests/released/class"), classroom.folder, { recursive: true });
const roster = JSON.parse(classroom.read("class.json")) as {
  secret: string;
  students: { name: string; word: string }[];
};
await classroom.start();
after(() => classroom.remove());

test("its code, tokens, passwords, work and marks are all there", async () => {
  const zoe = new Client(classroom, RELEASED.zoesToken);
  assert.deepEqual([await zoe.savedSource(2), await zoe.savedSource(0)], ["// Not yet.\n", "// A sketch.\n"]);
  const { solutions, ...profile } = (await zoe.request("GET", "me")).json;
  assert.deepEqual(solutions, (await classroom.board()).lessonsWithSolutions);
  assert.deepEqual(profile, {
    code: "maze42",
    name: "Zoë O'Neil/2",
    passed: [2],
    passedInPython: [],
    showsSolutions: true,
    languages: ["rust"],
  });
  assert.equal(classroom.code, "maze42");
  for (const { name, word } of roster.students) await classroom.join(name, word);
  const table = (await classroom.csv()).replaceAll('"', "");
  assert.ok(table.includes("Zoë O'Neil/2,2,passed,The seed is 42. Make it 7.,passed, changed since,Seed 7."), table);
  assert.ok(table.includes("Bo,15,trying,Does not compile"), table);
});

test("the teacher's bookmark opens the board", () =>
  onNewDevice(classroom, async (teacher) => {
    await teacher.open(`#teacher=${roster.secret}`);
    await teacher.sees("2 students", ".register");
  }));

test("a student's browser is still signed in, and has its unsaved text and its backup", () =>
  onNewDevice(classroom, async (bo) => {
    await putInStorage(bo, RELEASED.storedByTheClassroom);
    await bo.open("#lesson=start");
    await until(() => classroom.has("03/Bo.rs"));
    assert.equal(classroom.read("03/Bo.rs"), "// Not saved yet.\n");
    await bo.press("Back to my text");
    await bo.sees("// Bo's first sketch.", ".editor");
  }));

test("a student whom that server removed can be brought back", async () => {
  const [cy] = (await classroom.board()).removed;
  assert.equal((await classroom.teacher.request("POST", `teacher/removed/${cy?.id}`)).status, 204);
  assert.deepEqual([cy?.name, classroom.read("05/Cy.rs")], ["Cy", "// Cy's walls.\n"]);
});
