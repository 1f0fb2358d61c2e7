// The small controls that all the other components use.

import { type ComponentChildren, type JSX, createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Button, ButtonStyle, Icon, Message } from "../engine.ts";
import type { App } from "../app.ts";

export const AppContext = createContext<App | undefined>(undefined);

export function useApp(): App {
  return useContext(AppContext) as App;
}

/** Each icon has two SVG paths on a square of 24. The first is filled, and the second is only outlined. */
const ICONS: Record<Icon, [string, string]> = {
  play: ["M8 5v14l11-7z", ""],
  pause: ["M7 5h2v14H7zM15 5h2v14h-2z", ""],
  first: ["M19 6v12l-9-6z", "M6 6v12"],
  previous: ["", "M15 5l-7 7 7 7"],
  next: ["", "M9 5l7 7-7 7"],
  last: ["M5 6v12l9-6z", "M18 6v12"],
  left: ["", "M19 12H5M11 6l-6 6 6 6"],
  up: ["", "M12 19V5M6 11l6-6 6 6"],
  down: ["", "M12 5v14M6 13l6 6 6-6"],
  right: ["", "M5 12h14M13 6l6 6-6 6"],
  plus: ["", "M5 12h14M12 5v14"],
  minus: ["", "M5 12h14"],
};

const CLASS_NAMES: Record<ButtonStyle, string | undefined> = {
  plain: undefined,
  primary: "chief",
  rightAnswer: "good",
  wrongAnswer: "bad",
};

const TONE_SYMBOLS: Record<Message["tone"], string> = { plain: "", question: "", good: "✓ ", bad: "✗ " };

/** One of the engine's buttons. It is never really disabled, so that it can keep the focus. */
export function ActionButton({ button, describedBy }: { button: Button; describedBy?: string }): JSX.Element {
  const app = useApp();
  const { id, label, icon, style, isOn, isEnabled, tip } = button;
  const press = (): void => {
    if (isEnabled) app.send({ press: id });
  };
  return (
    <button
      class={CLASS_NAMES[style]}
      title={tip}
      aria-label={icon && label}
      aria-describedby={describedBy}
      aria-pressed={isOn}
      aria-disabled={!isEnabled || undefined}
      onMouseDown={keepFocusInBox}
      onClick={press}
    >
      {icon ? (
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d={ICONS[icon][0]} fill="currentColor" />
          <path d={ICONS[icon][1]} fill="none" />
        </svg>
      ) : (
        label
      )}
    </button>
  );
}

/** Leaving a box undoes a wrong value, and the press would then go ahead as if all were well. */
function keepFocusInBox(event: MouseEvent): void {
  if (document.activeElement?.matches(".field input")) event.preventDefault();
}

interface ButtonsProps {
  buttons: Button[];
  className?: string;
  label?: string;
}

/** The buttons get no `key`, so that a button whose action changes keeps the focus. */
export function Buttons({ buttons, className, label }: ButtonsProps): JSX.Element {
  return (
    <div class={className ?? "buttons"} role={label === undefined ? undefined : "group"} aria-label={label}>
      {buttons.map((button) => (
        <ActionButton button={button} />
      ))}
    </div>
  );
}

interface LinkProps {
  to: string;
  isCurrent?: boolean;
  children: ComponentChildren;
}

export function Link({ to, isCurrent, children }: LinkProps): JSX.Element {
  const app = useApp();
  const follow = (event: MouseEvent): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    if (!isCurrent) app.go(to);
  };
  return (
    <a href={to} aria-current={isCurrent ? "page" : undefined} onClick={follow}>
      {children}
    </a>
  );
}

/** Adds a symbol, so that color is not the only cue. A cell's name, such as (4, 7), stays on one line. */
export function messageText({ text, tone }: Message): string {
  return TONE_SYMBOLS[tone] + text.replace(/\([\d, ]+\)/g, (name) => name.replaceAll(" ", "\u00a0"));
}
