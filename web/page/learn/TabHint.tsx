// Says how the keyboard leaves the editor. editor.ts names this hint as the editor's description.

import type { JSX } from "preact";

export function TabHint(): JSX.Element {
  return (
    <p class="tab-hint quiet" id="tab-hint">
      Tab indents. To leave the editor, press Escape and then Tab.
    </p>
  );
}
