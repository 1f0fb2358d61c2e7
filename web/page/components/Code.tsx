// The panel with the code and its highlighted lines, and under it the algorithm's memory.

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { rem } from "../display.ts";
import type { CodePanel, ShownCode, MemoryView, ValueView } from "../engine.ts";
import { Buttons, useApp } from "./controls.tsx";
import { Values } from "./Values.tsx";

/** code.css gives a row and the title of a memory these heights, in rem. */
const MEMORY_HEIGHTS = { row: 1.5, title: 2 };

interface Props {
  panel: CodePanel;
  memories: MemoryView[];
  values: ValueView[];
}

export function Code({ panel, memories, values }: Props): JSX.Element {
  const { mazes, listing, hidden, warning } = panel;
  const app = useApp();
  const memoryArea = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      const height = (entry?.contentRect.height ?? 0) / rem();
      app.setMemoryRows(Math.max(0, Math.floor((height - MEMORY_HEIGHTS.title) / MEMORY_HEIGHTS.row)));
    });
    observer.observe(memoryArea.current as HTMLElement);
    return () => observer.disconnect();
  }, [app]);
  // A finger leaves as soon as it is lifted, but what it has tapped should stay lit.
  const stopPointing = ({ pointerType }: PointerEvent): void => {
    if (pointerType !== "touch") app.send({ pointAtRow: undefined });
  };
  return (
    <section class="code" aria-label="Code and memory">
      {mazes.length > 0 && <Buttons buttons={mazes} label="Whose code shows" />}
      {listing && <Lines listing={listing} />}
      <div class="memories" ref={memoryArea} onPointerLeave={stopPointing}>
        {values.length > 0 && <Values values={values} warning={warning} />}
        {memories.map((memory) => (
          <Memory memory={memory} hidden={hidden} />
        ))}
      </div>
    </section>
  );
}

function Lines({ listing }: { listing: ShownCode }): JSX.Element {
  const { title, language, lines } = listing;
  const isRust = language === "rust";
  const box = useRef<HTMLDivElement>(null);
  const firstLit = lines.findIndex(({ isHighlighted }) => isHighlighted);
  // Calling scrollIntoView on the line would move the whole page too.
  useLayoutEffect(() => {
    const list = box.current;
    const line = list?.children[firstLit] as HTMLElement | undefined;
    if (!list || !line) return;
    const top = line.offsetTop - list.scrollTop;
    if (top < 0 || top + line.offsetHeight > list.clientHeight) list.scrollTop = line.offsetTop - list.clientHeight / 3;
  }, [firstLit, isRust]);
  // The keyboard needs to reach the code only if there is something to scroll.
  const [canScroll, setCanScroll] = useState(false);
  useLayoutEffect(() => {
    const list = box.current as HTMLElement;
    const observer = new ResizeObserver(() => setCanScroll(list.scrollHeight > list.clientHeight));
    observer.observe(list);
    return () => observer.disconnect();
  }, [title, isRust, lines.length]);
  const widest = Math.max(...lines.map(({ text }) => text.length));
  return (
    <div class="listing">
      <h2>{title}</h2>
      <div
        class={`lines ${isRust ? "rust" : ""}`}
        style={{ "--lines": lines.length, "--widest": widest }}
        ref={box}
        role="group"
        aria-label="Code"
        tabIndex={canScroll ? 0 : undefined}
        data-scrolls
      >
        {lines.map(({ number, text, isHighlighted }) => (
          <div
            data-number={number}
            aria-current={isHighlighted ? "step" : undefined}
            style={{ "--indent": text.length - text.trimStart().length }}
          >
            {text.trimStart() || " "}
          </div>
        ))}
      </div>
    </div>
  );
}

function Memory({ memory: { title, rows }, hidden }: { memory: MemoryView; hidden: string | undefined }): JSX.Element {
  const app = useApp();
  return (
    <div class="memory">
      <h2>{title}</h2>
      {hidden && <p class="quiet">{hidden}</p>}
      <ul>
        {rows.map(({ cell, color, name, detail, end, isHighlighted }) => (
          <li
            class={isHighlighted ? "lit" : cell === undefined ? "fold" : ""}
            onPointerEnter={() => app.send({ pointAtRow: cell })}
          >
            <i style={{ background: color }} />
            <b>{name}</b>
            <span title={detail}>{detail}</span>
            <em>{end}</em>
          </li>
        ))}
      </ul>
    </div>
  );
}
