// Saves and opens all of a student's work as one file, which works on any device. docs/page.md has its format.

import { mazeIn, storeMaze, storedMazes } from "../edits.ts";
import { backUp, backupsOf } from "./backups.ts";
import { languageOf, withoutLanguage } from "./language.ts";
import { CONTENTS, type Exercise, hasAnExercise, isALesson, lessonNamed, textToOpen } from "./lesson.ts";
import type { Store } from "./store.ts";

export const WORK_FILE_NAME = "turtle-maze-work.json";
const KIND = "turtle-maze work";
const FORMAT = 1;
const MAX_BYTES = 10_000_000;
const OWN_FOLDER = "lessons/own/";

interface SavedExercise {
  /** The text is null if the exercise is as it was at first. */
  text: string | null;
  earlier: string[];
}

export interface Work {
  kind: typeof KIND;
  format: number;
  /** The keys are the exercises' paths in the project. */
  exercises: Record<string, SavedExercise>;
  editedMazes: string[];
  /** These name lessons as the address does. A file may lack them. */
  passed?: string[];
  lastLesson?: string;
}

/** What the file and this device each have of one exercise. */
export interface Comparison {
  title: string;
  exercise: Exercise;
  onDevice: string | null;
  inFile: SavedExercise;
}

export async function gatherWork(store: Store): Promise<Work> {
  const exercises: Work["exercises"] = {};
  for (const { exercise } of await allExercises()) {
    const saved = { text: await ownText(store, exercise), earlier: backupsOf(store.backupName(exercise)) };
    if (saved.text !== null || saved.earlier.length > 0) exercises[exercise.path] = saved;
  }
  const passed = store.progress.passed().filter(isALesson);
  const lastLesson = store.progress.lastLesson();
  return { kind: KIND, format: FORMAT, exercises, editedMazes: storedMazes(), passed, lastLesson };
}

/** This throws an error that says what is wrong with the file. */
export async function readWork(file: File): Promise<Work> {
  const cannotOpen = (reason: string): Error => new Error(`Cannot open "${file.name}". ${reason}`);
  if (file.size > MAX_BYTES) throw cannotOpen("It is larger than the limit of 10 MB.");
  const work = parseJson(await file.text());
  if (work?.kind !== KIND)
    throw cannotOpen(`Choose a file that "Save all my work" made. Its name is ${WORK_FILE_NAME}.`);
  if (Number(work.format) > FORMAT) throw cannotOpen("It was made by a newer turtle-maze. Open it in a newer page.");
  if (!isValid(work)) throw cannotOpen("A part of it is damaged.");
  return work;
}

export async function compareWork(store: Store, work: Work): Promise<Comparison[]> {
  const all = await allExercises();
  const comparisons: Comparison[] = [];
  for (const [path, inFile] of Object.entries(work.exercises)) {
    const known = all.find(({ exercise }) => exercise.path === path);
    if (known) comparisons.push({ ...known, onDevice: await ownText(store, known.exercise), inFile });
    else if (!path.startsWith(OWN_FOLDER))
      throw new Error(`Nothing was opened. The file has ${path}, and this page has no such lesson.`);
  }
  return comparisons;
}

/** Each teacher's page has other own exercises. This returns the paths of those that this page could not open. */
export function pathsLeftOut(work: Work, comparisons: Comparison[]): string[] {
  return Object.keys(work.exercises).filter((path) => !comparisons.some(({ exercise }) => exercise.path === path));
}

export function differs({ onDevice, inFile }: Comparison): boolean {
  return onDevice !== null && inFile.text !== null && onDevice !== inFile.text;
}

/** Where the two differ, the text that is not chosen becomes an earlier version. */
export function openWork(store: Store, work: Work, comparisons: Comparison[], chosen: "file" | "device"): void {
  for (const comparison of comparisons) {
    const { exercise, onDevice, inFile } = comparison;
    const name = store.backupName(exercise);
    for (const text of inFile.earlier) backUp(name, text);
    if (inFile.text === null) continue;
    if (onDevice !== null && differs(comparison)) {
      const isBackedUp = backUp(name, chosen === "file" ? onDevice : inFile.text);
      if (!isBackedUp) throw new Error("This browser has no room for both versions, so your text was not replaced.");
    }
    if (chosen === "file" || onDevice === null) store.write(exercise, inFile.text);
  }
  for (const address of work.editedMazes) storeMaze(address);
  for (const lesson of work.passed?.filter(isALesson) ?? []) store.progress.markPassed?.(lesson);
}

async function ownText(store: Store, exercise: Exercise): Promise<string | null> {
  const text = textToOpen(exercise, await store.read(exercise));
  return text === exercise.text ? null : text;
}

async function allExercises(): Promise<{ title: string; exercise: Exercise }[]> {
  const pages = await Promise.all(
    [...CONTENTS].map(async ([name, title]) => ({
      title: languageOf(name) === "python" ? `${title} (Python)` : title,
      ...(await lessonNamed(name)),
    })),
  );
  return pages.flatMap(({ title, exercise }) => (exercise ? [{ title, exercise }] : []));
}

function parseJson(text: string): Partial<Work> | null {
  try {
    return JSON.parse(text) as Partial<Work> | null;
  } catch {
    return null;
  }
}

function isValid(work: Partial<Work>): work is Work {
  const areTexts = (list: unknown): list is string[] =>
    Array.isArray(list) && list.every((text) => typeof text === "string");
  const isAnExercise = (saved: SavedExercise | null): boolean =>
    saved !== null && (saved.text === null || typeof saved.text === "string") && areTexts(saved.earlier);
  // Any other address could lead away from the page.
  const isAMaze = (address: string): boolean => address.startsWith("#") && mazeIn(address) !== undefined;
  const { exercises, editedMazes, passed = [], lastLesson } = work;
  if (!exercises || !areTexts(editedMazes) || !areTexts(passed)) return false;
  const mayBeOwn = (name: unknown): boolean => typeof name === "string" && /^[a-z]\w*$/.test(withoutLanguage(name));
  if (!passed.every((name) => isALesson(name) || mayBeOwn(name))) return false;
  if (lastLesson !== undefined && !hasAnExercise(lastLesson) && !mayBeOwn(lastLesson)) return false;
  return Object.values(exercises).every(isAnExercise) && editedMazes.every(isAMaze);
}
