// The editor with the real Run button, and the result beside it.

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Finding } from "../engine.ts";
import type { Editor } from "../learn/editor.ts";
import type { BenchProps } from "../learn/Learn.tsx";
import * as notebook from "../learn/notebook.ts";
import { download } from "../outbox.ts";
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
  /** The editor outlives a render, and may be a keystroke ahead of it. */
  const latest = useRef({ props, typed: text });
  latest.current.props = props;
  const [run, begin] = useRun(editor, text);
  const [isWide, setIsWide] = useState(false);
  const [fileName, backup] = [examples ? "sketch.rs" : "exercise.rs", `${shelf}before/${program}`];
  const isUntouched = text === original || examples?.some(([, example]) => example === text) === true;
  const before = isUntouched ? notebook.read(backup) : undefined;

  const onRun = (): void => {
    const {
      props: { compile, onVerdict },
      typed: source,
    } = latest.current;
    const { verdict } = begin({ lesson: Number(program), source, compile: (signal) => compile(source, signal) });
    void verdict.then((found) => found && onVerdict?.(source, found));
  };
  const startFrom = (fresh: string): void => {
    if (!isUntouched) notebook.write(backup, text);
    editor.current?.replace(fresh);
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
    </>
  );
}
