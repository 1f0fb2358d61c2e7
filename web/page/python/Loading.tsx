// Shows how much of Python has arrived.

import type { JSX } from "preact";

export function Loading({ progress }: { progress: number }): JSX.Element {
  const isStarting = progress >= 1;
  return (
    <label class="python-loading quiet">
      {isStarting ? "Starting Python…" : "Fetching Python…"}
      {isStarting ? <progress key="starting" /> : <progress value={progress} />}
    </label>
  );
}
