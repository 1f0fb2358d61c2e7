// The editor with Run, Reset and Download, for the page that has no compiler.

import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { type PageError, Session, findLookalikes, runProgram } from "../engine.ts";
import { download } from "../download-and-copy.ts";
import { messageText, useApp } from "../components/controls.tsx";
import { backUp, backupsOf } from "./backups.ts";
import { EarlierVersions } from "./EarlierVersions.tsx";
import type { Editor } from "./editor.ts";
import type { BenchProps } from "./Learn.tsx";
import * as storage from "../storage.ts";
import { Result, revealAfterRun, outdatedMessage } from "./Result.tsx";

export function Workbench({ exercise, runs, editing, backupName }: BenchProps): JSX.Element {
  const { program, path, text: original } = exercise;
  const app = useApp();
  const holder = useRef<HTMLDivElement>(null);
  const editor = useRef<Editor | undefined>(undefined);
  const [text, setText] = useState(() => storage.read(path) ?? original);
  const [isStored, setIsStored] = useState(storage.isAvailable);
  const [lastRun, setLastRun] = useState<{ text: string; error: PageError | undefined }>();
  const fileName = path.split("/").pop() ?? path;
  const earlier = backupsOf(backupName).filter((other) => other !== text);
  const beforeReset = text === original ? earlier.at(-1) : undefined;

  const run = (): Session | PageError => {
    const source = storage.read(path) ?? original;
    const result = runProgram(program, source);
    app.present(result instanceof Session ? result : undefined);
    setLastRun({ text: source, error: result instanceof Session ? undefined : result });
    return result;
  };
  const runAndShow = (): void => {
    const result = run();
    if (!(result instanceof Session) && result.line !== undefined) editor.current?.goToLine(result.line);
    revealAfterRun(result instanceof Session ? ".result .picture" : ".doings");
  };
  /** The last result is about the old text, so it is replaced too. */
  const replace = (newText: string): void => {
    editor.current?.replace(newText);
    if (runs) run();
    else setLastRun(undefined);
  };
  const backUpAndReplace = (newText: string): void => {
    if (text !== original) backUp(backupName, text);
    replace(newText);
  };

  useEffect(() => {
    let isFromAnotherTab = false;
    const onChange = (changed: string): void => {
      setText(changed);
      if (!isFromAnotherTab) setIsStored(storage.write(path, changed));
    };
    const created = editing.createEditor(holder.current as HTMLElement, text, fileName, {
      onChange,
      onRun: runAndShow,
      findLookalikes,
    });
    const stopListening = storage.onChangeInAnotherTab(path, (otherText) => {
      // Writing the text back would undo whatever has been typed in the other tab since.
      isFromAnotherTab = true;
      replace(otherText ?? original);
      isFromAnotherTab = false;
    });
    editor.current = created;
    if (runs) run();
    return () => {
      stopListening();
      created.destroy();
    };
  }, []);

  const error = lastRun?.error;
  const isOutdated = lastRun !== undefined && lastRun.text !== text;
  const fault = error?.needsCompiler === false ? ({ text: error.message, tone: "bad" } as const) : undefined;
  const banner = fault && isOutdated ? outdatedMessage(fault) : fault;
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
          {!isStored && (
            <p class="banner bad">
              This browser does not let the page keep your text. Press Download before you leave.
            </p>
          )}
          {banner && <p class={`banner ${banner.tone}`}>{messageText(banner)}</p>}
          {error?.needsCompiler && <NeedsCompiler message={error.message} path={path} />}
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

function NeedsCompiler({ message, path }: { message: string; path: string }): JSX.Element {
  const example = /^lessons\/(\d+)/.exec(path)?.[1];
  return (
    <div class="banner question">
      <p>
        {message} <b>That needs the Rust compiler</b>, which this page does not have. There are two ways to get one:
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
