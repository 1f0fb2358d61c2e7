// The editor with a Run button that really compiles, and the result beside it.

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type VerdictView, findLookalikes } from "../engine.ts";
import { backUp, backupsOf } from "../learn/backups.ts";
import { EarlierVersions } from "../learn/EarlierVersions.tsx";
import type { Editor } from "../learn/editor.ts";
import type { BenchProps } from "../learn/Learn.tsx";
import { textToOpen } from "../learn/lesson.ts";
import { TabHint } from "../learn/TabHint.tsx";
import { download } from "../download-and-copy.ts";
import { Dialog } from "../components/Dialogs.tsx";
import { AnotherMaze } from "./running/AnotherMaze.tsx";
import { Console, Outcome, useRun } from "./running/components.tsx";

interface Props extends Omit<BenchProps, "runs"> {
  /** There is no text if the student has not begun. */
  storedText: string | undefined;
  onEdit: (text: string) => void;
  compile: (source: string, signal: AbortSignal) => Promise<ArrayBuffer>;
  onVerdict?: (source: string, verdict: VerdictView) => void;
  /** A short label, such as "Saved". */
  saveStatus?: string;
  extraButtons?: ComponentChildren;
  /** The children are shown above the editor. */
  children?: ComponentChildren;
}

export function Playground(props: Props): JSX.Element {
  const { exercise, editing, storedText, backupName, place } = props;
  const { examples } = exercise;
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

  const fileName = examples ? "sketch.rs" : "exercise.rs";
  const isAnExample = examples?.some(([, example]) => example === text) ?? false;
  const isUnedited = text === exercise.text || isAnExample;
  const backups = backupsOf(backupName).filter((backup) => backup !== text);
  const lastOwnText = isUnedited ? backups.at(-1) : undefined;
  const backupsWithAButton = lastOwnText === undefined ? 0 : 1;

  function onRun(): void {
    const { run, editorText: source } = latest.current;
    const { compile, onVerdict, onPassed } = latest.current.props;
    // Starting the same compile again would only send it to the back of the queue.
    if (run?.phase === "compiling" && run.work.source === source) return;
    const newRun = begin({ lesson: Number(exercise.program), source, compile: (signal) => compile(source, signal) });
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
    const options = { memory: place.editor, onChange, onRun, findLookalikes };
    editor.current = editing.createEditor(container.current as HTMLElement, text, fileName, options);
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
          <button class="chief" title="Ctrl+Enter" onClick={onRun}>
            Run
          </button>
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
      <Outcome run={run} editor={editor} isOutdated={run !== undefined && run.work.source !== text} />
      {textToConfirm !== undefined && (
        <Dialog title="Start again?" onClose={() => setTextToConfirm(undefined)}>
          <p>
            This replaces what you have written here. You can go back to it on this device until you leave the class. To
            keep it for longer, download it first.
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
