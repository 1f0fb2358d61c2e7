// A button that opens a list of other buttons or links.

import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Button, Menu as MenuData } from "../engine.ts";
import { ActionButton, Buttons } from "./controls.tsx";

/** The list keeps this many pixels away from its button, and from the edges of the screen. */
const GAP = 6;

interface Props {
  label: string;
  /** Otherwise, a click on any of the menu's buttons or links closes it. */
  staysOpen?: boolean;
  children: ComponentChildren;
}

export function Menu({ label, staysOpen, children }: Props): JSX.Element {
  const [isOpen, setIsOpen] = useState(false);
  const button = useRef<HTMLButtonElement>(null);
  const list = useRef<HTMLDivElement>(null);
  const close = (): void => {
    if (list.current?.querySelector(":focus-visible")) button.current?.focus();
    setIsOpen(false);
  };
  const closeAfterChoice = (event: MouseEvent): void => {
    if (!staysOpen && (event.target as Element).closest("a, button:not([aria-disabled])")) close();
  };
  useLayoutEffect(() => {
    if (isOpen) return keepOpen(button.current as HTMLElement, list.current as HTMLElement, close);
  }, [isOpen]);
  return (
    <div class="menu">
      <button ref={button} aria-expanded={isOpen} onClick={() => setIsOpen(!isOpen)}>
        {label}
      </button>
      <div ref={list} hidden={!isOpen} onClick={closeAfterChoice}>
        {children}
      </div>
    </div>
  );
}

/** One of the engine's menus. */
export function ActionMenu({ menu }: { menu: MenuData }): JSX.Element {
  return (
    <Menu label={menu.label} staysOpen={menu.staysOpen}>
      {menu.sections.map(({ title, buttons }) =>
        title === "" ? (
          buttons.map((button) => <DescribedButton button={button} />)
        ) : (
          <div class="section">
            <span>{title}</span>
            <Buttons buttons={buttons} label={title} />
          </div>
        ),
      )}
    </Menu>
  );
}

function DescribedButton({ button }: { button: Button }): JSX.Element {
  const id = useId();
  return (
    <div class="described">
      <ActionButton button={button} describedBy={id} />
      <small id={id}>{button.description}</small>
    </div>
  );
}

/** Keeps the list beside its button, and closes it when the user turns away. Returns a function that stops this. */
function keepOpen(button: HTMLElement, list: HTMLElement, close: () => void): () => void {
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  const isOutside = (event: Event): boolean => !button.parentElement?.contains(event.target as Node);
  const onPointerDown = (event: PointerEvent): void => {
    if (!isOutside(event)) return;
    // The click that closes a menu must not also draw a wall or answer a question.
    if (event.target instanceof HTMLCanvasElement) event.stopPropagation();
    close();
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== "Escape") return;
    event.stopPropagation();
    close();
  };
  const onFocus = (event: FocusEvent): void => {
    // The lab takes the focus after every click on one of its buttons.
    if (isOutside(event) && !(event.target as Element).matches(".lab")) close();
  };
  const place = (): void => placeBeside(button, list);
  addEventListener("pointerdown", onPointerDown, options);
  addEventListener("keydown", onKeyDown, options);
  addEventListener("focusin", onFocus, options);
  addEventListener("scroll", place, options);
  addEventListener("resize", place, options);
  // Larger type changes the list's size, and moves its button.
  const observer = new ResizeObserver(() => requestAnimationFrame(place));
  observer.observe(list);
  place();
  return () => {
    listening.abort();
    observer.disconnect();
  };
}

/** The list opens toward the side of the screen that has more room. */
function placeBeside(button: HTMLElement, list: HTMLElement): void {
  const { top, bottom, left } = button.getBoundingClientRect();
  const { clientWidth } = document.documentElement;
  const roomBelow = innerHeight - bottom;
  list.style.maxHeight = `${Math.max(top, roomBelow) - 2 * GAP}px`;
  list.style.top = `${roomBelow > top ? bottom + GAP : top - GAP - list.offsetHeight}px`;
  list.style.left = `${Math.max(GAP, Math.min(left, clientWidth - GAP - list.offsetWidth))}px`;
}
