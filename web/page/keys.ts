// Decides which key presses are for the lab, and which belong to the element that has the focus.

const TEXT_INPUTS = "input:not([type=range], [type=checkbox], [type=color], [type=file]), select, textarea, .cm-editor";
const PRESSABLE = "button, a, summary, input:not([type=range])";
const SCROLLING_KEYS = /^(Arrow|Page|Home|End| $)/;
const LATE_MILLISECONDS = 100;

export function takesText(element: EventTarget | null): boolean {
  return element instanceof Element && element.closest(TEXT_INPUTS) !== null;
}

/** On a Greek or a Cyrillic keyboard, a letter's key stands for the Latin letter in its position. */
export function latinKeyOf({ key, code }: KeyboardEvent): string {
  const isNonAsciiCharacter = /^[^ -~]$/u.test(key);
  const latinLetter = /^Key([A-Z])$/.exec(code)?.[1];
  return isNonAsciiCharacter && latinLetter ? latinLetter.toLowerCase() : key;
}

/** On a huge maze, a key that is held down would queue work that goes on after the key is released. */
export function isLateRepeat({ repeat, timeStamp }: KeyboardEvent): boolean {
  return repeat && performance.now() - timeStamp > LATE_MILLISECONDS;
}

export function isForTheLab(event: KeyboardEvent): boolean {
  const target = event.target as HTMLElement;
  const isCommand = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
  // A presenter's clicker sends these keys, and it must step the player even if a box or a list has the focus.
  const isClicker = event.key.startsWith("Page") && target.matches(".field :is(input, select)");
  if (isCommand || (takesText(target) && !isClicker) || target.closest("dialog[open]")) return false;

  // Beside a lesson, the keys scroll its text until the picture has been clicked.
  if (document.querySelector(".learn") && !target.closest(".lab")) return false;

  const isPress = event.key === " " || (event.key === "Enter" && !event.shiftKey);
  if (isPress && target.matches(PRESSABLE)) return false;

  const canScroll = target.hasAttribute("data-scrolls") && target.scrollHeight > target.clientHeight + 1;
  return !(canScroll && SCROLLING_KEYS.test(event.key));
}

/** This works in a text box too. With Shift, the key opens the system's own dialog. */
export function isPrintCommand(event: KeyboardEvent): boolean {
  return (
    (event.ctrlKey || event.metaKey) && !event.altKey && !event.shiftKey && latinKeyOf(event).toLowerCase() === "p"
  );
}

/** Outside a text box, Ctrl with Z is undo, and with Y or Shift+Z it is redo. */
export function commandOf(event: KeyboardEvent): "z" | "y" | undefined {
  if (!(event.ctrlKey || event.metaKey) || event.altKey || takesText(event.target)) return undefined;
  const letter = latinKeyOf(event).toLowerCase();
  if (letter === "z") return event.shiftKey ? "y" : "z";
  return letter === "y" ? "y" : undefined;
}
