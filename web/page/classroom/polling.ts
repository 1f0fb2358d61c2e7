// Asks the server the same thing again and again, for as long as the page is in view.

import { useEffect, useRef, useState } from "preact/hooks";
import type { ApiClient } from "./server.ts";

/** This leaves over a second for the network, and a question still reaches every device within two. */
export const NEWS_INTERVAL_MILLISECONDS = 700;
/** A request that a weak network has swallowed is given up after this many intervals. */
const TIMEOUT_INTERVALS = 7;

interface Latest<T> {
  value?: T;
  /** If the latest request has failed, this says why. The value is then out of date. */
  error?: string;
}

export interface Polled<T> extends Latest<T> {
  /** Asks at once, and resolves when the answer is there. */
  refresh: () => Promise<void>;
}

export function usePolling<T>(api: ApiClient, path: string, milliseconds: number): Polled<T> {
  const [latest, setLatest] = useState<Latest<T>>({});
  const requestCount = useRef(0);
  const timer = useRef(0);
  const isStopped = useRef(false);

  async function refresh(): Promise<void> {
    clearTimeout(timer.current);
    if (isStopped.current || document.hidden) return;
    const request = ++requestCount.current;
    const answer: Latest<T> = await api.get<T>(path, TIMEOUT_INTERVALS * milliseconds).then(
      (value) => ({ value, error: undefined }),
      ({ message }: Error) => ({ error: message }),
    );
    // An older answer must not undo a newer one.
    if (request !== requestCount.current) return;
    setLatest((old) => {
      const next = { ...old, ...answer };
      return JSON.stringify(next) === JSON.stringify(old) ? old : next;
    });
    timer.current = window.setTimeout(() => void refresh(), milliseconds);
  }

  useEffect(() => {
    const catchUp = (): void => void refresh();
    catchUp();
    document.addEventListener("visibilitychange", catchUp);
    return () => {
      isStopped.current = true;
      document.removeEventListener("visibilitychange", catchUp);
    };
  }, []);
  return { ...latest, refresh };
}
