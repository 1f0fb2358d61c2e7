// The size of the text, full screen, and which layout there is room for.

const TEXT_SIZE_FACTOR = 1.125;
const MIN_TEXT_SIZE = -2;
/** The room that each layout needs, in rem. With less, the parts are stacked, or the control bar takes more rows. */
const MIN_ROOM = { stacked: 19.5, sideBySideWidth: 47, sideBySideHeight: 27, oneRowOfControls: 64 };

let textSize = 0;

/** The text grows only as long as the layout still fits. */
export function changeTextSize(change: number): void {
  const wasStacked = chooseLayout().isStacked;
  const wanted = Math.max(MIN_TEXT_SIZE, textSize + change);
  applyTextSize(wanted);
  const fits = wasStacked ? Math.min(innerWidth, innerHeight) / rem() >= MIN_ROOM.stacked : !chooseLayout().isStacked;
  if (fits || change < 0) textSize = wanted;
  applyTextSize(textSize);
}

function applyTextSize(size: number): void {
  document.documentElement.style.setProperty("--type", String(TEXT_SIZE_FACTOR ** size));
}

/** Returns how many CSS pixels one rem is. */
export function rem(): number {
  return parseFloat(getComputedStyle(document.documentElement).fontSize);
}

export interface Layout {
  isStacked: boolean;
  isNarrow: boolean;
}

/**
 * An on-screen keyboard takes height away, and that must not move the box that the user types in.
 * So while the user is typing, pass the current layout, and the height is ignored.
 */
export function chooseLayout(whileTyping?: Layout): Layout {
  const width = innerWidth / rem();
  const height = innerHeight / rem();
  const isLow = whileTyping ? whileTyping.isStacked : height < MIN_ROOM.sideBySideHeight;
  return { isStacked: width < MIN_ROOM.sideBySideWidth || isLow, isNarrow: width < MIN_ROOM.oneRowOfControls };
}

/** This fails on an iPhone, and in an iframe that has no permission. */
export async function toggleFullScreen(): Promise<void> {
  await (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());
}

export function prefersReducedMotion(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** A laptop with a touch screen does not count, because it has a keyboard and a trackpad too. */
export function isTouchDevice(): boolean {
  return matchMedia("(pointer: coarse)").matches;
}
