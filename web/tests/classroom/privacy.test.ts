// What the projector shows, and what the next person at a device finds.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { checkAccessibility } from "../accessibility.ts";
import { addressOf } from "../visitor.ts";
import { asStudent, asTeacher, onNewDevice } from "./people.ts";
import { Classroom, until } from "./server.ts";

const classroom = await new Classroom().start();
after(() => classroom.remove());

const SHEET = `${addressOf("--seed 1 --title Diary")}&mode=print`;

test("the teacher's address has no secret and works once, and the terminal then has another", async () => {
  const first = classroom.signInToken;
  await asTeacher(classroom, async (teacher) => {
    await teacher.page.reload();
    await teacher.sees("Nobody has joined yet");
  });
  await until(() => classroom.signInToken !== first);
  assert.ok(!classroom.output.includes(classroom.secret));
  await onNewDevice(classroom, async (visitor) => {
    await visitor.open(`#teacher=${first}`);
    await visitor.sees("already been used");
    await checkAccessibility(visitor, "a used sign-in link");
    await visitor.page.getByLabel("The address").fill(` ${classroom.address}#teacher=${classroom.signInToken} `);
    await visitor.press("Open the board");
    await visitor.sees("Nobody has joined yet");
  });
});

test("after Leave, neither Print nor Back has the last student's sheet", () =>
  asStudent(classroom, "Ada", async (ada) => {
    await ada.page.evaluate((address) => void (location.hash = address), SHEET);
    await ada.press("Paper");
    await ada.page.getByLabel("Title").fill("Diary2");
    await ada.isAt(/title=Diary2/);
    await ada.press("Leave");
    await ada.press("Leave now");
    await ada.sees("Join your class");
    await ada.page.reload();
    for (let steps = 0; steps < 2; steps++) {
      await ada.page.evaluate("history.back()");
      await ada.settle();
      await ada.sees("Join your class");
      assert.doesNotMatch(ada.page.url(), /Diary/);
    }
  }));

test("after Leave, the tab Print has a new sheet", () =>
  asStudent(classroom, "Bo", async (bo) => {
    await bo.open(SHEET);
    await bo.follow("Learn");
    await bo.press("Leave");
    await bo.press("Leave now");
    await bo.sees("Join your class");
    await bo.follow("Print");
    await bo.isAt(/seed=/);
    assert.doesNotMatch(bo.page.url() + (await bo.page.locator("#page").innerHTML()), /Diary/);
  }));

test("coming back with no password makes no new student, and an iPad corrects nothing that is typed", () =>
  onNewDevice(classroom, async (visitor) => {
    await visitor.open(`#code=${classroom.code}`);
    await visitor.page.getByLabel("Your name").fill("Adaa");
    await visitor.press("I have been here before");
    await visitor.press("Join");
    await visitor.sees("Type the password");
    assert.equal(await visitor.page.locator("input[autocorrect=off]").count(), 3);
    assert.ok((await classroom.board()).students.every(({ name }) => name !== "Adaa"));
    await visitor.press("I am new here");
    await visitor.press("Join");
    await visitor.sees("I have written it down");
  }));

const sketch = (lines: string): string =>
  `use turtle_maze::*;\nfn main() {\n Sketch::new().run(|monty| {\n let max = 1;\n${lines}\n});\n}`;

test("the projector hides a name in every spelling, and hides nothing that would give it away", () =>
  asTeacher(classroom, async (teacher) => {
    for (const [name, written, shown] of [
      ["Zoë Müller", '// zoe MUELLER\nmonty.write("Zoe\'s flower");', '// ••• •••\nmonty.write("•••\'s flower");'],
      [
        "Sam Green",
        '// sam green: a green dot\nmonty.color("Green", "dark green"); monty.write("Green");',
        '// ••• •••: a green dot\nmonty.color("Green", "dark green"); monty.write("•••");',
      ],
      ["Max Li", `let _quote = '"'; monty.write(format!("{max}\\nmax MaxLi"));`, `"{max}\\n••• •••"`],
      ["李明", 'monty.write("李明的花");', 'monty.write("•••的花");'],
    ] as const) {
      const student = await classroom.join(name);
      await student.save(0, sketch(written));
      await teacher.open(`#work=${student.id}/0`);
      await teacher.press("End");
      await teacher.sees(/Write .*•••/, ".sentence");
      assert.ok((await teacher.page.locator(".cm-content").innerText()).includes(shown), name);
      assert.doesNotMatch(await teacher.page.locator("body").innerText(), /Zoe|Sam|Max|李明/);
    }
  }));
