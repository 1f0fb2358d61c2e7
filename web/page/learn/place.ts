// Keeps a student's place in a page of the course while they look something up.

import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { EditorMemory } from "./editor.ts";

export interface Place {
  /** How far the lesson's text is scrolled. On a phone the whole page scrolls instead. */
  textScroll: number;
  pageScroll: number;
  /** Whether each hint and each answer is open. */
  areOpen: boolean[];
  editor: EditorMemory;
  /** The page with no compiler runs this text again, and goes to this step. */
  lastRun?: { text: string; step?: number };
}

export function placeIn(places: Map<string, Place>, name: string): Place {
  const place = places.get(name) ?? { textScroll: 0, pageScroll: 0, areOpen: [], editor: {} };
  places.set(name, place);
  return place;
}

/** Brings the text back to its place once it is shown, and from then on notes where it is. */
export function useReadingPlace(text: RefObject<HTMLElement | null>, place: Place, isShown: boolean): void {
  useLayoutEffect(() => {
    const element = text.current;
    if (!element || !isShown) return;
    const folds = [...element.querySelectorAll("details")];
    for (const [index, fold] of folds.entries()) fold.open = place.areOpen[index] ?? false;
    element.scrollTop = place.textScroll;
    scrollTo(0, place.pageScroll);

    const note = (): void => {
      place.textScroll = element.scrollTop;
      place.pageScroll = scrollY;
      place.areOpen = folds.map((fold) => fold.open);
    };
    // These events do not bubble. A click counts too, as it may leave the page before the last scroll is reported.
    const events = ["scroll", "toggle", "click"];
    for (const event of events) addEventListener(event, note, { capture: true });
    return () => {
      for (const event of events) removeEventListener(event, note, { capture: true });
    };
  }, [place, isShown]);
}
