// A playground whose text is kept in this browser. The page with no server has it for Python, and so has the teacher.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { BenchProps } from "../learn/Learn.tsx";
import * as storage from "../storage.ts";
import { Playground, type PlaygroundProps } from "./Playground.tsx";

type Props = BenchProps & Pick<PlaygroundProps, "compile" | "runsAtOnce"> & { storageKey: string };

export function StoredPlayground({ storageKey, ...props }: Props): JSX.Element {
  const [text, setText] = useState(() => storage.read(storageKey));
  const [isStored, setIsStored] = useState(storage.isAvailable);
  useEffect(() => storage.onChangeInAnotherTab(storageKey, setText), []);

  function onEdit(newText: string): void {
    // A text from another tab must not be written back, as that would undo what has been typed there since.
    if (newText !== (text ?? props.exercise.text)) setIsStored(storage.write(storageKey, newText));
    setText(newText);
  }

  return (
    <Playground {...props} storedText={text} onEdit={onEdit}>
      {!isStored && (
        <p class="banner bad">
          This browser does not let the page keep your text. Press Download code before you leave.
        </p>
      )}
    </Playground>
  );
}
