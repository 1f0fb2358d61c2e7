// A page of the course, as bundle/course.ts makes it.

import { asset } from "../assets.ts";

export interface Lesson {
  html: string;
  /** A page of reference has none. */
  exercise?: Exercise;
}

export interface Exercise {
  /** The engine's name for it. */
  program: string;
  /** Where it belongs in the project's folder. */
  path: string;
  text: string;
}

/** Each page's name in the address, and its title. The bundler fills it in. */
declare const COURSE: [string, string][];
export const CONTENTS = new Map(COURSE);

export async function lessonNamed(name: string): Promise<Lesson> {
  if (!CONTENTS.has(name)) throw new Error("The course has no such page. Choose one under Lessons.");
  return JSON.parse(new TextDecoder().decode(await asset(`lesson-${name}.json`))) as Lesson;
}
