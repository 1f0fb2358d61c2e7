import type { JSX } from "preact";
import type { View } from "../engine.ts";
import { Saving, Settings } from "./Settings.tsx";
import { Stage } from "./Stage.tsx";

/** The maze maker. */
export function Print({ view }: { view: View }): JSX.Element {
  return (
    <main>
      <div class="lab print" tabIndex={-1}>
        <Stage view={view} />
        {view.settings && (
          <section class="settings" aria-label="Settings">
            <Settings settings={view.settings} />
            <Saving settings={view.settings} />
          </section>
        )}
      </div>
    </main>
  );
}
