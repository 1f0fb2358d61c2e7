// The bar under the picture. It has a video player's controls, or else the controls of a mode.

import { type ComponentChildren, type JSX, createContext } from "preact";
import { useContext } from "preact/hooks";
import type { ControlBar as ControlBarData, TimelineSlider, View } from "../engine.ts";
import { ActionButton, Buttons, useApp } from "./controls.tsx";
import { ActionMenu } from "./Menu.tsx";

/** The teacher's page adds a button to the bar of Predict. */
export const MoreInPredict = createContext<ComponentChildren>(undefined);

export function ControlBar({ bar, view }: { bar: ControlBarData; view: View }): JSX.Element {
  const { mode, groups, timeline, status, menus, done } = bar;
  const moreInPredict = useContext(MoreInPredict);
  return (
    <section class={`control-bar ${mode ? "in-mode" : "watching"}`} aria-label={mode ?? "Player"}>
      {mode && <h2>{mode}</h2>}
      <div class="groups" key={mode}>
        {groups.map((group) => (
          <Buttons buttons={group} />
        ))}
        {mode === "Predict" && moreInPredict}
      </div>
      {timeline && <Timeline timeline={timeline} step={view.step} />}
      <p class="status">{status}</p>
      <div class="menus">
        {menus.map((menu) => (
          <ActionMenu key={menu.label} menu={menu} />
        ))}
      </div>
      {done && (
        <div class="done">
          <ActionButton button={done} />
        </div>
      )}
    </section>
  );
}

/** The timeline is a real slider, which is invisible and lies over the drawn track. */
function Timeline({ timeline: { length, parts }, step }: { timeline: TimelineSlider; step: number }): JSX.Element {
  const app = useApp();
  const phase = parts.find((part) => part.isCurrent)?.name;
  return (
    <div class="timeline">
      <input
        type="range"
        aria-label="Timeline"
        aria-valuetext={`Step ${step} of ${length}${phase ? `, ${phase}` : ""}`}
        max={length}
        value={step}
        onInput={(event) => app.send({ seek: event.currentTarget.valueAsNumber })}
      />
      <div class="track" aria-hidden="true">
        {parts.map(({ name, color, steps }) => (
          <span style={{ flexGrow: steps.end - steps.start, background: `rgb(${color.join()})` }}>{name}</span>
        ))}
      </div>
      <div class="handle" style={{ translate: `${(100 * step) / Math.max(length, 1)}%` }} />
    </div>
  );
}
