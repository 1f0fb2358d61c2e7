// Loads a page of the course, as bundle/course.ts makes it.

import { asset, scriptAddress } from "../assets.ts";
import type * as editing from "./editor.ts";

export interface Lesson {
  html: string;
  /** A reference page has no exercise. */
  exercise?: Exercise;
}

export interface Exercise {
  /** The engine's name for the exercise. */
  program: string;
  /** The exercise's path in the project's folder. */
  path: string;
  text: string;
  /** The classroom's sketch can start from an example. Each has a name and a text. */
  examples?: [string, string][];
}

/** Each page's name in the address, and its title. The bundler fills it in. */
declare const COURSE: [string, string][];
export const CONTENTS = new Map(COURSE);

export async function lessonNamed(name: string): Promise<Lesson> {
  if (!CONTENTS.has(name)) throw new Error("The course has no such page. Choose one under Lessons.");
  return JSON.parse(new TextDecoder().decode(await asset(`lesson-${name}.json`))) as Lesson;
}

export async function editorScript(): Promise<typeof editing> {
  return (await import(await scriptAddress("editor.js"))) as typeof editing;
}
