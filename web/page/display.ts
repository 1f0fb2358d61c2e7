// The size of the type, full screen, and which layout there is room for.

const TYPE_STEP = 1.125;
const SMALLEST_TYPE = -2;
/** In heights of the type. With less room the parts are stacked, or the two side panels take turns. */
const ROOM = { stacked: 19.5, sideBySide: 47, high: 27, bothPanels: 72 };

let typeSize = 0;

/** It grows only as far as the layout still fits. */
export function enlargeType(sizes: number): void {
  const [wanted, wasStacked] = [Math.max(SMALLEST_TYPE, typeSize + sizes), layout(undefined, false).isStacked];
  const apply = (size: number): void => document.documentElement.style.setProperty("--type", String(TYPE_STEP ** size));
  apply(wanted);
  const fits = wasStacked
    ? Math.min(innerWidth, innerHeight) / rem() >= ROOM.stacked
    : !layout(undefined, false).isStacked;
  if (fits || sizes < 0) typeSize = wanted;
  apply(typeSize);
}

export function rem(): number {
  return parseFloat(getComputedStyle(document.documentElement).fontSize);
}

export interface Layout {
  isStacked: boolean;
  isNarrow: boolean;
}

/** A keyboard on the screen takes height away, and must not move the box that it types in. */
export function layout(before: Layout | undefined, isTyping: boolean): Layout {
  const [width, height] = [innerWidth / rem(), innerHeight / rem()];
  const isLow = isTyping && before ? before.isStacked : height < ROOM.high;
  const isStacked = width < ROOM.sideBySide || isLow;
  return { isStacked, isNarrow: width < ROOM.bothPanels };
}

/** It fails on an iPhone, and in a frame that may not. */
export async function toggleFullScreen(): Promise<void> {
  await (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());
}

export function prefersStillness(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}
