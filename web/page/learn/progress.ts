// How far a student has come: the lessons that they have passed, and the one where they stopped.

import * as storage from "../storage.ts";
import { FIRST_PAGE, hasAnExercise } from "./lesson.ts";
import type { Place } from "./place.ts";

/** A lesson is known by its name in the address. */
export interface Progress {
  passed: () => string[];
  /** A student in a class cannot tick a lesson, because the server keeps the passes. */
  markPassed?: (lesson: string) => void;
  lastLesson: () => string | undefined;
  rememberLesson: (lesson: string) => void;
  /** These last until the page is closed. */
  places: Map<string, Place>;
}

/** The names in the browser's storage begin with `prefix`. */
export function progressInBrowser(prefix: string): Progress {
  const passedPrefix = `${prefix}passed/`;
  const lastName = `${prefix}last`;
  return {
    passed: () => storage.namesStartingWith(passedPrefix).map((name) => name.slice(passedPrefix.length)),
    markPassed: (lesson) => storage.write(passedPrefix + lesson, "true"),
    lastLesson: () => {
      const lesson = storage.read(lastName);
      return lesson !== undefined && hasAnExercise(lesson) ? lesson : undefined;
    },
    // Learn opens the first page anyway, so a browser that has been cleared stays empty.
    rememberLesson: (lesson) =>
      lesson === FIRST_PAGE ? storage.remove(lastName) : storage.writeNote(lastName, lesson),
    places: new Map(),
  };
}
