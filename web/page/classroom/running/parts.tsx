// What a run looks like: in the editor, below it, and beside it.

import type { JSX, RefObject } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Editor } from "../../learn/editor.ts";
import { Result, bringIntoSight } from "../../learn/Result.tsx";
import { useShell } from "../../parts/controls.tsx";
import type { Complaint } from "../server.ts";
import { Run, type Work } from "./run.ts";

type EditorRef = RefObject<Editor | undefined>;
/** Changes the words that show, to hide a name. */
type Mask = (text: string) => string;

/** The latest run, with its marks in the editor while that has its very text. */
export function useRun(editor: EditorRef, text: string | undefined): [Run | undefined, (work: Work) => Run] {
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
    else if (run && !run.canStop) bringIntoSight(run.phase === "broken" ? ".console" : ".result");
  }, [run?.phase]);
  const begin = (work: Work): Run => {
    latest.current?.abandon();
    setRun((latest.current = new Run(work, shell)));
    return latest.current;
  };
  return [run, begin];
}

/** Errors, warnings, and what the program has printed. */
export function Console({
  run,
  editor,
  mask = String,
}: {
  run: Run | undefined;
  editor: EditorRef;
  mask?: Mask;
}): JSX.Element | undefined {
  if (!run || (run.complaints.length === 0 && run.printed === "")) return undefined;
  const complaints = run.complaints.filter(({ isError }) => isError === (run.phase === "broken"));
  const list = complaints.map((complaint, place) => (
    <ComplaintOf complaint={complaint} isOpen={place === 0} editor={editor} mask={mask} />
  ));
  return (
    <div class="console" role="group" aria-label="What the compiler and the program said" tabIndex={0}>
      {run.printed && <pre class="printed">{mask(run.printed)}</pre>}
      {run.phase === "broken" && list}
      {run.phase !== "broken" && list.length > 0 && (
        <details class="warnings">
          <summary>{list.length === 1 ? "1 warning" : `${list.length} warnings`}</summary>
          {list}
        </details>
      )}
    </div>
  );
}

function ComplaintOf(props: { complaint: Complaint; isOpen: boolean; editor: EditorRef; mask: Mask }): JSX.Element {
  const {
    complaint: { isError, message, rendered, advice, span },
    isOpen,
    editor,
    mask,
  } = props;
  return (
    <div class={`complaint ${isError ? "error" : ""}`}>
      <p>
        {span && <button onClick={() => editor.current?.goToLine(span.line)}>Line {span.line}</button>}{" "}
        <b>{mask(message)}</b>
      </p>
      {advice && <p class="advice">{advice}</p>}
      {rendered && (
        <details open={isOpen}>
          <summary>The compiler's words</summary>
          <pre>{mask(rendered.trimEnd())}</pre>
        </details>
      )}
    </div>
  );
}

export function Outcome({ run, mask = String }: { run: Run | undefined; mask?: Mask }): JSX.Element {
  const waiting = !run ? "Press Run to see your program." : run.phase === "compiling" ? "Compiling…" : "Running…";
  return (
    <Result>
      <div class="outcome" role="status">
        {!run || run.canStop ? <p class="quiet">{waiting}</p> : <p class="banner bad">✗ {mask(run.sentence)}</p>}
      </div>
    </Result>
  );
}
