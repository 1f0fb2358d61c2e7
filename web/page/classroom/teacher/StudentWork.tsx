// Shows and runs one student's file. This page is for the projector, so the name is hidden until the teacher asks.
// The teacher can edit the text, but only as a scratch copy: nothing here is ever saved.

import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { useApp } from "../../components/controls.tsx";
import { findLookalikes } from "../../engine.ts";
import type { Editor } from "../../learn/editor.ts";
import { editorScript, lessonNamed } from "../../learn/lesson.ts";
import { findPythonLookalikes } from "../../python/lookalikes.ts";
import { Console, Outcome, useRun } from "../../running/components.tsx";
import { type Task, isInTheCourse, lessonTitle, taskPageName, taskRoute } from "../pages.ts";
import type { ApiClient } from "../server.ts";
import { maskName } from "./anonymity.ts";
import { type Board, type SavedWork, type StudentRow, compile, lessonsIn, workAddress } from "./board.ts";
import { cellState, isAPass } from "./cell-state.ts";

interface Props {
  api: ApiClient;
  board: Board;
  student: StudentRow;
  task: Task;
  /** If the student has changed the file since it passed, the version that passed is shown. */
  wantsPassedVersion: boolean;
}

export function StudentWork({ api, board, student, task, wantsPassedVersion }: Props): JSX.Element {
  const { lesson, language } = task;
  const app = useApp();
  const container = useRef<HTMLDivElement>(null);
  const editor = useRef<Editor | undefined>(undefined);
  const courseText = useRef("");
  const [studentsText, setStudentsText] = useState<string>();
  const [text, setText] = useState<string>();
  const [hasTwoVersions, setHasTwoVersions] = useState(false);
  const [error, setError] = useState<string>();
  const [showsName, setShowsName] = useState(false);
  const { run, begin } = useRun(editor, text);
  const isEdited = text !== studentsText;
  // The editor keeps its first callbacks, so Ctrl+Enter finds the current one here.
  const onRun = useRef(runAgain);
  onRun.current = runAgain;

  function runText(source: string, isTraced: boolean): void {
    if (!isInTheCourse(task)) return setError("This exercise is no longer in lessons/own, so its work cannot be run.");
    setError(undefined);
    begin({ lesson, language, isTraced, source, compile: (signal) => compile(api, lesson, source, signal) });
  }

  function withoutName(source: string): string {
    const names = [student.name, ...student.formerNames];
    return names.reduce((masked, name) => maskName(masked, language, name, courseText.current), source);
  }

  async function fetchAndRun(isTraced: boolean): Promise<void> {
    const [{ source, lastPassing }, editing, page] = await Promise.all([
      api.get<SavedWork>(`teacher/students/${student.id}/work/${taskRoute(task)}`),
      editorScript(),
      isInTheCourse(task) ? lessonNamed(taskPageName(task)) : undefined,
    ]);
    // The teacher may have gone to another page while these were loading.
    if (!container.current?.isConnected) return;
    const passing = hasPassed(student, task) ? lastPassing : null;
    let fetched = (wantsPassedVersion ? passing : null) ?? source;
    if (fetched === null) throw new Error("The student has saved nothing here.");
    courseText.current = [page?.html, page?.exercise?.text, ...(page?.exercise?.examples ?? []).flat()].join("\n");
    if (!showsName) fetched = withoutName(fetched);
    // The editor has only one kind of line ending, and its text must equal this one until the teacher types.
    fetched = fetched.replace(/\r\n?/g, "\n");
    editor.current ??= editing.createEditor(container.current, fetched, "The student's code", {
      language,
      onChange: setText,
      onRun: () => onRun.current(),
      findLookalikes: language === "python" ? findPythonLookalikes : findLookalikes,
    });
    editor.current.replace(fetched);
    setStudentsText(fetched);
    setText(fetched);
    setHasTwoVersions(passing !== null && source !== null && passing !== source);
    runText(fetched, isTraced);
  }

  function showStudentsText(isTraced = false): void {
    fetchAndRun(isTraced).catch(({ message }: Error) => setError(message));
  }

  /** Without edits, this also fetches what the student has typed in the meantime. */
  function runAgain(isTraced = false): void {
    if (isEdited) runText(text ?? "", isTraced);
    else showStudentsText(isTraced);
  }

  useEffect(() => {
    if (!isEdited) return showStudentsText();
    if (showsName) return;
    // The scratch copy stays, but the name must go from it and from its output.
    const masked = withoutName(text ?? "");
    editor.current?.replace(masked);
    runText(masked, false);
  }, [showsName]);
  useEffect(() => () => editor.current?.destroy(), []);

  return (
    <main class="learn shown-work">
      <section class="workbench compiles" aria-label="A student's work">
        <div class="doings">
          <h2>
            <bdi>{showsName ? student.name : "A student"}</bdi>, {lessonTitle(lesson)}
          </h2>
          <button class="chief" title="Ctrl+Enter" onClick={() => runAgain()}>
            Run
          </button>
          {language === "python" && <button onClick={() => runAgain(true)}>Step through</button>}
          <button disabled={!run?.canStop} onClick={() => run?.stop()}>
            Stop
          </button>
        </div>
        <div class={`version ${isEdited ? "question" : "quiet"}`}>
          <p role="status">{versionNote(isEdited, hasTwoVersions, wantsPassedVersion)}</p>
          {isEdited && <button onClick={() => showStudentsText()}>Undo my changes</button>}
          {!isEdited && hasTwoVersions && (
            <button onClick={() => app.go(workAddress(student.id, task, !wantsPassedVersion))}>
              {wantsPassedVersion ? "Show the latest" : "Show what passed"}
            </button>
          )}
        </div>
        <div role="alert">{error && <p class="banner bad">{error}</p>}</div>
        <div class="editor" ref={container} />
        <Console run={run} editor={editor} />
        <div class="doings lesser">
          <button aria-pressed={showsName} onClick={() => setShowsName(!showsName)}>
            Show the name
          </button>
          <OtherStudents board={board} student={student} task={task} wantsPassedVersion={wantsPassedVersion} />
        </div>
      </section>
      <Outcome
        run={run}
        language={language}
        editor={editor}
        isOutdated={run !== undefined && run.work.source !== text}
      />
    </main>
  );
}

function hasPassed(student: StudentRow, { lesson, language }: Task): boolean {
  const progress = lessonsIn(student, language).get(lesson);
  return progress !== undefined && isAPass(cellState(progress, lesson));
}

function versionNote(isEdited: boolean, hasTwoVersions: boolean, wantsPassedVersion: boolean): string {
  if (isEdited) return "This is a scratch copy. The student's file stays as it is.";
  if (!hasTwoVersions) return "You can type here. The student's file stays as it is.";
  return wantsPassedVersion
    ? "This earlier version passed. It has been changed since."
    : "This is the latest version. An earlier one passed.";
}

/** Steps through the students who have begun this task. The alphabet would give their names away, so the ids set the order. */
function OtherStudents({ board, student, task, wantsPassedVersion }: Omit<Props, "api">): JSX.Element {
  const app = useApp();
  const hasBegun = (other: StudentRow): boolean =>
    other === student || lessonsIn(other, task.language).has(task.lesson);
  const ids = board.students
    .filter(hasBegun)
    .map(({ id }) => id)
    .sort();
  const index = ids.indexOf(student.id);
  const step = (by: number): void => app.go(workAddress(ids.at((index + by) % ids.length)!, task, wantsPassedVersion));
  return (
    <div class="buttons other-students">
      <span class="quiet">{`${index + 1} of ${ids.length}`}</span>
      <button disabled={ids.length === 1} onClick={() => step(-1)}>
        Previous student
      </button>
      <button disabled={ids.length === 1} onClick={() => step(1)}>
        Next student
      </button>
    </div>
  );
}
