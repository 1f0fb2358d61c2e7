// The small controls that every part is made of.

import { type ComponentChildren, type JSX, createContext } from "preact";
import { useContext, useEffect, useRef } from "preact/hooks";
import type { Button, Icon, Message } from "../engine.ts";
import type { Shell } from "../shell.ts";

export const ShellContext = createContext<Shell | undefined>(undefined);

export function useShell(): Shell {
  return useContext(ShellContext) as Shell;
}

/** Each is a path on a square of 24. The first is filled, and the second is drawn. */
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

const SIGNS: Record<Message["tone"], string> = { plain: "", question: "", good: "✓ ", bad: "✗ " };

export function Press({ button, style, isOff }: { button: Button; style?: string; isOff?: boolean }): JSX.Element {
  const shell = useShell();
  const { id, label, icon, pressed, tip } = button;
  return (
    <button
      class={style ?? icon}
      title={tip}
      aria-label={icon && label}
      aria-pressed={pressed}
      aria-disabled={isOff}
      onMouseDown={keepFocusInBox}
      onClick={() => isOff || shell.send({ press: id })}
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

/** They have no keys, so that a button whose action changes keeps the focus. */
export function Buttons({ buttons, style, label }: { buttons: Button[]; style?: string; label?: string }): JSX.Element {
  return (
    <div class={style ?? "buttons"} role={label === undefined ? undefined : "group"} aria-label={label}>
      {buttons.map((button) => (
        <Press button={button} />
      ))}
    </div>
  );
}

export function Link({
  to,
  isCurrent,
  children,
}: {
  to: string;
  isCurrent?: boolean;
  children: ComponentChildren;
}): JSX.Element {
  const shell = useShell();
  const follow = (event: MouseEvent): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    if (!isCurrent) shell.go(to);
  };
  return (
    <a href={to} aria-current={isCurrent ? "page" : undefined} onClick={follow}>
      {children}
    </a>
  );
}

/** A list of links that folds out, and folds in again at any click or at Escape. */
export function Menu({ label, children }: { label: string; children: ComponentChildren }): JSX.Element {
  const menu = useRef<HTMLDetailsElement>(null);
  useEffect(() => {
    const close = (event: Event): void => {
      const [details, summary] = [menu.current, menu.current?.querySelector("summary")];
      const isDone = event instanceof KeyboardEvent ? event.key === "Escape" : !summary?.contains(event.target as Node);
      if (!details?.open || !isDone) return;
      if (details.querySelector(":focus-visible")) summary?.focus();
      details.open = false;
    };
    ["click", "keydown"].forEach((kind) => addEventListener(kind, close));
    return () => ["click", "keydown"].forEach((kind) => removeEventListener(kind, close));
  }, []);
  return (
    <details class="menu" ref={menu}>
      <summary>{label}</summary>
      <div>{children}</div>
    </details>
  );
}

/** The sign says what the color says. A cell's name, such as (4, 7), stays on one line. */
export function spoken({ text, tone }: Message): string {
  return SIGNS[tone] + text.replace(/\([\d, ]+\)/g, (name) => name.replaceAll(" ", "\u00a0"));
}
