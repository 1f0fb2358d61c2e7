// Shows and runs one student's file. This page is for the projector, so the name is hidden until the teacher asks.

import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Editor } from "../../learn/editor.ts";
import { editorScript, lessonNamed } from "../../learn/lesson.ts";
import { type Task, lessonTitle, taskPageName, taskRoute } from "../pages.ts";
import { Console, Outcome, useRun } from "../../running/components.tsx";
import type { ApiClient } from "../server.ts";
import { maskName } from "./anonymity.ts";
import { type StudentRow, type SavedWork, compile } from "./board.ts";

interface Props {
  api: ApiClient;
  student: StudentRow;
  task: Task;
}

export function StudentWork({ api, student, task }: Props): JSX.Element {
  const { lesson, language } = task;
  const container = useRef<HTMLDivElement>(null);
  const editor = useRef<Editor | undefined>(undefined);
  const [shownText, setShownText] = useState<string>();
  const [error, setError] = useState<string>();
  const [showsName, setShowsName] = useState(false);
  const { run, begin } = useRun(editor, shownText);

  async function fetchAndRun(isTraced: boolean): Promise<void> {
    const [{ source }, editing, { html, exercise }] = await Promise.all([
      api.get<SavedWork>(`teacher/students/${student.id}/work/${taskRoute(task)}`),
      editorScript(),
      lessonNamed(taskPageName(task)),
    ]);
    // The teacher may have gone to another page while these were loading.
    if (!container.current?.isConnected) return;
    if (source === null) throw new Error("The student has saved nothing here.");
    const examples = exercise?.examples ?? [];
    const courseText = [html, exercise?.text, ...examples.flat()].join("\n");
    const text = showsName ? source : maskName(source, language, student.name, courseText);
    editor.current ??= editing.createEditor(container.current, text, "The student's code", {
      language,
      onRun: () => undefined,
    });
    editor.current.replace(text);
    setShownText(text);
    setError(undefined);
    begin({ lesson, language, isTraced, source: text, compile: (signal) => compile(api, lesson, text, signal) });
  }

  function showLatest(isTraced = false): void {
    fetchAndRun(isTraced).catch(({ message }: Error) => setError(message));
  }

  useEffect(() => showLatest(), [showsName]);
  useEffect(() => () => editor.current?.destroy(), []);

  return (
    <main class="learn shown-work">
      <section class="workbench compiles" aria-label="A student's work">
        <div class="doings">
          <h2>
            <bdi>{showsName ? student.name : "A student"}</bdi>, {lessonTitle(lesson)}
          </h2>
          <button aria-pressed={showsName} onClick={() => setShowsName(!showsName)}>
            Show the name
          </button>
          <button class="chief" title="Fetches the latest version" onClick={() => showLatest()}>
            Run
          </button>
          {language === "python" && <button onClick={() => showLatest(true)}>Step through</button>}
          <button disabled={!run?.canStop} onClick={() => run?.stop()}>
            Stop
          </button>
        </div>
        <div role="alert">{error && <p class="banner bad">{error}</p>}</div>
        <div class="editor" ref={container} />
        <Console run={run} editor={editor} />
      </section>
      <Outcome run={run} language={language} editor={editor} isOutdated={false} />
    </main>
  );
}
