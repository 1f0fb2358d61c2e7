// The editor with the real Run button, and the result beside it.

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Finding } from "../engine.ts";
import type { Editor } from "../learn/editor.ts";
import type { BenchProps } from "../learn/Learn.tsx";
import * as notebook from "../learn/notebook.ts";
import { download } from "../outbox.ts";
import { Dialog } from "../parts/Dialogs.tsx";
import { AnotherMaze } from "./running/AnotherMaze.tsx";
import { Console, Outcome, useRun } from "./running/parts.tsx";

interface Props extends Omit<BenchProps, "runs"> {
  text: string;
  /** Where the browser keeps the text from before a reset. */
  shelf: string;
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
    shelf,
  } = props;
  const [holder, editor] = [useRef<HTMLDivElement>(null), useRef<Editor | undefined>(undefined)];
  const [run, begin] = useRun(editor, text);
  /** The editor outlives a render, and may be a keystroke ahead of it. */
  const latest = useRef({ props, run, typed: text });
  Object.assign(latest.current, { props, run });
  const [replacement, setReplacement] = useState<string>();
  const [isWide, setIsWide] = useState(false);
  const [fileName, backup] = [examples ? "sketch.rs" : "exercise.rs", `${shelf}before/${program}`];
  const isUntouched = text === original || examples?.some(([, example]) => example === text) === true;
  const before = isUntouched ? notebook.read(backup) : undefined;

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
  const startFrom = (fresh: string): void => (isUntouched ? editor.current?.replace(fresh) : setReplacement(fresh));
  const replaceOwnText = (fresh: string): void => {
    notebook.write(backup, text);
    editor.current?.replace(fresh);
    setReplacement(undefined);
  };
  useLayoutEffect(() => {
    const onChange = (typed: string): void => {
      latest.current.typed = typed;
      latest.current.props.onEdit(typed);
    };
    editor.current = editing.createEditor(holder.current as HTMLElement, text, fileName, { onChange, onRun });
    return () => editor.current?.destroy();
  }, []);
  // The text has come from elsewhere, such as another device.
  useLayoutEffect(() => {
    if (text !== latest.current.typed) editor.current?.replace(text);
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
      <Outcome run={run} editor={editor} />
      {replacement !== undefined && (
        <Dialog title="Start again?" onClose={() => setReplacement(undefined)}>
          <p>This replaces what you have written here. To keep that, download it first.</p>
          <p class="buttons">
            <button onClick={() => download(fileName, text)}>Download my text</button>
            <button class="chief" onClick={() => replaceOwnText(replacement)}>
              Replace it
            </button>
          </p>
        </Dialog>
      )}
    </>
  );
}
