// The tab Print, which is the maze maker.

import type { JSX } from "preact";
import type { View } from "../engine.ts";
import { ControlBar } from "./ControlBar.tsx";
import { Settings } from "./Settings.tsx";
import { Stage } from "./Stage.tsx";

export function Print({ view, isCompact }: { view: View; isCompact: boolean }): JSX.Element {
  const { controlBar, settings, rareSettings } = view;
  // Only Edit has a control bar. On a phone, it needs the room of the settings.
  const hasSettings = settings !== undefined && !(controlBar && isCompact);
  return (
    <main>
      <div class={`lab ${controlBar ? "" : "print"} ${isCompact ? "compact" : ""}`} tabIndex={-1}>
        <Stage view={view} />
        {controlBar && <ControlBar bar={controlBar} view={view} />}
        {hasSettings && <Settings panel={settings} rareSettings={rareSettings} />}
      </div>
    </main>
  );
}
