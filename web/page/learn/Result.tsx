import type { ComponentChildren, JSX } from "preact";
import { useShell } from "../parts/controls.tsx";
import { Watch } from "../parts/Watch.tsx";

/** What a program shows, or else the children. */
export function Result({ children }: { children: ComponentChildren }): JSX.Element {
  const { lab } = useShell();
  return <div class="result stacked">{lab ? <Watch view={lab.view} isStacked /> : children}</div>;
}

/** After Run. On a phone either lies a screen away. */
export function bringIntoSight(selector: string): void {
  requestAnimationFrame(() => {
    document.querySelector(selector)?.scrollIntoView({ block: "nearest" });
    // After a click, Space should pause the turtle.
    if (document.activeElement === document.body)
      document.querySelector<HTMLElement>(".lab")?.focus({ preventScroll: true });
  });
}
