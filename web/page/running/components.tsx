// Shows a run: its marks in the editor, its output below the editor, and its result beside it.

import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Banner, type EditorRef, outdatedMessage } from "../learn/Banner.tsx";
import type { Place } from "../learn/place.ts";
import { Result, revealAfterRun } from "../learn/Result.tsx";
import { useApp } from "../components/controls.tsx";
import type { Language } from "../learn/language.ts";
import { Loading } from "../python/Loading.tsx";
import { python } from "../python/runtime.ts";
import { CompilerMessageView } from "./CompilerMessage.tsx";
import { Run, type Work } from "./run.ts";

/** The last run in each lesson, for a student who comes back to it from another page. */
const lastRuns = new WeakMap<Place, Run>();

interface RunState {
  run: Run | undefined;
  /** A run that the student has not asked for must not scroll the page. */
  begin: (work: Work, staysInPlace?: boolean) => Run;
  /** Ends the run, and takes its result away. */
  clear: () => void;
}

/** Keeps the latest run. Its marks show in the editor only while the editor has the text that was run. */
export function useRun(editor: EditorRef, text: string | undefined, place?: Place): RunState {
  const app = useApp();
  const latest = useRef<Run | undefined>(undefined);
  const [run, setRun] = useState<Run>();
  const isOfThisText = run !== undefined && run.work.source === text;
  // A run that has come back must move neither the cursor nor the page.
  const hasComeBack = useRef(false);
  const keep = (next: Run | undefined): void => {
    latest.current = next;
    setRun(next);
    if (place && next) lastRuns.set(place, next);
    else if (place) lastRuns.delete(place);
  };
  useLayoutEffect(() => {
    const isSameText = place?.editor.state?.doc.toString() === text;
    keep(place && isSameText ? lastRuns.get(place)?.resume() : undefined);
    hasComeBack.current = latest.current !== undefined;
    return () => latest.current?.abandon();
  }, []);
  useEffect(() => {
    const compilerMessages = isOfThisText ? run.compilerMessages : [];
    const underlines = compilerMessages.flatMap(({ span, isError, message, advice }) =>
      span ? [{ span, isError, message: `${message}\n${advice ?? ""}`.trim() }] : [],
    );
    editor.current?.underline(underlines);
    if (underlines[0]?.isError && !hasComeBack.current) editor.current?.goToLine(underlines[0].span.line);
  }, [run?.compilerMessages]);
  useEffect(() => {
    if (isOfThisText && run.nextLine !== undefined) editor.current?.highlight(run.nextLine, "next", true);
    else editor.current?.highlight(isOfThisText ? run.faultLine : undefined, "fault", !hasComeBack.current);
  }, [run, run?.faultLine, run?.nextLine]);
  useEffect(() => {
    if (hasComeBack.current) return;
    if (run?.phase === "showing") revealAfterRun(".result");
    else if (run && !run.canStop) revealAfterRun(".result");
  }, [run?.phase]);
  const begin = (work: Work, staysInPlace = false): Run => {
    latest.current?.abandon();
    hasComeBack.current = staysInPlace;
    const next = new Run(work, app);
    keep(next);
    return next;
  };
  const clear = (): void => {
    latest.current?.abandon();
    keep(undefined);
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
  // A warning with no words of the compiler is ours. It says that a part of the program does nothing here.
  const hasOwnWarning = warnings.some(({ rendered }) => rendered === "");
  return (
    <div class="console" role="group" aria-label="Output" tabIndex={0}>
      {run?.printed && <pre class="printed">{run.printed}</pre>}
      {warnings.length > 0 && (
        <details class="warnings" open={hasOwnWarning}>
          <summary>{warnings.length === 1 ? "1 warning" : `${warnings.length} warnings`}</summary>
          {warnings.map((warning) => (
            <CompilerMessageView compilerMessage={warning} isOpen={false} editor={editor} />
          ))}
        </details>
      )}
    </div>
  );
}

interface OutcomeProps extends Props {
  isOutdated: boolean;
  language: Language;
}

/** Shows the program's picture, or says why there is none. */
export function Outcome({ run, editor, isOutdated, language }: OutcomeProps): JSX.Element {
  const app = useApp();
  const isPython = language === "python";
  useEffect(() => {
    if (!isPython) return;
    python.onChange = (): void => app.render();
    python.prepare();
  }, [isPython]);
  const progress = isPython ? python.progress : undefined;
  const loadError = isPython && !run ? python.error : undefined;
  const errors = run?.phase === "broken" ? run.compilerMessages.filter(({ isError }) => isError) : [];
  const advice = errors.length > 1 ? " Fix the first error first: the others may follow from it." : "";
  const text = errors.length > 0 ? `The program does not compile.${advice}` : (run?.message ?? loadError);
  // A problem that is not the fault of the student's program gets no ✗.
  const message = { text: text ?? "", tone: !run || run.phase === "notChecked" ? "question" : "bad" } as const;
  const banner = isOutdated ? outdatedMessage(message) : message;
  return (
    <Result isOutdated={isOutdated} hasPassed={run?.hasPassed ?? false} editor={editor}>
      <div class="outcome" role="status">
        {text && run?.phase !== "stopped" && <Banner message={banner} editor={editor} />}
        {progress !== undefined && <Loading progress={progress} />}
        {progress === undefined && (!text || run?.phase === "stopped") && (
          <p class="quiet">{text || waitingText(run)}</p>
        )}
        {errors.map((error, index) => (
          <CompilerMessageView compilerMessage={error} isOpen={index === 0} editor={editor} />
        ))}
      </div>
    </Result>
  );
}

function waitingText(run: Run | undefined): string {
  if (!run) return "Press Run to see your program.";
  return run.phase === "compiling" ? "Compiling…" : "Running…";
}
