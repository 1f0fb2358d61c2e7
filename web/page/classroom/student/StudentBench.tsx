// A student's bench: its text is saved on the server, and its verdicts go to the board.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { BenchProps } from "../../learn/Learn.tsx";
import { Dialog } from "../../parts/Dialogs.tsx";
import { Bench } from "../Bench.tsx";
import { SKETCH } from "../places.ts";
import type { Draft } from "./draft.ts";
import type { Seat } from "./seat.ts";

export function StudentBench({ seat, exercise, editing, backupName }: BenchProps & { seat: Seat }): JSX.Element {
  const lesson = Number(exercise.program);
  const draft = seat.draft(lesson);
  const [solution, setSolution] = useState<string>();
  useEffect(() => {
    const refresh = (): void => void draft.refresh();
    refresh();
    addEventListener("focus", refresh);
    return () => removeEventListener("focus", refresh);
  }, [draft]);
  const showSolution = (): void =>
    void seat.server.get<{ source: string }>(`solution/${lesson}`).then(
      ({ source }) => setSolution(source),
      ({ message }: Error) => setSolution(message),
    );
  if (!draft.isLoaded) {
    return (
      <section class="workbench outcome" aria-label="Exercise">
        <p class="quiet" role="status">
          {draft.trouble ?? "Fetching your work…"}
        </p>
      </section>
    );
  }
  return (
    <Bench
      exercise={exercise}
      editing={editing}
      text={draft.text ?? exercise.text}
      backupName={backupName}
      onEdit={(text) => draft.edit(text)}
      compile={(source, signal) => seat.compile(lesson, signal, source)}
      onVerdict={(source, verdict) => seat.report(lesson, source, verdict)}
      state={draft.text === undefined ? "" : draft.isSaved ? "Saved" : draft.trouble ? "Not saved" : "Saving…"}
      buttons={seat.showsSolutions && lesson !== SKETCH && <button onClick={showSolution}>Solution</button>}
    >
      <Trouble draft={draft} />
      {solution !== undefined && (
        <Dialog title="One solution of many" onClose={() => setSolution(undefined)}>
          <pre tabIndex={0}>{solution}</pre>
        </Dialog>
      )}
    </Bench>
  );
}

function Trouble({ draft }: { draft: Draft }): JSX.Element | undefined {
  const { rival, trouble, isKeptHere } = draft;
  if (rival) {
    return (
      <div class="banner question rival">
        <p>{trouble} Which text do you want?</p>
        <details>
          <summary>Show the other</summary>
          <pre tabIndex={0}>{rival.source}</pre>
        </details>
        <p class="buttons">
          <button onClick={() => draft.settle("mine")}>Keep this one</button>
          <button onClick={() => draft.settle("theirs")}>Take the other</button>
        </p>
      </div>
    );
  }
  const meanwhile = isKeptHere
    ? "This device keeps your text until it can be saved."
    : "Press Download to keep your text.";
  return trouble === undefined ? undefined : <p class="banner bad">{`${trouble} ${meanwhile}`}</p>;
}
