// One student's file, running. It is made for the projector, so the name is hidden until the teacher asks for it.

import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Editor } from "../../learn/editor.ts";
import { editorScript, lessonNamed } from "../../learn/lesson.ts";
import { pageOf, titleOf } from "../places.ts";
import { Console, Outcome, useRun } from "../running/parts.tsx";
import type { Server } from "../server.ts";
import { withoutName } from "./anonymity.ts";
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
  const { run, begin } = useRun(editor, shown);

  const fetchAndRun = async (): Promise<void> => {
    const asked = server.get<SavedWork>(`teacher/students/${student.id}/work/${lesson}`);
    const [{ source }, editing, { html, exercise }] = await Promise.all([
      asked,
      editorScript(),
      lessonNamed(pageOf(lesson)),
    ]);
    if (!holder.current?.isConnected) return;
    if (source === null) throw new Error("The student has saved nothing here.");
    const courseText = [html, exercise?.text, ...(exercise?.examples ?? []).flat()].join("\n");
    const text = showsName ? source : withoutName(source, student.name, courseText);
    editor.current ??= editing.createEditor(holder.current, text, "The student's code", { onRun: () => undefined });
    editor.current.replace(text);
    setShown(text);
    setFailure(undefined);
    begin({ lesson, source: text, compile: (signal) => compile(server, lesson, text, signal) });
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
        <Console run={run} editor={editor} />
      </section>
      <Outcome run={run} editor={editor} isOutdated={false} />
    </main>
  );
}
