// The class as the server describes it.

import { LANGUAGES, type Language } from "../../learn/language.ts";
import { type LessonId, lessonId } from "../../learn/lesson.ts";
import { type Task, taskName } from "../pages.ts";
import type { ApiClient } from "../server.ts";

export interface Verdict {
  passed: boolean;
  /** The same fault has the same id. A verdict that an earlier release has stored has no id. */
  id?: string;
  message: string;
}

export interface Progress {
  hasPassed: boolean;
  last: Verdict | null;
  mark: Verdict | null;
  isChangedSinceMark: boolean;
  /** This many runs in a row have ended in the same way. */
  runs: number;
  totalRuns: number;
  hints: number;
  /** If the latest Mark could not check the file, this says why. */
  notChecked?: string;
}

export interface StudentRow {
  id: string;
  name: string;
  formerNames: string[];
  isHere: boolean;
  /** The keys are the lessons that the student has begun. */
  lessons: Record<LessonId, Progress | undefined>;
  pythonLessons: Record<LessonId, Progress | undefined>;
  /** The lesson that the student edited or ran last, and its language. */
  current: LessonId | null;
  language: Language | null;
  stuckMinutes: number | null;
  totals: { passed: number; confirmed: number; runs: number; hints: number };
  score: { answered: number; right: number; rightAtFirst: number };
}

export interface Board {
  className: string;
  code: string;
  isOpen: boolean;
  showsSolutions: boolean;
  solutions: LessonId[];
  lessonsWithSolutions: LessonId[];
  /** These are the columns, apart from the sketch. */
  lessons: LessonId[];
  languages: Language[];
  /** This says why work cannot be saved or compiled at the moment. */
  trouble: string | null;
  addresses: string[];
  students: StudentRow[];
  faults: (Task & { message: string; students: string[] })[];
  removed: { id: string; name: string }[];
}

export interface SavedWork {
  source: string | null;
  version: string;
  lastPassing: string | null;
}

/** The table looks up each cell, so each of these maps is made only once. */
const lessonMaps = new WeakMap<object, Map<LessonId, Progress>>();

/** This is a map because an own exercise may have a name such as `constructor`, which every plain object has. */
export function lessonsIn(student: StudentRow, language: Language): Map<LessonId, Progress> {
  const lessons = language === "python" ? student.pythonLessons : student.lessons;
  let map = lessonMaps.get(lessons);
  if (!map) {
    map = new Map(Object.entries(lessons).map(([lesson, progress]) => [lessonId(lesson), progress!]));
    lessonMaps.set(lessons, map);
  }
  return map;
}

/** Returns the tasks that the student has begun. */
export function tasksOf(student: StudentRow): Task[] {
  return LANGUAGES.flatMap((language) =>
    [...lessonsIn(student, language).keys()].map((lesson) => ({ lesson, language })),
  );
}

export function currentProgress(student: StudentRow): Progress | undefined {
  const { current, language } = student;
  return current === null || language === null ? undefined : lessonsIn(student, language).get(current);
}

/** Returns the languages that the class offers now, and any other in which a student has work. */
export function languagesOn({ languages, students }: Board): Language[] {
  const isUsed = (language: Language): boolean => students.some((student) => lessonsIn(student, language).size > 0);
  return LANGUAGES.filter((language) => languages.includes(language) || isUsed(language));
}

export function workAddress(studentId: string, task: Task, wantsPassedVersion = false): string {
  return `#work=${studentId}/${taskName(task)}${wantsPassedVersion ? "&version=passed" : ""}`;
}

export function compile(api: ApiClient, lesson: LessonId, source: string, signal?: AbortSignal): Promise<ArrayBuffer> {
  return api.fetchBytes("POST", "teacher/compile", { lesson, source }, signal);
}

/** If the teacher has come through a proxy, the students must use the same address. */
export function studentAddresses({ addresses }: Board): string[] {
  const isOnTheServer = /^(127\.|localhost$)/.test(location.hostname);
  return isOnTheServer ? addresses : [location.origin + location.pathname];
}
