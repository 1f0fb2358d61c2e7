// What a run looks like: in the editor, below it, and beside it.

import type { JSX, RefObject } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Editor } from "../../learn/editor.ts";
import { Result, bringIntoSight, outdated } from "../../learn/Result.tsx";
import { spoken, useShell } from "../../parts/controls.tsx";
import type { Complaint } from "../server.ts";
import { Run, type Work } from "./run.ts";

type EditorRef = RefObject<Editor | undefined>;

interface Running {
  run: Run | undefined;
  begin: (work: Work) => Run;
  /** Ends the run, and takes its result away. */
  clear: () => void;
}

/** The latest run, with its marks in the editor while that has its very text. */
export function useRun(editor: EditorRef, text: string | undefined): Running {
  const [shell, latest, [run, setRun]] = [useShell(), useRef<Run | undefined>(undefined), useState<Run>()];
  const isOfThisText = run !== undefined && run.work.source === text;
  useEffect(() => () => latest.current?.abandon(), []);
  useEffect(() => {
    const complaints = isOfThisText ? run.complaints : [];
    const underlines = complaints.flatMap(({ span, isError, message, advice }) =>
      span ? [{ span, isError, message: `${message}\n${advice ?? ""}`.trim() }] : [],
    );
    editor.current?.underline(underlines);
    if (underlines[0]?.isError) editor.current?.goToLine(underlines[0].span.line);
  }, [run?.complaints]);
  useEffect(() => editor.current?.light(isOfThisText ? run.faultLine : undefined), [run, run?.faultLine]);
  useEffect(() => {
    if (run?.phase === "showing") bringIntoSight(".result .picture");
    else if (run && !run.canStop) bringIntoSight(".outcome .banner");
  }, [run?.phase]);
  const begin = (work: Work): Run => {
    latest.current?.abandon();
    setRun((latest.current = new Run(work, shell)));
    return latest.current;
  };
  const clear = (): void => {
    latest.current?.abandon();
    setRun(undefined);
    shell.present(undefined);
  };
  return { run, begin, clear };
}

interface Props {
  run: Run | undefined;
  editor: EditorRef;
}

/** What the program has printed, and its warnings. */
export function Console({ run, editor }: Props): JSX.Element | undefined {
  const warnings = run?.phase === "broken" ? [] : (run?.complaints ?? []);
  if (!run?.printed && warnings.length === 0) return undefined;
  return (
    <div class="console" role="group" aria-label="Output" tabIndex={0}>
      {run?.printed && <pre class="printed">{run.printed}</pre>}
      {warnings.length > 0 && (
        <details class="warnings">
          <summary>{warnings.length === 1 ? "1 warning" : `${warnings.length} warnings`}</summary>
          {warnings.map((warning) => (
            <ComplaintOf complaint={warning} isOpen={false} editor={editor} />
          ))}
        </details>
      )}
    </div>
  );
}

function ComplaintOf(props: { complaint: Complaint; isOpen: boolean; editor: EditorRef }): JSX.Element {
  const {
    complaint: { isError, message, rendered, advice, span },
    isOpen,
    editor,
  } = props;
  return (
    <div class={`complaint ${isError ? "error" : ""}`}>
      <p>
        {span && <button onClick={() => editor.current?.goToLine(span.line)}>Line {span.line}</button>} <b>{message}</b>
      </p>
      {advice && <p class="advice">{advice}</p>}
      {rendered && (
        <details open={isOpen}>
          <summary>The compiler's words</summary>
          <pre tabIndex={0}>{rendered.trimEnd()}</pre>
        </details>
      )}
    </div>
  );
}

/** The program's picture, or else why there is none. */
export function Outcome({ run, editor, isOutdated }: Props & { isOutdated: boolean }): JSX.Element {
  const waiting = !run ? "Press Run to see your program." : run.phase === "compiling" ? "Compiling…" : "Running…";
  const errors = run?.phase === "broken" ? run.complaints.filter(({ isError }) => isError) : [];
  const advice = errors.length > 1 ? " Fix the first error first: the others may follow from it." : "";
  const sentence = errors.length > 0 ? `The program does not compile.${advice}` : run?.sentence;
  // What is not the fault of the student's program gets no ✗.
  const message = { text: sentence ?? "", tone: run?.phase === "notChecked" ? "question" : "bad" } as const;
  const banner = isOutdated ? outdated(message) : message;
  return (
    <Result isOutdated={isOutdated}>
      <div class="outcome" role="status">
        {sentence && run?.phase !== "stopped" && <p class={`banner ${banner.tone}`}>{spoken(banner)}</p>}
        {(!sentence || run?.phase === "stopped") && <p class="quiet">{sentence || waiting}</p>}
        {errors.map((error, place) => (
          <ComplaintOf complaint={error} isOpen={place === 0} editor={editor} />
        ))}
      </div>
    </Result>
  );
}
