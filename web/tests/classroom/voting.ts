// Asks the class a question and answers it, as the teacher and the students do in their browsers.

import type { Sheet } from "../../page/classroom/vote/question.ts";
import type { Visitor } from "../visitor.ts";
import type { Classroom } from "./server.ts";

export interface AskedQuestion {
  sheet: Sheet;
  /** These are the numbers of cells, or the index of an option. */
  right: number[];
  wrong: number[];
  why: string;
}

/** Asks the question at which the teacher's player stands, such as the first one of `#example=tiny&mode=predict`. */
export async function askTheClass(teacher: Visitor, classroom: Classroom): Promise<AskedQuestion> {
  await teacher.page.locator(".caption.question").waitFor();
  await teacher.press("Ask the class");
  await teacher.button("Show the votes").waitFor();
  const sheet = JSON.parse(classroom.read("questions/sheet.json")) as Sheet;
  const asked = JSON.parse(classroom.read("questions/asked.json")) as { answer: number[]; why: string }[];
  const { answer, why } = asked.at(-1)!;
  const choices = [...sheet.options.keys(), ...sheet.cells.map(({ number }) => number)];
  return { sheet, right: answer, wrong: [choices.find((choice) => !answer.includes(choice))!], why };
}

/** Taps or clicks these options or cells, and sends the answer. */
export async function vote(student: Visitor, { sheet }: AskedQuestion, answer: number[]): Promise<void> {
  await student.sees(/and send/, ".ballot");
  for (const choice of answer) {
    const cell = sheet.cells.find(({ number }) => number === choice);
    if (cell) await pressInPicture(student, sheet, cell.at);
    else await student.press(student.page.locator(".choices button").nth(choice));
  }
  await student.press("Send my answer");
  await student.sees("Your teacher has your answer.");
}

async function pressInPicture(student: Visitor, { size }: Sheet, [x, y]: [number, number]): Promise<void> {
  await student.settle();
  const picture = student.page.locator(".question-picture svg");
  const scale = (await picture.boundingBox())!.width / size[0];
  const position = { x: x * scale, y: y * scale };
  await (student.hasTouch ? picture.tap({ position }) : picture.click({ position }));
}

/** Shows the votes and the answer, which makes the question count, and plays the step. */
export async function finishQuestion(teacher: Visitor): Promise<void> {
  for (const button of ["Show the votes", "Show the answer", "Play the step"]) await teacher.press(button);
  await teacher.page.locator(".question-screen").waitFor({ state: "detached" });
}
