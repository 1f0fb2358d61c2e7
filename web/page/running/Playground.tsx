// The editor with a Run button that runs any program, and the result beside it.

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type VerdictView, findLookalikes } from "../engine.ts";
import { backUp, backupsOf } from "../learn/backups.ts";
import { EarlierVersions } from "../learn/EarlierVersions.tsx";
import type { Editor } from "../learn/editor.ts";
import type { BenchProps } from "../learn/Learn.tsx";
import { lessonId, textToOpen } from "../learn/lesson.ts";
import { TabHint } from "../learn/TabHint.tsx";
import { download } from "../download-and-copy.ts";
import { Dialog } from "../components/Dialogs.tsx";
import { findPythonLookalikes } from "../python/lookalikes.ts";
import { AnotherMaze } from "./AnotherMaze.tsx";
import { Console, Outcome, useRun } from "./components.tsx";
import type { Work } from "./run.ts";

export interface PlaygroundProps extends Omit<BenchProps, "runs"> {
  /** There is no text if the student has not begun. */
  storedText: string | undefined;
  onEdit: (text: string) => void;
  /** Only Rust needs this. */
  compile?: (source: string, signal: AbortSignal) => Promise<ArrayBuffer>;
  onVerdict?: (source: string, verdict: VerdictView) => void;
  /** An example that has not been changed is run as soon as the page opens. */
  runsAtOnce?: boolean;
  /** A short label, such as "Saved". */
  saveStatus?: string;
  extraButtons?: ComponentChildren;
  /** The children are shown above the editor. */
  children?: ComponentChildren;
}

export function Playground(props: PlaygroundProps): JSX.Element {
  const { exercise, editing, storedText, backupName, place } = props;
  const { examples, language } = exercise;
  const container = useRef<HTMLDivElement>(null);
  const editor = useRef<Editor | undefined>(undefined);
  const typedText = useRef<string | undefined>(undefined);
  // Whatever the student types or pastes stays as it is.
  const text =
    storedText !== undefined && storedText === typedText.current ? storedText : textToOpen(exercise, storedText);
  const { run, begin, clear } = useRun(editor, text, place);
  // The editor keeps its first callbacks, and may be one keystroke ahead of `text`. So the callbacks read this ref.
  const latest = useRef({ props, run, editorText: text });
  latest.current.props = props;
  latest.current.run = run;
  const [textToConfirm, setTextToConfirm] = useState<string>();

  const fileName = `${examples ? "sketch" : "exercise"}.${language === "python" ? "py" : "rs"}`;
  const isAnExample = examples?.some(([, example]) => example === text) ?? false;
  const isUnedited = text === exercise.text || isAnExample;
  const backups = backupsOf(backupName).filter((backup) => backup !== text);
  const lastOwnText = isUnedited ? backups.at(-1) : undefined;
  const backupsWithAButton = lastOwnText === undefined ? 0 : 1;

  function onRun(isTraced = false, staysInPlace = false): void {
    const { run, editorText: source } = latest.current;
    const { compile, onVerdict, onPassed } = latest.current.props;
    const isSameText = run?.work.source === source;
    // Starting the same compile again would only send it to the back of the queue.
    if (isSameText && run.phase === "compiling") return;
    const work: Work = {
      lesson: lessonId(exercise.program),
      language,
      source,
      compile: compile && ((signal) => compile(source, signal)),
      isTraced,
      random: isTraced && isSameText ? run.random : undefined,
    };
    const newRun = begin(work, staysInPlace);
    void newRun.verdict.then((verdict) => {
      if (verdict?.passed) onPassed();
      if (verdict) onVerdict?.(source, verdict);
    });
  }

  function onChange(editorText: string): void {
    latest.current.editorText = editorText;
    typedText.current = editorText;
    latest.current.props.onEdit(editorText);
  }

  /** This also clears the last result, which was about the old text. */
  function replaceText(newText: string): void {
    clear();
    editor.current?.replace(newText);
  }

  function backUpAndReplaceText(newText: string): void {
    if (!isUnedited) backUp(backupName, text);
    replaceText(newText);
    setTextToConfirm(undefined);
  }

  function startFrom(newText: string): void {
    if (isUnedited) replaceText(newText);
    else setTextToConfirm(newText);
  }

  useLayoutEffect(() => {
    if (props.runsAtOnce && isUnedited && !place.editor.state) onRun(false, true);
    editor.current = editing.createEditor(container.current as HTMLElement, text, fileName, {
      language,
      memory: place.editor,
      onChange,
      onRun,
      findLookalikes: language === "python" ? findPythonLookalikes : findLookalikes,
    });
    return () => editor.current?.destroy();
  }, []);
  useLayoutEffect(() => {
    // A text that the editor does not have has come from somewhere else, such as another device.
    if (text !== latest.current.editorText) replaceText(text);
  }, [text]);

  return (
    <>
      <section class="workbench compiles" aria-label="Exercise">
        <div class="doings">
          <h2>{fileName}</h2>
          <span class="quiet state">{props.saveStatus}</span>
          <button class="chief" title="Ctrl+Enter" onClick={() => onRun()}>
            Run
          </button>
          {exercise.canStepThrough && (
            <button title="Run the program one line at a time" onClick={() => onRun(true)}>
              Step through
            </button>
          )}
          <button disabled={!run?.canStop} onClick={() => run?.stop()}>
            Stop
          </button>
        </div>
        <div role="status">{props.children}</div>
        <div class="editor" ref={container} />
        <TabHint />
        <Console run={run} editor={editor} />
        <div class="doings lesser">
          {examples && (
            <select aria-label="Start from" value="" onChange={({ currentTarget }) => startFrom(currentTarget.value)}>
              <option value="" disabled>
                Start from…
              </option>
              {examples.map(([name, example]) => (
                <option value={example}>{name}</option>
              ))}
            </select>
          )}
          {lastOwnText !== undefined && <button onClick={() => startFrom(lastOwnText)}>Back to my text</button>}
          {lastOwnText === undefined && !examples && <button onClick={() => startFrom(exercise.text)}>Reset</button>}
          {backups.length > backupsWithAButton && <EarlierVersions texts={backups} onChoose={backUpAndReplaceText} />}
          <button onClick={() => download(fileName, text)}>Download code</button>
          <AnotherMaze />
          {props.extraButtons}
        </div>
      </section>
      <Outcome
        run={run}
        language={language}
        editor={editor}
        isOutdated={run !== undefined && run.work.source !== text}
      />
      {textToConfirm !== undefined && (
        <Dialog title="Start again?" onClose={() => setTextToConfirm(undefined)}>
          <p>
            This replaces what you have written here. You can go back to it on this device, until you leave a class or
            clear the browser. To keep it for longer, download it first.
          </p>
          <p class="buttons">
            <button onClick={() => download(fileName, text)}>Download code</button>
            <button class="chief" onClick={() => backUpAndReplaceText(textToConfirm)}>
              Replace it
            </button>
          </p>
        </Dialog>
      )}
    </>
  );
}
