// The timeline and the buttons that play it.

import type { JSX } from "preact";
import type { Transport as TransportData } from "../engine.ts";
import { Buttons, useApp } from "./controls.tsx";

/** The timeline is a real slider, which is invisible and lies over the drawn track. */
export function Transport({ transport, step }: { transport: TransportData; step: number }): JSX.Element {
  const app = useApp();
  const { length, phases, groups, speed, pace } = transport;
  return (
    <section class="transport" aria-label="Timeline">
      <div class="timeline">
        <input
          type="range"
          aria-label="Step"
          aria-valuetext={`Step ${step} of ${length}`}
          max={length}
          value={step}
          onInput={(event) => app.send({ seek: event.currentTarget.valueAsNumber })}
        />
        <div class="track" aria-hidden="true">
          {phases.map(([, steps, { label }]) => (
            <span class={label.toLowerCase()} style={{ flexGrow: steps.end - steps.start }} />
          ))}
        </div>
        <div class="handle" style={{ translate: `${(100 * step) / Math.max(length, 1)}%` }} />
      </div>
      {groups.map((group, index) => (
        <Buttons buttons={group} className={index === 0 ? "buttons motion" : "buttons"} />
      ))}
      {phases.length > 0 && (
        <Buttons buttons={phases.map(([, , jump]) => jump)} className="joined phases" label="Phase" />
      )}
      <div class="pace">
        <span>{speed.trim()}</span>
        <Buttons buttons={pace} />
      </div>
    </section>
  );
}
