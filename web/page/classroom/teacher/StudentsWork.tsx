// One student's file, running. It is made for the projector, so the name is hidden until the teacher asks for it.

import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Editor } from "../../learn/editor.ts";
import { editorScript } from "../../learn/lesson.ts";
import { titleOf } from "../places.ts";
import { withoutName } from "../running/anonymity.ts";
import { Console, Outcome, useRun } from "../running/parts.tsx";
import type { Server } from "../server.ts";
import { type Row, type SavedWork, compile } from "./board.ts";

export function StudentsWork({
  server,
  student,
  lesson,
}: {
  server: Server;
  student: Row;
  lesson: number;
}): JSX.Element {
  const [holder, editor] = [useRef<HTMLDivElement>(null), useRef<Editor | undefined>(undefined)];
  const [shown, setShown] = useState<string>();
  const [failure, setFailure] = useState<string>();
  const [showsName, setShowsName] = useState(false);
  const [run, begin] = useRun(editor, shown);
  const mask = (text: string): string => (showsName ? text : withoutName(text, student.name));

  const fetchAndRun = async (): Promise<void> => {
    const asked = server.get<SavedWork>(`teacher/students/${student.id}/work/${lesson}`);
    const [{ source }, editing] = await Promise.all([asked, editorScript()]);
    if (!holder.current?.isConnected) return;
    if (source === null) throw new Error("The student has saved nothing here.");
    // Students sign their work in comments and in texts. Elsewhere, Max may be a function.
    const text = source.replace(/\/\/.*|\/\*[^]*?\*\/|"[^"\n]*"/g, mask);
    editor.current ??= editing.createEditor(holder.current, text, "The student's code", { onRun: () => undefined });
    editor.current.replace(text);
    setShown(text);
    setFailure(undefined);
    const hiddenName = showsName ? undefined : student.name;
    begin({ lesson, source: text, hiddenName, compile: (signal) => compile(server, lesson, source, signal) });
  };
  const show = (): void => void fetchAndRun().catch(({ message }: Error) => setFailure(message));
  useEffect(show, [showsName]);
  useEffect(() => () => editor.current?.destroy(), []);

  return (
    <main class="learn shown-work">
      <section class="workbench compiles" aria-label="A student's work">
        <div class="doings">
          <h2>
            <bdi>{showsName ? student.name : "A student"}</bdi>, {titleOf(lesson)}
          </h2>
          <button aria-pressed={showsName} onClick={() => setShowsName(!showsName)}>
            Show the name
          </button>
          <button class="chief" title="Fetches the latest version" onClick={show}>
            Run
          </button>
          <button disabled={!run?.canStop} onClick={() => run?.stop()}>
            Stop
          </button>
        </div>
        <div role="alert">{failure && <p class="banner bad">{failure}</p>}</div>
        <div class="editor" ref={holder} />
        <Console run={run} editor={editor} mask={mask} />
      </section>
      <Outcome run={run} editor={editor} mask={mask} />
    </main>
  );
}
