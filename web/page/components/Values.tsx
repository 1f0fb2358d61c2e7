// The values of a student's watch!, or the variables of a Python program. A list is a row of small boxes, which wraps and scrolls.

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { ValueView } from "../engine.ts";
import { useApp } from "./controls.tsx";

export function Values({ values, warning }: { values: ValueView[]; warning: string | undefined }): JSX.Element {
  const all = values.map((value, index) => <Value value={value} index={index} />);
  // The call stack is the last value. It keeps its place, however many variables the running function has.
  const hasCallStack = values.at(-1)?.isCallStack;
  return (
    <div class={hasCallStack ? "values traced" : "values"} role="group" aria-label="Watched values" data-scrolls>
      {warning && <p class="quiet">⚠ {warning}</p>}
      {hasCallStack && (
        <div class="variables" role="group" aria-label="Variables" tabIndex={0} data-scrolls>
          {all.length > 1 ? all.slice(0, -1) : <p class="quiet">There are no variables yet.</p>}
        </div>
      )}
      {hasCallStack ? all.at(-1) : all}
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
