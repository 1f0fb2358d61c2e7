// The player with its side column. The tab Watch shows it, and so does a lesson.

import type { JSX } from "preact";
import type { View } from "../engine.ts";
import { Code } from "./Code.tsx";
import { ControlBar } from "./ControlBar.tsx";
import { Settings } from "./Settings.tsx";
import { Stage } from "./Stage.tsx";

/** A compact player is only as wide as a column, so its control bar takes more than one row. */
export function Watch({ view, isCompact }: { view: View; isCompact?: boolean }): JSX.Element {
  return (
    <div class={`lab ${isCompact ? "compact" : ""}`} tabIndex={-1}>
      <Stage view={view} />
      {view.controlBar && <ControlBar bar={view.controlBar} view={view} />}
      {view.settings && <Settings panel={view.settings} rareSettings={view.rareSettings} />}
      {view.code && <Code panel={view.code} memories={view.memories} values={view.values} />}
    </div>
  );
}
