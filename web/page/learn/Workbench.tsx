// The editor with Run, Reset and Download, for the page that has no compiler.

import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { type PageError, Session, findLookalikes, random, runProgram } from "../engine.ts";
import { download } from "../download-and-copy.ts";
import { Link, useApp } from "../components/controls.tsx";
import { backUp, backupsOf } from "./backups.ts";
import { Banner, type EditorRef, WithLineLinks, outdatedMessage } from "./Banner.tsx";
import { EarlierVersions } from "./EarlierVersions.tsx";
import type { Editor } from "./editor.ts";
import { inLanguage } from "./language.ts";
import type { BenchProps } from "./Learn.tsx";
import { textToOpen } from "./lesson.ts";
import * as storage from "../storage.ts";
import { Result, revealAfterRun } from "./Result.tsx";
import { TabHint } from "./TabHint.tsx";

interface LastRun {
  text: string;
  error: PageError | undefined;
  hasPassed: boolean;
}

export function Workbench({ exercise, runs, editing, backupName, place, onPassed }: BenchProps): JSX.Element {
  const { program, path, text: original } = exercise;
  const app = useApp();
  const holder = useRef<HTMLDivElement>(null);
  const editor = useRef<Editor | undefined>(undefined);
  const [text, setText] = useState(() => textToOpen(exercise, storage.read(path)));
  // The editor keeps its first callbacks, and may be one keystroke ahead of `text`. So a run reads this ref.
  const editorText = useRef(text);
  const [isStored, setIsStored] = useState(storage.isAvailable);
  const [lastRun, setLastRun] = useState<LastRun>();
  const [hasPressedRun, setHasPressedRun] = useState(false);
  const fileName = path.split("/").pop() ?? path;
  const earlier = backupsOf(backupName).filter((other) => other !== text);
  const beforeReset = text === original ? earlier.at(-1) : undefined;

  const run = (source = editorText.current): Session | PageError => {
    const toRun = { name: program, text: source, random: random() };
    const result = runProgram(program, source, toRun.random);
    const hasPassed = result instanceof Session && result.verdict()?.passed === true;
    if (hasPassed) onPassed();
    app.files.program = toRun;
    app.present(result instanceof Session ? result : undefined);
    setLastRun({ text: source, error: result instanceof Session ? undefined : result, hasPassed });
    return result;
  };
  const runAndShow = (): void => {
    setHasPressedRun(true);
    const result = run();
    if (!(result instanceof Session) && result.line !== undefined) editor.current?.goToLine(result.line);
    revealAfterRun(result instanceof Session ? ".result" : ".doings");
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

  /** A student who comes back from another page finds the result that they left. */
  const showFirstResult = (): void => {
    const before = place.editor.state?.doc.toString() === text ? place.lastRun : undefined;
    if (runs || before) run(before?.text);
    if (before?.step !== undefined && before.step !== app.lab?.view.step) app.send({ seek: before.step });
  };

  useLayoutEffect(() => {
    showFirstResult();
    let isFromAnotherTab = false;
    const onChange = (changed: string): void => {
      editorText.current = changed;
      setText(changed);
      if (!isFromAnotherTab) setIsStored(storage.write(path, changed));
    };
    const created = editing.createEditor(holder.current as HTMLElement, text, fileName, {
      language: "rust",
      memory: place.editor,
      onChange,
      onRun: runAndShow,
      findLookalikes,
    });
    const stopListening = storage.onChangeInAnotherTab(path, (otherText) => {
      // Writing the text back would undo whatever has been typed in the other tab since.
      isFromAnotherTab = true;
      replace(textToOpen(exercise, otherText));
      isFromAnotherTab = false;
    });
    editor.current = created;
    return () => {
      stopListening();
      created.destroy();
    };
  }, []);
  const step = app.lab?.view.step;
  useEffect(() => {
    place.lastRun = lastRun && { text: lastRun.text, step };
  }, [lastRun, step]);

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
          <button onClick={() => download(fileName, text)}>Download code</button>
          {earlier.length > (beforeReset === undefined ? 0 : 1) && (
            <EarlierVersions texts={earlier} onChoose={backUpAndReplace} />
          )}
        </div>
        <div role="status">
          {!isStored && (
            <p class="banner bad">
              This browser does not let the page keep your text. Press Download code before you leave.
            </p>
          )}
          {banner && <Banner message={banner} editor={editor} />}
          {error?.needsCompiler && <NeedsCompiler message={error.message} path={path} editor={editor} />}
          {!runs && !error?.needsCompiler && (
            <p class="banner question cannot-run">
              This page cannot run this lesson in Rust, because it has no Rust compiler. <PythonLink />
            </p>
          )}
        </div>
        <div class="editor" ref={holder} />
        {runs && (
          <p class="quiet unrun">
            {isOutdated ? "You have changed the program. Press Run to see it." : "Change a constant, and press Run."}
          </p>
        )}
        <TabHint />
      </section>
      {runs && (
        <Result
          isOutdated={isOutdated}
          hasPassed={lastRun?.hasPassed ?? false}
          isBeforeFirstTry={!hasPressedRun && lastRun?.text === original}
          editor={editor}
        >
          <p class="quiet">There is no maze until the program runs.</p>
        </Result>
      )}
    </>
  );
}

function NeedsCompiler({ message, path, editor }: { message: string; path: string; editor: EditorRef }): JSX.Element {
  return (
    <div class="banner question">
      <p>
        <WithLineLinks text={message} editor={editor} /> <b>That needs the Rust compiler</b>, which this page does not
        have. There are two ways to get one:
      </p>
      <ol>
        <li>
          Ask your teacher for the address of your class, where Run compiles. A teacher starts a class with{" "}
          <code>cargo classroom</code>.
        </li>
        <li>
          Or install Rust and turtle-maze on a computer. Press Download code to take your text along. It belongs at{" "}
          <code>{path}</code>.
        </li>
      </ol>
      <p>
        Python needs no compiler. <PythonLink />
      </p>
    </div>
  );
}

function PythonLink(): JSX.Element {
  const { lesson = "" } = useApp();
  return <Link to={`#lesson=${inLanguage(lesson, "python")}`}>Do this in Python</Link>;
}
