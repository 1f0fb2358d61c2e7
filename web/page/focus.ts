// Keeps the focus where the keyboard is useful, and guards against double clicks.

/** A second press that is this close in time and place is the rest of a double click. */
const DOUBLE_CLICK = { milliseconds: 500, pixels: 24 };

/** After a click with the mouse or a finger, Space should play and pause, and not press the same button again. */
export function blurClickedButtons(): void {
  addEventListener("click", (event) => {
    if (!isFromAPointer(event)) return;
    const clicked = (event.target as Element).closest("button, a, summary");
    if (!clicked || clicked.closest("dialog")) return;
    const focused = document.activeElement as HTMLElement;
    if (clicked === focused || focused.matches(".field input")) {
      focused.blur();
      clicked.closest<HTMLElement>(".lab")?.focus({ preventScroll: true });
    }
  });
}

/** The first click of a double click may put another button in its place, such as one that confirms or undoes it. */
export function ignoreSecondClicksOnOtherControls(): void {
  ignoreSecondClicksOnOtherButtons();
  ignoreSecondClicksOnTheCanvas();
}

function ignoreSecondClicksOnOtherButtons(): void {
  let firstLabel: string | undefined;
  const onClick = (event: MouseEvent): void => {
    if (!isFromAPointer(event)) return;
    const label = (event.target as Element).closest("button")?.textContent;
    if (event.detail === 1) {
      firstLabel = label;
    } else if (label !== undefined && label !== firstLabel) {
      event.preventDefault();
      event.stopPropagation();
    }
  };
  addEventListener("click", onClick, { capture: true });
}

/** A menu closes after the first click, and the maze may lie under it. */
function ignoreSecondClicksOnTheCanvas(): void {
  let last: PointerEvent | undefined;
  const onPointerDown = (event: PointerEvent): void => {
    const first = last;
    last = event.target instanceof HTMLCanvasElement ? undefined : event;
    if (!first || last) return;
    const isSoon = event.timeStamp - first.timeStamp < DOUBLE_CLICK.milliseconds;
    const isNear = Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY) < DOUBLE_CLICK.pixels;
    if (isSoon && isNear) event.stopPropagation();
  };
  addEventListener("pointerdown", onPointerDown, { capture: true });
}

/** `detail` counts the clicks in a row. It is 0 for a click that comes from a key or from our own code. */
function isFromAPointer(click: MouseEvent): boolean {
  return click.detail > 0;
}

/** If the change removes the focused element, the focus goes to the lesson or the lab, and not to the page's top. */
export function keepFocusDuring(change: () => void): void {
  const focused = document.activeElement;
  const wasInLab = focused?.closest(".lab");
  change();
  if (!focused || focused.isConnected) return;
  const lab = wasInLab ? document.querySelector<HTMLElement>(".lab") : null;
  const next = lab ?? document.querySelector<HTMLElement>(".reading, .lab");
  next?.focus({ preventScroll: true });
}
