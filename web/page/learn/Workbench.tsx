import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { type Refusal, Session, runProgram, straightening } from "../engine.ts";
import { download } from "../outbox.ts";
import { spoken, useShell } from "../parts/controls.tsx";
import { backUp, backupsOf } from "./backups.ts";
import { EarlierVersions } from "./EarlierVersions.tsx";
import type * as editorScript from "./editor.ts";
import type { BenchProps } from "./Learn.tsx";
import * as notebook from "./notebook.ts";
import { Result, bringIntoSight, outdated } from "./Result.tsx";

/** The editor, with Run, Reset and Download, where there is no compiler. */
export function Workbench({
  exercise: { program, path, text: original },
  runs,
  editing,
  backupName,
}: BenchProps): JSX.Element {
  const shell = useShell();
  const [holder, editor] = [useRef<HTMLDivElement>(null), useRef<editorScript.Editor | undefined>(undefined)];
  const [text, setText] = useState(() => notebook.read(path) ?? original);
  const [isKept, setIsKept] = useState(notebook.canKeep);
  const [lastRun, setLastRun] = useState<{ text: string; refusal: Refusal | undefined }>();
  const fileName = path.split("/").pop() ?? path;
  const earlier = backupsOf(backupName).filter((other) => other !== text);
  const beforeReset = text === original ? earlier.at(-1) : undefined;

  const run = (): Session | Refusal => {
    const source = notebook.read(path) ?? original;
    const outcome = runProgram(program, source);
    shell.present(outcome instanceof Session ? outcome : undefined);
    setLastRun({ text: source, refusal: outcome instanceof Session ? undefined : outcome });
    return outcome;
  };
  const runAndShow = (): void => {
    const outcome = run();
    if (!(outcome instanceof Session) && outcome.line !== undefined) editor.current?.goToLine(outcome.line);
    bringIntoSight(outcome instanceof Session ? ".result .picture" : ".doings");
  };
  /** The last result is about a text that has gone. */
  const replace = (fresh: string): void => {
    editor.current?.replace(fresh);
    if (runs) run();
    else setLastRun(undefined);
  };
  const backUpAndReplace = (fresh: string): void => {
    if (text !== original) backUp(backupName, text);
    replace(fresh);
  };

  useEffect(() => {
    let isFromAnotherTab = false;
    const onChange = (changed: string): void => {
      setText(changed);
      if (!isFromAnotherTab) setIsKept(notebook.write(path, changed));
    };
    const made = editing.createEditor(holder.current as HTMLElement, text, fileName, {
      onChange,
      onRun: runAndShow,
      straightening,
    });
    const stopListening = notebook.onChangeInAnotherTab(path, (theirs) => {
      // Written back, it would undo what has been typed there since.
      isFromAnotherTab = true;
      replace(theirs ?? original);
      isFromAnotherTab = false;
    });
    editor.current = made;
    if (runs) run();
    return () => {
      stopListening();
      made.destroy();
    };
  }, []);

  const refusal = lastRun?.refusal;
  const isOutdated = lastRun !== undefined && lastRun.text !== text;
  const fault = refusal?.needsCompiler === false ? ({ text: refusal.sentence, tone: "bad" } as const) : undefined;
  const banner = fault && isOutdated ? outdated(fault) : fault;
  return (
    <>
      <section class="workbench" aria-label="Exercise">
        <div class="doings">
          <h2>{fileName}</h2>
          <button class="chief" title="Ctrl+Enter" onClick={runAndShow}>
            Run
          </button>
          <button onClick={() => backUpAndReplace(beforeReset ?? original)}>
            {beforeReset === undefined ? "Reset" : "Undo reset"}
          </button>
          <button onClick={() => download(fileName, text)}>Download</button>
          {earlier.length > (beforeReset === undefined ? 0 : 1) && (
            <EarlierVersions texts={earlier} onChoose={backUpAndReplace} />
          )}
        </div>
        <div role="status">
          {!isKept && (
            <p class="banner bad">
              This browser does not let the page keep your text. Press Download before you leave.
            </p>
          )}
          {banner && <p class={`banner ${banner.tone}`}>{spoken(banner)}</p>}
          {refusal?.needsCompiler && <NeedsCompiler sentence={refusal.sentence} path={path} />}
        </div>
        <div class="editor" ref={holder} />
        {runs && (
          <p class="quiet unrun">
            {isOutdated ? "You have changed the program. Press Run to see it." : "Change a constant, and press Run."}
          </p>
        )}
      </section>
      {runs && (
        <Result isOutdated={isOutdated}>
          <p class="quiet">There is no maze until the program runs.</p>
        </Result>
      )}
    </>
  );
}

function NeedsCompiler({ sentence, path }: { sentence: string; path: string }): JSX.Element {
  const example = /^lessons\/(\d+)/.exec(path)?.[1];
  return (
    <div class="banner question">
      <p>
        {sentence} <b>That needs the Rust compiler</b>, which this page does not have. There are two ways to get one:
      </p>
      <ol>
        <li>
          Your teacher runs <code>cargo classroom</code>, and gives you an address where Run compiles.
        </li>
        <li>
          Or install Rust with Cargo, press Download, save the file as <code>{path}</code> in the turtle-maze folder,
          and run <code>cargo run --example {example ? `lesson${example}` : "seed42"}</code>.
        </li>
      </ol>
    </div>
  );
}
