// On a phone, the lesson, the code and the result are screens apart. This bar scrolls from one to another.

import type { JSX } from "preact";
import { useRef } from "preact/hooks";

export function JumpBar({ hasResult }: { hasResult: boolean }): JSX.Element {
  const readingAt = useRef(0);
  /** With no selector, this goes back to where the student was reading. */
  const jumpTo = (selector?: string): void => {
    const editorTop = document.querySelector(".workbench")?.getBoundingClientRect().top ?? Infinity;
    const isReading = editorTop > innerHeight / 2;
    if (isReading) readingAt.current = scrollY;
    if (selector) document.querySelector(selector)?.scrollIntoView();
    else scrollTo(0, readingAt.current);
  };
  return (
    <nav class="jump-bar" aria-label="Parts of this page">
      <button onClick={() => jumpTo()}>Lesson</button>
      <button onClick={() => jumpTo(".workbench")}>Code</button>
      {hasResult && <button onClick={() => jumpTo(".result")}>Result</button>}
    </nav>
  );
}
