// The class as the server has it, fetched again and again.

import { useEffect, useState } from "preact/hooks";
import type { Server } from "../server.ts";

export interface Found {
  passed: boolean;
  /** The same fault has the same id. A verdict that release 0.1 stored has none. */
  id?: string;
  message: string;
}

export interface Progress {
  hasPassed: boolean;
  last: Found | null;
  mark: Found | null;
  isChangedSinceMark: boolean;
  /** Why Mark could not check the file, if it could not the last time. */
  notChecked?: string;
}

export interface Row {
  id: string;
  name: string;
  /** By number. One that is not here is not begun. */
  lessons: Record<number, Progress | undefined>;
  current: number | null;
  stuckMinutes: number | null;
}

export interface Board {
  code: string;
  isOpen: boolean;
  showsSolutions: boolean;
  trouble: string | null;
  addresses: string[];
  students: Row[];
  faults: { lesson: number; message: string; students: string[] }[];
  removed: { id: string; name: string }[];
}

export interface SavedWork {
  source: string | null;
  version: string;
  lastPassing: string | null;
}

interface Watched {
  board?: Board;
  /** Why it may be out of date. */
  failure?: string;
  refresh: () => void;
}

const REST_MILLISECONDS = 2000;

export function useBoard(server: Server): Watched {
  const [known, setKnown] = useState<Omit<Watched, "refresh">>({});
  const [round, setRound] = useState(0);
  const refresh = (): void => setRound((before) => before + 1);
  useEffect(() => {
    let [isWanted, timer] = [true, 0];
    const take = (news: typeof known): void => {
      if (!isWanted) return;
      setKnown((before) => ({ board: before.board, ...news }));
      timer = window.setTimeout(refresh, REST_MILLISECONDS);
    };
    server.get<Board>("teacher/board").then(
      (board) => take({ board }),
      ({ message }: Error) => take({ failure: message }),
    );
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [round]);
  return { ...known, refresh };
}

export function compile(server: Server, lesson: number, source: string, signal?: AbortSignal): Promise<ArrayBuffer> {
  return server.bytes("POST", "teacher/compile", { lesson, source }, signal);
}

/** Through a proxy, the teacher's address is the students' too. */
export function studentAddresses({ addresses }: Board): string[] {
  return /^(127\.|localhost$)/.test(location.hostname) ? addresses : [location.origin + location.pathname];
}
