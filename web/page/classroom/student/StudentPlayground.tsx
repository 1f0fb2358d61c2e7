// A student's playground. Its text is saved on the server, and its verdicts go to the teacher's board.

import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { VerdictView } from "../../engine.ts";
import type { BenchProps } from "../../learn/Learn.tsx";
import { Dialog } from "../../components/Dialogs.tsx";
import { taskOf, taskRoute } from "../pages.ts";
import { Playground } from "../../running/Playground.tsx";
import type { Draft } from "./draft.ts";
import type { Session } from "./session.ts";

interface Props extends BenchProps {
  session: Session;
}

export function StudentPlayground({ session, ...bench }: Props): JSX.Element {
  const task = taskOf(bench.exercise);
  const { lesson } = task;
  const draft = session.draft(task);
  const [solution, setSolution] = useState<string>();
  useEffect(() => {
    // The student may have changed the file in another tab, or on another device.
    const refresh = (): void => void draft.refresh();
    refresh();
    addEventListener("focus", refresh);
    return () => removeEventListener("focus", refresh);
  }, [draft]);
  useLayoutEffect(() => {
    const onToggle = ({ target }: Event): void => {
      if (!(target as Element).matches(".hint[open]")) return;
      // The board now shows this lesson as begun, so the teacher must find a text when they open it.
      if (draft.isLoaded && draft.text === undefined) draft.edit(bench.exercise.text);
      session.reportHints(task, document.querySelectorAll(".reading .hint[open]").length);
    };
    // This event does not bubble.
    addEventListener("toggle", onToggle, { capture: true });
    return () => removeEventListener("toggle", onToggle, { capture: true });
  }, [draft]);

  function showSolution(): void {
    session.api.get<{ source: string }>(`solution/${taskRoute(task)}`).then(
      ({ source }) => setSolution(source),
      ({ message }: Error) => setSolution(message),
    );
  }

  function onVerdict(source: string, verdict: VerdictView): void {
    // A text that has been run counts as begun, even if the student has not changed it.
    if (draft.text === undefined) draft.edit(source);
    session.reportVerdict(task, source, verdict);
  }

  if (!draft.isLoaded) {
    return (
      <section class="workbench outcome" aria-label="Exercise">
        <p class="quiet" role="status">
          {draft.error ?? "Fetching your work…"}
        </p>
      </section>
    );
  }
  return (
    <Playground
      {...bench}
      storedText={draft.text}
      onEdit={(text) => draft.edit(text)}
      compile={(source, signal) => session.compile(lesson, source, signal)}
      onVerdict={onVerdict}
      saveStatus={saveStatus(draft)}
      extraButtons={session.solutions.includes(lesson) && <button onClick={showSolution}>Solution</button>}
    >
      <SaveError draft={draft} />
      {solution !== undefined && (
        <Dialog title="One solution of many" onClose={() => setSolution(undefined)}>
          <pre tabIndex={0}>{solution}</pre>
        </Dialog>
      )}
    </Playground>
  );
}

function saveStatus(draft: Draft): string {
  if (draft.text === undefined) return "";
  if (draft.isSaved) return "Saved";
  return draft.error ? "Not saved" : "Saving…";
}

function SaveError({ draft }: { draft: Draft }): JSX.Element | undefined {
  const { conflict, error, isStoredLocally } = draft;
  if (conflict) {
    return (
      <div class="banner question conflict">
        <p>{error} Which text do you want?</p>
        <details>
          <summary>Show the other</summary>
          <pre tabIndex={0}>{conflict.source}</pre>
        </details>
        <p class="buttons">
          <button onClick={() => draft.resolveConflict("mine")}>Keep this one</button>
          <button onClick={() => draft.resolveConflict("theirs")}>Take the other</button>
        </p>
      </div>
    );
  }
  if (error === undefined) return undefined;
  const advice = isStoredLocally
    ? "This device keeps your text until it can be saved."
    : "Press Download code to keep your text.";
  return <p class="banner bad">{`${error} ${advice}`}</p>;
}
