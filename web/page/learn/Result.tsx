import type { ComponentChildren, JSX } from "preact";
import type { Message } from "../engine.ts";
import { useShell } from "../parts/controls.tsx";
import { Watch } from "../parts/Watch.tsx";

interface Props {
  /** The editor no longer has the text that was run. */
  isOutdated: boolean;
  children: ComponentChildren;
}

/** What a program shows, or else the children. */
export function Result({ isOutdated, children }: Props): JSX.Element {
  const { lab } = useShell();
  if (!lab) return <div class="result stacked">{children}</div>;
  const { words } = lab.view;
  const view =
    isOutdated && words?.banner ? { ...lab.view, words: { ...words, banner: outdated(words.banner) } } : lab.view;
  return (
    <div class="result stacked">
      <Watch view={view} isStacked />
    </div>
  );
}

/** It is no verdict on the text in the editor. But a student needs to read a fault while fixing it. */
export function outdated({ text, tone }: Message): Message {
  if (tone === "good") return { text: "Your change is not checked yet. Press Run.", tone: "question" };
  return tone === "bad" ? { text: `Before your change: ${text}`, tone: "question" } : { text, tone };
}

/** After Run. On a phone either lies a screen away. */
export function bringIntoSight(selector: string): void {
  requestAnimationFrame(() => {
    document.querySelector(selector)?.scrollIntoView({ block: "nearest" });
    // After a click, Space should pause the turtle.
    if (document.activeElement === document.body)
      document.querySelector<HTMLElement>(".lab")?.focus({ preventScroll: true });
  });
}
