// The small controls that all the other components use.

import { type ComponentChildren, type JSX, createContext } from "preact";
import { useContext, useEffect, useRef } from "preact/hooks";
import type { Button, Icon, Message } from "../engine.ts";
import type { App } from "../app.ts";

export const AppContext = createContext<App | undefined>(undefined);

export function useApp(): App {
  return useContext(AppContext) as App;
}

/** Each icon has two SVG paths on a square of 24. The first is filled, and the second is only outlined. */
const ICONS: Record<Icon, [string, string]> = {
  start: ["M19 6v12l-9-6z", "M6 6v12"],
  backward: ["M17 5v14L6 12z", ""],
  stepBack: ["", "M15 5l-7 7 7 7"],
  play: ["M7 5v14l12-7z", ""],
  pause: ["M7 5h2v14H7zM15 5h2v14h-2z", ""],
  stepForward: ["", "M9 5l7 7-7 7"],
  end: ["M5 6v12l9-6z", "M18 6v12"],
  plus: ["", "M5 12h14M12 5v14"],
  minus: ["", "M5 12h14"],
  zoomIn: ["", "M3 10a7 7 0 1 0 14 0a7 7 0 1 0-14 0M15 15l6 6M7 10h6M10 7v6"],
  zoomOut: ["", "M3 10a7 7 0 1 0 14 0a7 7 0 1 0-14 0M15 15l6 6M7 10h6"],
  fullScreen: ["", "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5"],
  keys: ["", "M8 8.5a4 4 0 1 1 6 3.5c-1.5 1-2 1.5-2 3M12 19.5v.1"],
};

const TONE_SYMBOLS: Record<Message["tone"], string> = { plain: "", question: "", good: "✓ ", bad: "✗ " };

interface ActionButtonProps {
  button: Button;
  className?: string;
  isDisabled?: boolean;
}

/** One of the engine's buttons. */
export function ActionButton({ button, className, isDisabled }: ActionButtonProps): JSX.Element {
  const app = useApp();
  const { id, label, icon, pressed, tip } = button;
  const press = (): void => {
    if (!isDisabled) app.send({ press: id });
  };
  return (
    <button
      class={className ?? icon}
      title={tip}
      aria-label={icon && label}
      aria-pressed={pressed}
      aria-disabled={isDisabled}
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

/** A list of links that drops down. Any click closes it, and so does Escape. */
export function Menu({ label, children }: { label: string; children: ComponentChildren }): JSX.Element {
  const menu = useRef<HTMLDetailsElement>(null);
  useEffect(() => {
    const close = (event: Event): void => {
      const details = menu.current;
      const summary = details?.querySelector("summary");
      const isDone = event instanceof KeyboardEvent ? event.key === "Escape" : !summary?.contains(event.target as Node);
      if (!details?.open || !isDone) return;
      if (details.querySelector(":focus-visible")) summary?.focus();
      details.open = false;
    };
    addEventListener("click", close);
    addEventListener("keydown", close);
    return () => {
      removeEventListener("click", close);
      removeEventListener("keydown", close);
    };
  }, []);
  return (
    <details class="menu" ref={menu}>
      <summary>{label}</summary>
      <div>{children}</div>
    </details>
  );
}

/** Adds a symbol, so that color is not the only cue. A cell's name, such as (4, 7), stays on one line. */
export function messageText({ text, tone }: Message): string {
  return TONE_SYMBOLS[tone] + text.replace(/\([\d, ]+\)/g, (name) => name.replaceAll(" ", "\u00a0"));
}
