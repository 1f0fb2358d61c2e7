// The board, with the buttons that act on the whole class.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { download } from "../../download-and-copy.ts";
import type { Language } from "../../learn/language.ts";
import { Link, useApp } from "../../components/controls.tsx";
import { taskTitle } from "../pages.ts";
import type { ApiClient } from "../server.ts";
import { type Board, type StudentRow, lessonsIn, studentAddresses, tasksOf, workAddress } from "./board.ts";
import { ChangeCodeDialog, StudentDialog } from "./dialogs.tsx";
import type { Marking } from "./marking.ts";
import { ProgressTable } from "./ProgressTable.tsx";

const MAX_FILES_LISTED = 5;

interface Props {
  board: Board;
  api: ApiClient;
  refresh: () => void;
  marking: Marking | undefined;
  onMark: () => void;
}

export function BoardPage({ board, api, refresh, marking, onMark }: Props): JSX.Element {
  const app = useApp();
  const [dialog, setDialog] = useState<"code" | StudentRow>();
  const isMarking = marking !== undefined && marking.summary === undefined;

  function showError({ message }: Error): void {
    app.showMessage({ text: message, tone: "bad" });
  }

  function changeRules(rules: Partial<Board>): void {
    api.send("PUT", "teacher/rules", rules).then(refresh, showError);
  }

  function exportFile(name: string): void {
    api.fetchBytes("GET", `teacher/${name}`).then((bytes) => download(name, bytes), showError);
  }

  function restoreStudent(id: string): void {
    api.send("POST", `teacher/removed/${id}`).then(refresh, showError);
  }

  function closeDialog(): void {
    setDialog(undefined);
    refresh();
  }

  return (
    <main class="board">
      <div class="rules">
        <p>
          <span class="quiet">{studentAddresses(board)[0]}</span> Code <b>{board.code}</b>
        </p>
        <button onClick={() => setDialog("code")}>Change the code</button>
        <button onClick={() => changeRules({ isOpen: !board.isOpen })}>
          {board.isOpen ? "Close joining" : "Open joining"}
        </button>
        <button onClick={() => changeRules({ showsSolutions: !board.showsSolutions })}>
          {board.showsSolutions ? "Hide the solutions" : "Show the solutions"}
        </button>
        <select
          aria-label="Programming languages"
          value={board.languages.join()}
          onChange={({ currentTarget }) => changeRules({ languages: currentTarget.value.split(",") as Language[] })}
        >
          <option value="rust">Rust only</option>
          <option value="python">Python only</option>
          <option value="rust,python">Rust and Python</option>
        </select>
        <div class="buttons exports">
          <span role="status">
            {isMarking ? `Marking: ${marking.doneCount} of ${marking.files.length}` : marking?.summary}
          </span>
          <button class="chief" onClick={isMarking ? () => marking.stop() : onMark}>
            {isMarking ? "Stop marking" : "Mark"}
          </button>
          <button onClick={() => exportFile("marks.csv")}>Save CSV</button>
          <button onClick={() => exportFile("work.zip")}>Save all work</button>
        </div>
      </div>
      <NotChecked board={board} />
      {board.students.length === 0 ? (
        <p class="alone">
          <span>
            Nobody has joined yet. <Link to="#projector">Put the address and the code on the projector.</Link>
          </span>
        </p>
      ) : (
        <div class="class">
          <ProgressTable students={board.students} languages={board.languages} onNameClick={setDialog} />
          <Faults board={board} />
        </div>
      )}
      {board.removed.length > 0 && (
        <section class="removed" aria-label="Removed students">
          <h2>Removed from the class</h2>
          <p class="buttons">
            {board.removed.map(({ id, name }) => (
              <button key={id} onClick={() => restoreStudent(id)}>
                <span>
                  Bring back <bdi>{name}</bdi>
                </span>
              </button>
            ))}
          </p>
        </section>
      )}
      {dialog === "code" && <ChangeCodeDialog api={api} onClose={closeDialog} />}
      {typeof dialog === "object" && <StudentDialog api={api} student={dialog} onClose={closeDialog} />}
    </main>
  );
}

/** Lists the files that Mark could not check, grouped by the cause. */
function NotChecked({ board }: { board: Board }): JSX.Element | undefined {
  const filesByCause = new Map<string, string[]>();
  for (const student of board.students) {
    for (const task of tasksOf(student)) {
      const cause = lessonsIn(student, task.language)[task.lesson]?.notChecked;
      if (!cause) continue;
      const files = filesByCause.get(cause) ?? [];
      files.push(`${student.name}, ${taskTitle(task)}`);
      filesByCause.set(cause, files);
    }
  }
  if (filesByCause.size === 0) return undefined;
  return (
    <section class="banner question not-checked" aria-label="Not checked">
      <h2>These files were not checked. No pass has been taken away.</h2>
      {[...filesByCause].map(([cause, files]) => (
        <p>
          <b>{files.slice(0, MAX_FILES_LISTED).join("; ")}</b>
          {files.length > MAX_FILES_LISTED && ` and ${files.length - MAX_FILES_LISTED} more`}: {cause}
        </p>
      ))}
    </section>
  );
}

function Faults({ board }: { board: Board }): JSX.Element {
  const { faults, students } = board;
  const stuck = students.filter(({ stuckMinutes }) => stuckMinutes !== null);
  return (
    <aside>
      <h2>Commonest faults now</h2>
      {faults.length === 0 && <p class="quiet">None at the moment.</p>}
      <ul class="faults">
        {faults.map(({ message, students: ids, ...task }) => (
          <li>
            <Link to={workAddress(ids[0]!, task)}>
              <b>{ids.length === 1 ? "1 student" : `${ids.length} students`}</b> in {taskTitle(task)}
            </Link>
            <p>{message}</p>
          </li>
        ))}
      </ul>
      <h2>Stuck on one message</h2>
      {stuck.length === 0 && <p class="quiet">Nobody.</p>}
      <ul>
        {stuck.map(({ id, name, current, language, stuckMinutes }) => (
          <li>
            <Link to={workAddress(id, { lesson: current!, language: language! })}>
              <bdi>{name}</bdi>
            </Link>
            , for {stuckMinutes} minutes
          </li>
        ))}
      </ul>
    </aside>
  );
}
