// The teacher leads a class in real browsers: everyone predicts, and everyone is sent to a lesson.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import type { Locator } from "playwright-core";
import { checkAccessibility } from "../accessibility.ts";
import { SCREENS } from "../browser.ts";
import type { Visitor } from "../visitor.ts";
import { asStudent, asTeacher, runAndPass, write } from "./people.ts";
import { type Classroom, solution, until, withClassroom } from "./server.ts";
import { askTheClass, vote } from "./voting.ts";

interface People {
  classroom: Classroom;
  teacher: Visitor;
  /** Ada has a keyboard and a mouse, and Bo has a phone. */
  ada: Visitor;
  bo: Visitor;
}

function badges({ page }: Visitor): Promise<string[]> {
  return page.locator(".question-picture .badge").allTextContents();
}

/** Goes on through the teacher's questions until one has this instruction. */
async function goToQuestion(teacher: Visitor, instruction: string): Promise<void> {
  for (;;) {
    await teacher.page.locator(".caption.question").waitFor();
    if ((await teacher.page.locator(".answers").innerText()).includes(instruction)) return;
    await teacher.press("Show answer");
    await teacher.press("Next question");
  }
}

async function voteTwiceOnCells({ classroom, teacher, ada, bo }: People): Promise<void> {
  await ada.open("#lesson=2");
  await runAndPass(ada, `${solution(2)}// ac`);
  await ada.page.locator(".cm-content").press("ArrowLeft");
  const received: Promise<string>[] = [];
  bo.page.on("response", (response) => received.push(response.text().catch(() => "")));

  await teacher.open("#example=seed42&mode=predict&speed=1000");
  await goToQuestion(teacher, "them all");
  const question = await askTheClass(teacher, classroom);
  await teacher.sees("0 of 2");
  await ada.sees("send your answer");
  await ada.type("Space", "Enter");
  await vote(ada, question, question.wrong);
  await vote(bo, question, question.right);
  await checkAccessibility(bo, "a question on a phone");
  await teacher.sees("2 of 2");
  assert.deepEqual(await badges(teacher), []);

  await teacher.press("Show the votes");
  await teacher.page.getByLabel("The votes").waitFor();
  assert.deepEqual(await badges(teacher), Array(question.right.length + 1).fill("1"));
  assert.doesNotMatch(await teacher.page.locator(".vote").innerText(), /Ada|Bo\b|✓/);
  await teacher.button("Ask again").dblclick();
  await vote(ada, question, question.right);

  await classroom.stop("SIGKILL");
  await classroom.start();
  const beforeTheAnswer = (await Promise.all(received)).join();
  assert.ok(beforeTheAnswer.includes(question.sheet.picture));
  assert.ok(!beforeTheAnswer.includes(question.why) && !/"answer"|"seed"|seed=|step=/.test(beforeTheAnswer));
  await Promise.all([teacher.page.reload(), bo.page.reload()]);
  await bo.sees("Round 2");
  await vote(bo, question, question.wrong);
  await teacher.sees("2 of 2");
  await teacher.type("PageDown");
  await teacher.press("Show the answer");
  await teacher.sees("1 of 2 was right");
  await checkAccessibility(teacher, "the tally");
  await ada.sees("✓ You were right.");
  await bo.sees("✗ Not this time.");

  const step = Number(/step=(\d+)/.exec(teacher.page.url())?.[1]);
  await teacher.press("Play the step");
  await teacher.isAt(new RegExp(`step=${step + 1}\\b`));
  await ada.page.locator(".ballot").waitFor({ state: "detached" });
  await ada.settle();
  await ada.type("b");
  await ada.sees("// abc", ".editor");
  await ada.page.locator(".result canvas").waitFor();
}

async function voteByKeyboard({ classroom, teacher, ada, bo }: People): Promise<void> {
  await teacher.open("#example=round&builder=kruskal&mode=predict");
  const aboutAWall = await askTheClass(teacher, classroom);
  await vote(bo, aboutAWall, aboutAWall.right);
  await ada.sees("Choose one answer");
  await ada.type("Escape");
  await ada.button("Question").waitFor();
  await teacher.type("Escape");
  await teacher.press("Show answer");
  await ada.sees("You gave no answer.");
  await teacher.press("Question");
  await teacher.press("Play the step");

  await teacher.open("#example=round&mode=predict&speed=1000");
  await goToQuestion(teacher, "the cell");
  await askTheClass(teacher, classroom);
  await ada.sees("send your answer");
  await ada.type("Tab", "ArrowUp");
  const firstCell = await ada.page.locator(".ballot .tag").innerText();
  await ada.type("ArrowRight", "ArrowRight", "ArrowLeft", "ArrowUp", "Space");
  assert.notEqual(await ada.page.locator(".ballot .tag").innerText(), firstCell);
  await ada.type("Tab", "Enter");
  await teacher.sees("1 of 2");
  await teacher.press("Cancel");
  for (const { page } of [ada, bo]) await page.locator(".ballot").waitFor({ state: "detached" });
}

async function sendToALesson({ classroom, teacher, ada, bo }: People): Promise<void> {
  await teacher.follow("Board");
  await teacher.press("Send to a lesson");
  await teacher.page.getByLabel("Lesson", { exact: true }).selectOption("5");
  await write(ada.page, "// typed a moment ago");
  await ada.sees("// typed a moment ago", ".editor");
  await teacher.press("Send");
  await Promise.all([ada.isAt(/#lesson=5$/), bo.isAt(/#lesson=5$/)]);
  await ada.press(ada.page.getByText("Stuck? A hint"));
  await until(() => classroom.read("02/Ada.rs") === "// typed a moment ago");
  await ada.page.goBack();
  await Promise.all([ada.page.reload(), ada.page.waitForResponse("**/api/news")]);
  await ada.sees("// typed a moment ago", ".editor");
  await ada.isAt(/#lesson=2$/);
}

async function compareBoardAndGradebook({ teacher }: People): Promise<void> {
  const totals = (name: string): Locator => teacher.page.getByRole("row").filter({ hasText: name }).locator(".total");
  await until(async () => (await totals("Ada").allInnerTexts()).join() === "1,1,1,1/1");
  assert.deepEqual(await totals("Bo").allInnerTexts(), ["0", "0", "0", "1/2"]);
  const file = await teacher.download("Save gradebook");
  assert.match(file, /\/class-\d{4}-\d\d-\d\d-gradebook\.csv$/);
  const [header, ...rows] = readFileSync(file, "utf8").trim().split("\r\n");
  assert.match(
    header!,
    /,passed,confirmed by Mark,runs,hints,questions asked,questions answered,questions right,right at first$/,
  );
  assert.deepEqual(
    rows.map((row) => row.replace(/,{2,}/g, " ")),
    ["Ada 1 0 1,0,1,1,2,1,1,0", "Bo 0,0,0,0,2,2,1,2"],
  );
}

test("two students vote and follow the teacher, and the board and the gradebook agree", (context) =>
  withClassroom((classroom) =>
    asTeacher(classroom, (teacher) =>
      asStudent(classroom, "Ada", (ada) => {
        const withBo = async (bo: Visitor): Promise<void> => {
          const people = { classroom, teacher, ada, bo };
          await context.test("cells, asked twice, through a restart and reloads", () => voteTwiceOnCells(people));
          await context.test("options, the keyboard, and a cancelled question", () => voteByKeyboard(people));
          await context.test("being sent to a lesson disturbs no text", () => sendToALesson(people));
          await context.test("the scores", () => compareBoardAndGradebook(people));
        };
        return asStudent(classroom, "Bo", withBo, SCREENS.phone);
      }),
    ),
  ));
