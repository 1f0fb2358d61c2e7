// The names, titles and addresses of the classroom's pages.

import { LANGUAGES, type Language, inLanguage, languageOf, withoutLanguage } from "../learn/language.ts";
import { CONTENTS, type Exercise, FIRST_PAGE, type LessonId, SKETCH, lessonId } from "../learn/lesson.ts";

/** A student has one file for each task. */
export interface Task {
  lesson: LessonId;
  language: Language;
}

/** The groups are the page's name and, for a student's work, the student's id, the task's name and the version. */
export const TEACHER_ADDRESS = /^#(board|projector|work=(\w+)\/(\w+(?:&code=python)?)(&version=passed)?)$/;

export function taskOf({ program, language }: Exercise): Task {
  return { lesson: lessonId(program), language };
}

/** A name such as `8` or `8&code=python`, for addresses and for keys in the browser's storage. */
export function taskName({ lesson, language }: Task): string {
  return inLanguage(String(lesson), language);
}

export function taskNamed(name: string): Task {
  return { lesson: lessonId(withoutLanguage(name)), language: languageOf(name) };
}

/** The end of the server's routes for this task. */
export function taskRoute({ lesson, language }: Task): string {
  return language === "rust" ? String(lesson) : `${lesson}?language=${language}`;
}

/** A few words for the middle of a sentence, such as "lesson 8". */
export function lessonTitle(lesson: LessonId): string {
  if (typeof lesson === "string") return `exercise ${lesson}`;
  return lesson === SKETCH ? "the sketch" : `lesson ${lesson}`;
}

/** The heading of the lesson's page. An own exercise that the teacher has deleted has no page any more. */
export function lessonHeading(lesson: LessonId): string {
  const headings = LANGUAGES.map((language) => CONTENTS.get(taskPageName({ lesson, language })));
  return headings.find((heading) => heading !== undefined) ?? `${lesson} (no longer in lessons/own)`;
}

export function taskTitle({ lesson, language }: Task): string {
  return lessonTitle(lesson) + (language === "python" ? " in Python" : "");
}

/** Returns what follows `#lesson=` in the task's address. */
export function taskPageName({ lesson, language }: Task): string {
  return inLanguage(lesson === SKETCH ? FIRST_PAGE : String(lesson), language);
}

/** An own exercise may be in only one language, or may have been deleted. */
export function isInTheCourse(task: Task): boolean {
  return CONTENTS.has(taskPageName(task));
}

export function count(number: number, noun: string): string {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}
