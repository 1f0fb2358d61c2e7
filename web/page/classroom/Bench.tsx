// The editor with the real Run button, and the result beside it.

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Finding, straightening } from "../engine.ts";
import { backUp, backupsOf } from "../learn/backups.ts";
import { EarlierVersions } from "../learn/EarlierVersions.tsx";
import type { Editor } from "../learn/editor.ts";
import type { BenchProps } from "../learn/Learn.tsx";
import { download } from "../outbox.ts";
import { Dialog } from "../parts/Dialogs.tsx";
import { AnotherMaze } from "./running/AnotherMaze.tsx";
import { Console, Outcome, useRun } from "./running/parts.tsx";

interface Props extends Omit<BenchProps, "runs"> {
  text: string;
  onEdit: (text: string) => void;
  compile: (source: string, signal: AbortSignal) => Promise<ArrayBuffer>;
  onVerdict?: (source: string, verdict: Finding) => void;
  /** Whether it is saved. */
  state?: string;
  buttons?: ComponentChildren;
  children?: ComponentChildren;
}

export function Bench(props: Props): JSX.Element {
  const {
    exercise: { program, text: original, examples },
    editing,
    text,
    backupName,
  } = props;
  const [holder, editor] = [useRef<HTMLDivElement>(null), useRef<Editor | undefined>(undefined)];
  const { run, begin, clear } = useRun(editor, text);
  /** The editor outlives a render, and may be a keystroke ahead of it. */
  const latest = useRef({ props, run, typed: text });
  Object.assign(latest.current, { props, run });
  const [replacement, setReplacement] = useState<string>();
  const [isWide, setIsWide] = useState(false);
  const fileName = examples ? "sketch.rs" : "exercise.rs";
  const isUntouched = text === original || examples?.some(([, example]) => example === text) === true;
  const earlier = backupsOf(backupName).filter((other) => other !== text);
  const before = isUntouched ? earlier.at(-1) : undefined;

  const onRun = (): void => {
    const {
      props: { compile, onVerdict },
      run,
      typed: source,
    } = latest.current;
    // Pressing again would only lose the place in the queue.
    if (run?.phase === "compiling" && run.work.source === source) return;
    const { verdict } = begin({ lesson: Number(program), source, compile: (signal) => compile(source, signal) });
    void verdict.then((found) => found && onVerdict?.(source, found));
  };
  /** The last result is about a text that has gone. */
  const replace = (fresh: string): void => {
    clear();
    editor.current?.replace(fresh);
  };
  const backUpAndReplace = (fresh: string): void => {
    if (!isUntouched) backUp(backupName, text);
    replace(fresh);
    setReplacement(undefined);
  };
  const startFrom = (fresh: string): void => (isUntouched ? replace(fresh) : setReplacement(fresh));
  useLayoutEffect(() => {
    const onChange = (typed: string): void => {
      latest.current.typed = typed;
      latest.current.props.onEdit(typed);
    };
    editor.current = editing.createEditor(holder.current as HTMLElement, text, fileName, {
      onChange,
      onRun,
      straightening,
    });
    return () => editor.current?.destroy();
  }, []);
  // The text has come from elsewhere, such as another device.
  useLayoutEffect(() => {
    if (text !== latest.current.typed) replace(text);
  }, [text]);

  return (
    <>
      <section class={`workbench compiles ${isWide ? "wide" : ""}`} aria-label="Exercise">
        <div class="doings">
          <h2>{fileName}</h2>
          <span class="quiet state">{props.state}</span>
          <button class="chief" title="Ctrl+Enter" onClick={onRun}>
            Run
          </button>
          <button disabled={!run?.canStop} onClick={() => run?.stop()}>
            Stop
          </button>
        </div>
        <div role="status">{props.children}</div>
        <div class="editor" ref={holder} />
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
          {before !== undefined && <button onClick={() => startFrom(before)}>Back to my text</button>}
          {before === undefined && !examples && <button onClick={() => startFrom(original)}>Reset</button>}
          {earlier.length > (before === undefined ? 0 : 1) && (
            <EarlierVersions texts={earlier} onChoose={backUpAndReplace} />
          )}
          <button onClick={() => download(fileName, text)}>Download</button>
          <AnotherMaze />
          {props.buttons}
          <button
            class="widen"
            title="Hides the lesson's text"
            aria-pressed={isWide}
            onClick={() => setIsWide(!isWide)}
          >
            Wide
          </button>
        </div>
      </section>
      <Outcome run={run} editor={editor} isOutdated={run !== undefined && run.work.source !== text} />
      {replacement !== undefined && (
        <Dialog title="Start again?" onClose={() => setReplacement(undefined)}>
          <p>
            This replaces what you have written here. You can go back to it on this device until you leave the class. To
            keep it for longer, download it first.
          </p>
          <p class="buttons">
            <button onClick={() => download(fileName, text)}>Download my text</button>
            <button class="chief" onClick={() => backUpAndReplace(replacement)}>
              Replace it
            </button>
          </p>
        </Dialog>
      )}
    </>
  );
}
