// Which key presses are the lab's, and which belong to whatever has the focus.

export const TAKES_TEXT =
  "input:not([type=range], [type=checkbox], [type=color], [type=file]), select, textarea, .cm-editor";
const TAKES_A_PRESS = "button, a, summary, input:not([type=range])";
const SCROLLING_KEYS = /^(Arrow|Page|Home|End| $)/;
const LATE_MILLISECONDS = 100;

/** On a Greek or a Cyrillic layout, a letter's key stands for the Latin letter in its place. */
export function latinKeyOf({ key, code }: KeyboardEvent): string {
  return (/^[^ -~]$/u.test(key) ? /^Key([A-Z])$/.exec(code)?.[1]?.toLowerCase() : undefined) ?? key;
}

/** A key that is held on a huge maze would else queue work that goes on after it is let go. */
export function isLateRepeat({ repeat, timeStamp }: KeyboardEvent): boolean {
  return repeat && performance.now() - timeStamp > LATE_MILLISECONDS;
}

export function isForTheLab(event: KeyboardEvent): boolean {
  const target = event.target as HTMLElement;
  const isCommand = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
  const isPress = event.key === " " || (event.key === "Enter" && !event.shiftKey);
  const scrolls = target.hasAttribute("data-scrolls") && target.scrollHeight > target.clientHeight + 1;
  // Beside a lesson, the keys scroll its text until the picture has been clicked.
  const isBesideALesson = document.querySelector(".learn") && !target.closest(".lab");
  return !(
    isCommand ||
    isBesideALesson ||
    target.closest(`${TAKES_TEXT}, dialog[open]`) ||
    (isPress && target.matches(TAKES_A_PRESS)) ||
    (scrolls && SCROLLING_KEYS.test(event.key))
  );
}

/** Of the keys with Ctrl, the lab takes only undo and redo. */
export function commandOf(event: KeyboardEvent): "z" | "y" | undefined {
  const letter = latinKeyOf(event).toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || event.altKey || (event.target as Element).closest(TAKES_TEXT))
    return undefined;
  return letter === "y" || (letter === "z" && event.shiftKey) ? "y" : letter === "z" ? "z" : undefined;
}

/** After a click with the mouse or a finger, Space should play and pause, and not press the same button again. */
export function leaveClickedButtons(): void {
  addEventListener("click", (event) => {
    const clicked = event.detail > 0 && (event.target as Element).closest("button, a, summary");
    const focused = document.activeElement as HTMLElement;
    if (clicked && (clicked === focused || focused.matches(".field input")) && !clicked.closest("dialog")) {
      focused.blur();
      clicked.closest<HTMLElement>(".lab")?.focus({ preventScroll: true });
    }
  });
}

/** The first click of a double click may put another button in its place, such as one that confirms or undoes it. */
export function ignoreSecondClicksOnOtherButtons(): void {
  let firstLabel: string | undefined;
  const check = (event: MouseEvent): void => {
    // A click that comes from a key or from our own code is no part of a double click.
    if (event.detail === 0) return;
    const label = (event.target as Element).closest("button")?.textContent;
    if (event.detail === 1) firstLabel = label;
    else if (label !== undefined && label !== firstLabel) {
      event.preventDefault();
      event.stopPropagation();
    }
  };
  addEventListener("click", check, { capture: true });
}

/** If a change takes away what has the focus, that goes to the lesson or the lab, and not back to the page's top. */
export function keepingFocus(change: () => void): void {
  const focused = document.activeElement;
  const wasInLab = focused?.closest(".lab");
  change();
  if (focused?.isConnected !== false) return;
  const next = (wasInLab && document.querySelector(".lab")) ?? document.querySelector(".reading, .lab");
  (next as HTMLElement | null)?.focus({ preventScroll: true });
}
