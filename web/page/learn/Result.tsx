// The player beside a lesson's editor.

import type { ComponentChildren, JSX } from "preact";
import type { Message } from "../engine.ts";
import { useApp } from "../components/controls.tsx";
import { Watch } from "../components/Watch.tsx";

interface Props {
  /** The editor no longer has the text that was run. */
  isOutdated: boolean;
  children: ComponentChildren;
}

/** Shows the program that has been run. If there is none, this shows the children. */
export function Result({ isOutdated, children }: Props): JSX.Element {
  const { lab } = useApp();
  if (!lab) return <div class="result stacked">{children}</div>;
  const { words } = lab.view;
  let view = lab.view;
  if (isOutdated && words?.banner) view = { ...view, words: { ...words, banner: outdatedMessage(words.banner) } };
  return (
    <div class="result stacked">
      <Watch view={view} isCompact />
    </div>
  );
}

/** An old verdict says nothing about the text in the editor. But a student needs to read a fault while fixing it. */
export function outdatedMessage({ text, tone }: Message): Message {
  if (tone === "good") return { text: "Your change is not checked yet. Press Run.", tone: "question" };
  return tone === "bad" ? { text: `Before your change: ${text}`, tone: "question" } : { text, tone };
}

/** On a phone, the result of Run is a screen away from the editor. */
export function revealAfterRun(selector: string): void {
  requestAnimationFrame(() => {
    document.querySelector(selector)?.scrollIntoView({ block: "nearest" });
    // After a click, Space should pause the turtle.
    if (document.activeElement === document.body)
      document.querySelector<HTMLElement>(".lab")?.focus({ preventScroll: true });
  });
}
