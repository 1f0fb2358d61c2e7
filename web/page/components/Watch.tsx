// The player with its panels. The tab Watch shows it, and so does a lesson.

import type { JSX } from "preact";
import type { View } from "../engine.ts";
import { Code } from "./Code.tsx";
import { Settings } from "./Settings.tsx";
import { Stage } from "./Stage.tsx";
import { Toolbox } from "./tools.tsx";
import { Transport } from "./Transport.tsx";

/** In the stacked layout the tools are below the picture. Otherwise they are in the page's top bar. */
export function Watch({ view, isStacked }: { view: View; isStacked: boolean }): JSX.Element {
  return (
    <div class="lab" tabIndex={-1}>
      <div class="player">
        <Stage view={view} />
        <Transport transport={view.transport} step={view.step} />
      </div>
      {isStacked && <Toolbox view={view} />}
      {view.settings && (
        <section class="settings" aria-label="Settings" ref={revealPanel}>
          <Settings panel={view.settings} view={view} />
        </section>
      )}
      {view.code && <Code panel={view.code} memories={view.memories} />}
    </div>
  );
}

/** In the stacked layout, the panel opens below the edge of the screen. */
function revealPanel(panel: HTMLElement | null): void {
  panel?.querySelector("button")?.scrollIntoView({ block: panel.closest(".stacked") ? "center" : "nearest" });
}
