// The tab Print, which is the maze maker.

import type { JSX } from "preact";
import type { View } from "../engine.ts";
import { Settings } from "./Settings.tsx";
import { Stage } from "./Stage.tsx";
import { Toolbox } from "./tools.tsx";

export function Print({ view, isStacked }: { view: View; isStacked: boolean }): JSX.Element {
  return (
    <main>
      <div class="lab print" tabIndex={-1}>
        <Stage view={view} />
        {view.settings && (
          <section class="settings" aria-label="Settings">
            <Settings panel={view.settings} view={view} />
          </section>
        )}
        {isStacked && <Toolbox view={view} />}
      </div>
    </main>
  );
}
