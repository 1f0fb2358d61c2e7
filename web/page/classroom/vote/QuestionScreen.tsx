// The frame of a question, on a student's device and on the projector. It lies over the page, which stays as it is.

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { messageText } from "../../components/controls.tsx";
import type { Sheet } from "./question.ts";

interface Props {
  sheet: Sheet;
  round: number;
  className: string;
  picture: ComponentChildren;
  hideLabel: string;
  onHide: () => void;
  onKeyDown?: (event: KeyboardEvent) => void;
  children: ComponentChildren;
}

export function QuestionScreen(props: Props): JSX.Element {
  const { sheet, round, className, picture, hideLabel, onHide, onKeyDown, children } = props;
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    const focusedBefore = document.activeElement as HTMLElement | null;
    dialog.current?.showModal();
    // A student may be in the middle of typing, and their next Space must not press a button.
    heading.current?.focus();
    return () => void requestAnimationFrame(() => focusedBefore?.focus({ preventScroll: true }));
  }, []);
  return (
    <dialog
      ref={dialog}
      class={`question-screen ${className}`}
      aria-label="A question for the class"
      onClose={onHide}
      onKeyDown={onKeyDown}
    >
      <header>
        <p class="quiet">{[sheet.title, round > 1 && `Round ${round}`].filter(Boolean).join(" · ")}</p>
        <button onClick={onHide}>{hideLabel}</button>
      </header>
      <h2 ref={heading} tabIndex={-1}>
        {messageText({ text: sheet.text, tone: "question" })}
      </h2>
      {picture}
      {children}
    </dialog>
  );
}
