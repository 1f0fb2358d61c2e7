// The numbers, titles and addresses of the classroom's pages.

import { type Language, inLanguage, languageOf } from "../learn/language.ts";
import { type Exercise, FIRST_PAGE, SKETCH } from "../learn/lesson.ts";

/** A student has one file for each task. */
export interface Task {
  lesson: number;
  language: Language;
}

/** The groups are the page's name and, for a student's work, the student's id and the task's name. */
export const TEACHER_ADDRESS = /^#(board|projector|work=(\w+)\/(\d+(?:&code=python)?))$/;

export function taskOf({ program, language }: Exercise): Task {
  return { lesson: Number(program), language };
}

/** A name such as `8` or `8&code=python`, for addresses and for keys in the browser's storage. */
export function taskName({ lesson, language }: Task): string {
  return inLanguage(String(lesson), language);
}

export function taskNamed(name: string): Task {
  return { lesson: parseInt(name), language: languageOf(name) };
}

/** The end of the server's routes for this task. */
export function taskRoute({ lesson, language }: Task): string {
  return language === "rust" ? String(lesson) : `${lesson}?language=${language}`;
}

export function lessonTitle(lesson: number): string {
  return lesson === SKETCH ? "the sketch" : `lesson ${lesson}`;
}

export function taskTitle({ lesson, language }: Task): string {
  return lessonTitle(lesson) + (language === "python" ? " in Python" : "");
}

/** Returns what follows `#lesson=` in the task's address. */
export function taskPageName({ lesson, language }: Task): string {
  return inLanguage(lesson === SKETCH ? FIRST_PAGE : String(lesson), language);
}
