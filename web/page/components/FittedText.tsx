// A text in a box of a fixed size. A long text gets smaller type, so that it never moves what is around it.

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** The sizes to try, as percentages of the box's own font size. */
const SIZES = [100, 92, 85, 78, 72, 66, 60];

interface Props {
  text: string;
  className: string;
  /** A screen reader reads each new text aloud. */
  isLive?: boolean;
}

export function FittedText({ text, className, isLive }: Props): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = box.current as HTMLElement;
    // An observer also reports the first size, and does so after the browser's own layout. That saves a layout.
    const observer = new ResizeObserver(() => shrinkToFit(element));
    observer.observe(element);
    return () => observer.disconnect();
  }, [text]);
  return (
    <div class={`fitted ${className}`} ref={box} aria-live={isLive ? "polite" : "off"} aria-atomic="true">
      <p>{text}</p>
    </div>
  );
}

function shrinkToFit(box: HTMLElement): void {
  const text = box.firstElementChild as HTMLElement;
  for (const size of SIZES) {
    text.style.fontSize = `${size}%`;
    if (text.offsetHeight <= box.clientHeight) return;
  }
}
