// The buttons that turn the pages of the preview.

import type { JSX } from "preact";
import type { Button, Pager as PagerData } from "../engine.ts";
import { ActionButton } from "./controls.tsx";

export function Pager({ pager: { back, label, forward } }: { pager: PagerData }): JSX.Element {
  const pageButton = ([button, isEnabled]: [Button, boolean]): JSX.Element => (
    <ActionButton button={button} isDisabled={!isEnabled} />
  );
  return (
    <div class="pager" role="group" aria-label="Pages">
      {back.map(pageButton)}
      <span aria-live="polite">{label}</span>
      {forward.map(pageButton)}
    </div>
  );
}
