// Shows a run: its marks in the editor, its output below the editor, and its result beside it.

import type { JSX, RefObject } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Editor } from "../../learn/editor.ts";
import { Result, revealAfterRun, outdatedMessage } from "../../learn/Result.tsx";
import { messageText, useApp } from "../../components/controls.tsx";
import type { CompilerMessage } from "../server.ts";
import { Run, type Work } from "./run.ts";

type EditorRef = RefObject<Editor | undefined>;

interface RunState {
  run: Run | undefined;
  begin: (work: Work) => Run;
  /** Ends the run, and takes its result away. */
  clear: () => void;
}

/** Keeps the latest run. Its marks show in the editor only while the editor has the text that was run. */
export function useRun(editor: EditorRef, text: string | undefined): RunState {
  const app = useApp();
  const latest = useRef<Run | undefined>(undefined);
  const [run, setRun] = useState<Run>();
  const isOfThisText = run !== undefined && run.work.source === text;
  useEffect(() => () => latest.current?.abandon(), []);
  useEffect(() => {
    const compilerMessages = isOfThisText ? run.compilerMessages : [];
    const underlines = compilerMessages.flatMap(({ span, isError, message, advice }) =>
      span ? [{ span, isError, message: `${message}\n${advice ?? ""}`.trim() }] : [],
    );
    editor.current?.underline(underlines);
    if (underlines[0]?.isError) editor.current?.goToLine(underlines[0].span.line);
  }, [run?.compilerMessages]);
  useEffect(() => editor.current?.highlight(isOfThisText ? run.faultLine : undefined), [run, run?.faultLine]);
  useEffect(() => {
    if (run?.phase === "showing") revealAfterRun(".result .picture");
    else if (run && !run.canStop) revealAfterRun(".outcome .banner");
  }, [run?.phase]);
  const begin = (work: Work): Run => {
    latest.current?.abandon();
    latest.current = new Run(work, app);
    setRun(latest.current);
    return latest.current;
  };
  const clear = (): void => {
    latest.current?.abandon();
    setRun(undefined);
    app.present(undefined);
  };
  return { run, begin, clear };
}

interface Props {
  run: Run | undefined;
  editor: EditorRef;
}

/** Shows what the program has printed, and the compiler's warnings. */
export function Console({ run, editor }: Props): JSX.Element | undefined {
  const warnings = run?.phase === "broken" ? [] : (run?.compilerMessages ?? []);
  if (!run?.printed && warnings.length === 0) return undefined;
  return (
    <div class="console" role="group" aria-label="Output" tabIndex={0}>
      {run?.printed && <pre class="printed">{run.printed}</pre>}
      {warnings.length > 0 && (
        <details class="warnings">
          <summary>{warnings.length === 1 ? "1 warning" : `${warnings.length} warnings`}</summary>
          {warnings.map((warning) => (
            <CompilerMessage compilerMessage={warning} isOpen={false} editor={editor} />
          ))}
        </details>
      )}
    </div>
  );
}

interface CompilerMessageProps {
  compilerMessage: CompilerMessage;
  isOpen: boolean;
  editor: EditorRef;
}

function CompilerMessage({ compilerMessage, isOpen, editor }: CompilerMessageProps): JSX.Element {
  const { isError, message, rendered, advice, span } = compilerMessage;
  return (
    <div class={`compiler-message ${isError ? "error" : ""}`}>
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

/** Shows the program's picture, or says why there is none. */
export function Outcome({ run, editor, isOutdated }: Props & { isOutdated: boolean }): JSX.Element {
  const errors = run?.phase === "broken" ? run.compilerMessages.filter(({ isError }) => isError) : [];
  const advice = errors.length > 1 ? " Fix the first error first: the others may follow from it." : "";
  const text = errors.length > 0 ? `The program does not compile.${advice}` : run?.message;
  // A problem that is not the fault of the student's program gets no ✗.
  const message = { text: text ?? "", tone: run?.phase === "notChecked" ? "question" : "bad" } as const;
  const banner = isOutdated ? outdatedMessage(message) : message;
  return (
    <Result isOutdated={isOutdated}>
      <div class="outcome" role="status">
        {text && run?.phase !== "stopped" && <p class={`banner ${banner.tone}`}>{messageText(banner)}</p>}
        {(!text || run?.phase === "stopped") && <p class="quiet">{text || waitingText(run)}</p>}
        {errors.map((error, index) => (
          <CompilerMessage compilerMessage={error} isOpen={index === 0} editor={editor} />
        ))}
      </div>
    </Result>
  );
}

function waitingText(run: Run | undefined): string {
  if (!run) return "Press Run to see your program.";
  return run.phase === "compiling" ? "Compiling…" : "Running…";
}
