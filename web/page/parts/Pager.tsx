import type { JSX } from "preact";
import type { Button, Pager as PagerData } from "../engine.ts";
import { Press } from "./controls.tsx";

/** Turns the pages of the preview. */
export function Pager({ pager: { back, label, forward } }: { pager: PagerData }): JSX.Element {
  const press = ([button, isUsable]: [Button, boolean]): JSX.Element => <Press button={button} isOff={!isUsable} />;
  return (
    <div class="pager" role="group" aria-label="Pages">
      {back.map(press)}
      <span aria-live="polite">{label}</span>
      {forward.map(press)}
    </div>
  );
}
