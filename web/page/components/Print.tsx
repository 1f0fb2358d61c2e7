// The tab Print, which is the maze maker.

import type { JSX } from "preact";
import type { View } from "../engine.ts";
import { ControlBar } from "./ControlBar.tsx";
import { Settings } from "./Settings.tsx";
import { Stage } from "./Stage.tsx";

export function Print({ view, isCompact }: { view: View; isCompact: boolean }): JSX.Element {
  return (
    <main>
      <div class={`lab print ${isCompact ? "compact" : ""}`} tabIndex={-1}>
        <Stage view={view} />
        {view.controlBar.mode && <ControlBar view={view} />}
        {view.settings && <Settings panel={view.settings} rareSettings={view.rareSettings} />}
      </div>
    </main>
  );
}
