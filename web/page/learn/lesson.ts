// Loads a page of the course, as bundle/course.ts makes it.

import { asset, scriptAddress } from "../assets.ts";
import type * as editing from "./editor.ts";
import { type Language, inLanguage, withoutLanguage } from "./language.ts";

/** A lesson of the course has a number, and one of the teacher's own exercises has a name. */
export type LessonId = number | string;

export interface Lesson {
  html: string;
  /** A reference page has no exercise. */
  exercise?: Exercise;
}

export interface Exercise {
  /** The engine's name for the exercise, or the name of a teacher's own exercise. */
  program: string;
  language: Language;
  /** The exercise's path in the project's folder. */
  path: string;
  text: string;
  /** The text of the project's file, which also tells the reader to open README.md. A browser has no such file. */
  fileText: string;
  /** Python can be traced, in a lesson in which the student writes a function. */
  canStepThrough?: boolean;
  /** A free sketch can start from an example. Each has a name and a text. */
  examples?: [string, string][];
}

/** Each page's name in the address, and its title. The bundler fills it in. */
declare const COURSE: [string, string][];
export const CONTENTS = new Map(COURSE);

export const FIRST_PAGE = "start";
/** The free sketch is saved and run as the lesson with this number. */
export const SKETCH = 0;
const REFERENCE_PAGES: Record<Language, string> = { rust: "turtle", python: inLanguage("reference", "python") };
const PAGES_WITHOUT_A_CHECKER = [FIRST_PAGE, "rust", "turtle", "reference"];

/** The keys of a JSON object are strings, and so are the parts of an address. */
export function lessonId(text: string): LessonId {
  return /^\d+$/.test(text) ? Number(text) : text;
}

/** A teacher's own exercise is a lesson too. */
export function isALesson(name: string): boolean {
  return CONTENTS.has(name) && !PAGES_WITHOUT_A_CHECKER.includes(withoutLanguage(name));
}

export function isFirstPage(name: string): boolean {
  return withoutLanguage(name) === FIRST_PAGE;
}

/** Returns the page of that language which is most like this one. */
export function pageIn(language: Language, name: string): string {
  const twin = inLanguage(name, language);
  return CONTENTS.has(twin) ? twin : REFERENCE_PAGES[language];
}

/** The other pages are for reference. */
export function hasAnExercise(name: string): boolean {
  return isFirstPage(name) || isALesson(name);
}

/** Returns the text for the editor. A stored copy of the project's file is not the student's own work. */
export function textToOpen(exercise: Exercise, stored: string | undefined): string {
  return stored === undefined || stored === exercise.fileText ? exercise.text : stored;
}

export async function lessonNamed(name: string): Promise<Lesson> {
  if (!CONTENTS.has(name)) throw new Error("The course has no such page. Choose one under Lessons.");
  return JSON.parse(new TextDecoder().decode(await asset(`lesson-${name}.json`))) as Lesson;
}

export async function editorScript(): Promise<typeof editing> {
  return (await import(await scriptAddress("editor.js"))) as typeof editing;
}
