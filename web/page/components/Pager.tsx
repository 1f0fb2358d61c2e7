// The buttons that turn the pages of the preview.

import type { JSX } from "preact";
import type { Pager as PagerData } from "../engine.ts";
import { Buttons } from "./controls.tsx";

export function Pager({ pager: { back, label, forward } }: { pager: PagerData }): JSX.Element {
  return (
    <div class="pager" role="group" aria-label="Pages">
      <Buttons buttons={back} />
      <span aria-live="polite">{label}</span>
      <Buttons buttons={forward} />
    </div>
  );
}
