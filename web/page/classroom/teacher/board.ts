// The class as the server describes it, and a hook that keeps fetching it.

import { useEffect, useState } from "preact/hooks";
import { LANGUAGES, type Language } from "../../learn/language.ts";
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
  /** If the latest Mark could not check the file, this says why. */
  notChecked?: string;
}

export interface StudentRow {
  id: string;
  name: string;
  /** The keys are the numbers of the lessons that the student has begun. */
  lessons: Record<number, Progress | undefined>;
  pythonLessons: Record<number, Progress | undefined>;
  /** The lesson that the student edited or ran last, and its language. */
  current: number | null;
  language: Language | null;
  stuckMinutes: number | null;
}

export interface Board {
  code: string;
  isOpen: boolean;
  showsSolutions: boolean;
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

interface LiveBoard {
  board: Board | undefined;
  /** If the latest request has failed, this says why. The board is then out of date. */
  error: string | undefined;
  refresh: () => void;
}

const REFRESH_MILLISECONDS = 2000;

export function useBoard(api: ApiClient): LiveBoard {
  const [board, setBoard] = useState<Board>();
  const [error, setError] = useState<string>();
  const [refreshCount, setRefreshCount] = useState(0);
  const refresh = (): void => setRefreshCount((count) => count + 1);
  useEffect(() => {
    let isCancelled = false;
    let timer = 0;
    function onAnswer(newBoard: Board | undefined, newError: string | undefined): void {
      if (isCancelled) return;
      if (newBoard) setBoard(newBoard);
      setError(newError);
      timer = window.setTimeout(refresh, REFRESH_MILLISECONDS);
    }
    api.get<Board>("teacher/board").then(
      (newBoard) => onAnswer(newBoard, undefined),
      ({ message }: Error) => onAnswer(undefined, message),
    );
    return () => {
      isCancelled = true;
      clearTimeout(timer);
    };
  }, [refreshCount]);
  return { board, error, refresh };
}

export function lessonsIn(student: StudentRow, language: Language): StudentRow["lessons"] {
  return language === "python" ? student.pythonLessons : student.lessons;
}

/** Returns the tasks that the student has begun. */
export function tasksOf(student: StudentRow): Task[] {
  return LANGUAGES.flatMap((language) =>
    Object.keys(lessonsIn(student, language)).map((lesson) => ({ lesson: Number(lesson), language })),
  );
}

export function workAddress(studentId: string, task: Task): string {
  return `#work=${studentId}/${taskName(task)}`;
}

export function compile(api: ApiClient, lesson: number, source: string, signal?: AbortSignal): Promise<ArrayBuffer> {
  return api.fetchBytes("POST", "teacher/compile", { lesson, source }, signal);
}

/** If the teacher has come through a proxy, the students must use the same address. */
export function studentAddresses({ addresses }: Board): string[] {
  const isOnTheServer = /^(127\.|localhost$)/.test(location.hostname);
  return isOnTheServer ? addresses : [location.origin + location.pathname];
}
