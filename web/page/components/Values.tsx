// The values of a student's watch!. A list is a row of small boxes, which wraps and scrolls.

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { ValueView } from "../engine.ts";
import { useApp } from "./controls.tsx";

export function Values({ values, warning }: { values: ValueView[]; warning: string | undefined }): JSX.Element {
  return (
    <div class="values" role="group" aria-label="Watched values" data-scrolls>
      {warning && <p class="quiet">⚠ {warning}</p>}
      {values.map((value, index) => (
        <Value value={value} index={index} />
      ))}
    </div>
  );
}

function Value({ value, index }: { value: ValueView; index: number }): JSX.Element {
  const { name, summary, isCollection, first, items, hasMore } = value;
  const app = useApp();
  const list = useRef<HTMLUListElement>(null);
  const firstChange = items.find(({ isChanged, isLit }) => isChanged || isLit)?.text;
  // Calling scrollIntoView on the item would move the whole page too.
  useLayoutEffect(() => {
    const box = list.current;
    const item = box?.querySelector<HTMLElement>(".changed, .lit");
    if (!box || !item) return;
    const top = item.offsetTop - box.scrollTop;
    if (top < 0 || top + item.offsetHeight > box.clientHeight) box.scrollTop = item.offsetTop;
  }, [firstChange]);
  return (
    <div class={isCollection ? "value collection" : "value"}>
      <h2 onPointerEnter={() => app.send({ pointAtValue: { value: index } })}>
        {name} <small>{summary}</small>
      </h2>
      <ul ref={list} aria-label={name} tabIndex={isCollection ? 0 : undefined} data-scrolls>
        {first > 0 && <li>…</li>}
        {items.map(({ text, isChanged, isLit }, place) => (
          <li
            class={`${isChanged ? "changed" : ""} ${isLit ? "lit" : ""}`}
            onPointerEnter={() => app.send({ pointAtValue: { value: index, item: first + place } })}
          >
            {text}
          </li>
        ))}
        {hasMore && <li>…</li>}
      </ul>
    </div>
  );
}
