// A teacher adds an exercise, and a class attempts it in both languages. The page is built again for this test.

import assert from "node:assert/strict";
import { appendFileSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { after, test } from "node:test";
import { inProject } from "../../bundle/files.ts";
import { runPython } from "../python/student.ts";
import { type Visitor, turtleMaze } from "../visitor.ts";
import { asStudent, asTeacher, runAndFail, runAndPass } from "./people.ts";
import { Classroom, until } from "./server.ts";
import { askTheClass, finishQuestion, vote } from "./voting.ts";

const NAME = "steps_for_a_test";
const FOLDER = inProject(`lessons/own/${NAME}`);
const TITLE = "Count the <b>steps</b> <!--<script>";
const inPython = (answer: string): string =>
  `from turtle_maze import lesson\n\nlesson.answer(lambda maze: ${answer})\n`;
const inRust = (answer: string): string => `fn main() { turtle_maze::lesson::answer(|maze| ${answer}); }`;
const SOLUTION = inPython("len(maze.solve()) - 1");

const classroom = new Classroom();
after(async () => {
  rmSync(FOLDER, { recursive: true, force: true });
  await classroom.remove();
});

/** This teacher knows only Python, so solution.rs still counts the dead ends. */
function writeTheExercise(): void {
  turtleMaze("lessons", "new", NAME, "--kind", "answer");
  writeFileSync(`${FOLDER}/README.md`, `\ufeff# ${TITLE}\r\n\r\nHow many steps has the path? <img src=x>\r\n`);
  writeFileSync(`${FOLDER}/solution.py`, SOLUTION);
  writeFileSync(`${FOLDER}/exercise.rs`, inRust("maze.rows()"));
}

async function attemptAndVote(teacher: Visitor, ada: Visitor, bo: Visitor): Promise<void> {
  await ada.open(`#lesson=${NAME}`);
  await ada.sees(TITLE, "article");
  await ada.sees("<img src=x>", "article");
  await ada.sees("maze.rows()", ".editor");
  await runAndFail(ada, inRust("maze.solve().unwrap().len()"), /own\/wrong-answer/);
  await ada.sees("On the 2×2 maze with seed 1: Your answer is 3, but the right answer is 2.");
  await runAndPass(ada, inRust("maze.solve().unwrap().len() - 1"));

  await bo.open(`#lesson=${NAME}&code=python`);
  assert.match((await runPython(bo, inPython("maze.rows() + maze.cols() - 2"))).verdict, /^✗ On the .* maze/);

  await teacher.open("#example=tiny&mode=predict");
  const question = await askTheClass(teacher, classroom);
  await vote(ada, question, question.wrong);
  await vote(bo, question, question.right);
  await finishQuestion(teacher);
}

async function markAndExport(teacher: Visitor): Promise<void> {
  await teacher.follow("Board");
  await teacher.press("Mark");
  await teacher.sees("Marked 2 files.");
  const totals = async (name: string): Promise<string> =>
    (await teacher.page.getByRole("row").filter({ hasText: name }).locator(".total").allInnerTexts()).join();
  await until(async () => (await totals("Ada")) === "1,2,0,0/1" && (await totals("Bo")) === "0,1,0,1/1");

  const lines = readFileSync(await teacher.download("Save gradebook"), "utf8")
    .trim()
    .split("\r\n");
  const [header = [], ...rows] = lines.map((line) => line.split(","));
  const column = (name: string): string => rows.map((row) => row[header.indexOf(name)]).join();
  const names = [`exercise ${NAME}`, "passed", "confirmed by Mark", "runs", "questions right"];
  assert.deepEqual(names.map(column), ["1,0", "1,0", "1,0", "2,1", "0,1"]);

  appendFileSync(`${FOLDER}/solution.py`, "# A second thought.\n");
  await teacher.sees(`You have changed the solution of ${NAME}.`);
  await teacher.press("Mark");
  await teacher.sees("Could not check 2 files.");
}

test("a teacher adds an exercise, two students attempt it and vote, and the board and the gradebook agree", async () => {
  writeTheExercise();
  await classroom.start("--languages", "both");
  await asTeacher(classroom, (teacher) =>
    asStudent(classroom, "Ada", (ada) =>
      asStudent(classroom, "Bo", async (bo) => {
        await attemptAndVote(teacher, ada, bo);
        await markAndExport(teacher);
      }),
    ),
  );

  // The sample solution.rs is not about this task, so no student may be shown it.
  await classroom.teacher.request("PUT", "teacher/rules", { showsSolutions: true });
  const cy = await classroom.join("Cy");
  assert.equal((await cy.request("GET", `solution/${NAME}?language=python`)).json.source, SOLUTION);
  assert.equal((await cy.request("GET", `solution/${NAME}`)).status, 404);
});
