// Acts as a student or as the teacher in a real browser, over plain http.

import assert from "node:assert/strict";
import type { BrowserContextOptions, Page } from "playwright-core";
import type { Verdict } from "../../page/classroom/teacher/board.ts";
import { SCREENS } from "../browser.ts";
import { type Visitor, asVisitor } from "../visitor.ts";
import type { Classroom } from "./server.ts";

type Work = (visitor: Visitor) => Promise<void>;

/** The server's name here is not localhost, because a browser trusts localhost as much as https. */
export function onNewDevice(
  classroom: Classroom,
  work: Work,
  screen: BrowserContextOptions = SCREENS.chromebook,
): Promise<void> {
  return asVisitor(work, screen, classroom.address.replace("127.0.0.1", "school.test"));
}

export function asStudent(
  classroom: Classroom,
  name: string,
  work: Work,
  screen?: BrowserContextOptions,
): Promise<void> {
  const joinAndWork = async (student: Visitor): Promise<void> => {
    await student.open();
    await student.page.getByLabel("Class code").fill(classroom.code);
    await student.page.getByLabel("Your name").fill(name);
    await student.press("Join");
    await student.press("I have written it down");
    await work(student);
  };
  return onNewDevice(classroom, joinAndWork, screen);
}

export function asTeacher(classroom: Classroom, work: Work, screen?: BrowserContextOptions): Promise<void> {
  const signInAndWork = async (teacher: Visitor): Promise<void> => {
    await teacher.open(`#teacher=${classroom.signInToken}`);
    await work(teacher);
  };
  return onNewDevice(classroom, signInAndWork, screen);
}

export async function write(page: Page, text: string): Promise<void> {
  await page.locator(".cm-content").press("Control+a");
  await page.keyboard.insertText(text);
}

export async function run(student: Visitor, text: string): Promise<void> {
  await write(student.page, text);
  await student.press("Run");
}

/** Runs the text, and returns the verdict that the page reports to the server, once the page shows it too. */
export async function runToVerdict(student: Visitor, text: string): Promise<Verdict> {
  const [request] = await Promise.all([student.page.waitForRequest("**/api/verdict"), run(student, text)]);
  const verdict = request.postDataJSON() as Verdict;
  await student.sees(verdict.message, verdict.passed ? ".banner.good" : ".banner.bad");
  return verdict;
}

export async function runAndPass(student: Visitor, text: string): Promise<void> {
  const verdict = await runToVerdict(student, text);
  assert.ok(verdict.passed, verdict.message);
}

export async function runAndFail(student: Visitor, text: string, id: RegExp): Promise<void> {
  const verdict = await runToVerdict(student, text);
  assert.ok(!verdict.passed, verdict.message);
  assert.match(verdict.id ?? "", id, verdict.message);
}
