// The board, with the buttons that act on the whole class.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Link, useApp } from "../../components/controls.tsx";
import { Menu } from "../../components/Menu.tsx";
import { download } from "../../download-and-copy.ts";
import type { Language } from "../../learn/language.ts";
import type { ApiClient } from "../server.ts";
import { type Board, studentAddresses } from "./board.ts";
import { ChangeCodeDialog, SendToLessonDialog, SolutionsDialog } from "./class-dialogs.tsx";
import type { Marking } from "./marking.ts";
import { ProgressTable } from "./ProgressTable.tsx";
import { Sidebar } from "./Sidebar.tsx";
import { ORDERS, type Order, sortStudents } from "./sorting.ts";
import { MessagesDialog, StudentDialog } from "./student-dialogs.tsx";

const EXPORTS = [
  { file: "gradebook.csv", label: "Save gradebook", note: "One row for each student, with totals and votes" },
  { file: "marks.csv", label: "Save CSV", note: "One row for each student and lesson, with messages" },
  { file: "work.zip", label: "Save all work", note: "A ZIP of every file, and both tables" },
];

type OpenDialog = { kind: "code" | "solutions" | "send" | "student" | "messages"; studentId?: string };

interface Props {
  board: Board;
  api: ApiClient;
  refresh: () => Promise<void>;
  order: Order;
  onOrder: (order: Order) => void;
  marking: Marking | undefined;
  onMark: () => void;
}

export function BoardPage({ board, api, refresh, order, onOrder, marking, onMark }: Props): JSX.Element {
  const app = useApp();
  const [dialog, setDialog] = useState<OpenDialog>();
  const student = board.students.find(({ id }) => id === dialog?.studentId);
  const isMarking = marking !== undefined && marking.summary === undefined;

  function showError({ message }: Error): void {
    app.showMessage({ text: message, tone: "bad" });
  }

  function changeRules(rules: Partial<Board>): void {
    api.send("PUT", "teacher/rules", rules).then(refresh, showError);
  }

  function exportFile(file: string): void {
    api.fetchBytes("GET", `teacher/${file}`).then((bytes) => download(exportName(board, file), bytes), showError);
  }

  function closeDialog(): void {
    setDialog(undefined);
    void refresh();
  }

  return (
    <main class="board">
      <div class="rules">
        <p>
          <span class="quiet">{studentAddresses(board)[0]}</span> Code <b>{board.code}</b>
        </p>
        <button onClick={() => setDialog({ kind: "code" })}>Change the code</button>
        <button onClick={() => changeRules({ isOpen: !board.isOpen })}>
          {board.isOpen ? "Close joining" : "Open joining"}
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
        <button onClick={() => setDialog({ kind: "solutions" })}>Solutions</button>
        <button onClick={() => setDialog({ kind: "send" })}>Send to a lesson</button>
        <div class="buttons exports">
          <select
            aria-label="Order of the students"
            value={order}
            onChange={({ currentTarget }) => onOrder(currentTarget.value as Order)}
          >
            {Object.entries(ORDERS).map(([value, label]) => (
              <option value={value}>{label}</option>
            ))}
          </select>
          <button
            class="chief"
            aria-label={isMarking ? "Stop marking" : undefined}
            onClick={isMarking ? () => marking.stop() : onMark}
          >
            {isMarking ? "Stop" : "Mark"}
          </button>
          <Menu label="Export">
            {EXPORTS.map(({ file, label, note }) => (
              <div class="described">
                <button onClick={() => exportFile(file)}>{label}</button>
                <small>{note}</small>
              </div>
            ))}
          </Menu>
        </div>
      </div>
      <div class="class">
        {board.students.length === 0 ? (
          <p class="register nobody">
            Nobody has joined yet. <Link to="#projector">Put the address and the code on the projector.</Link>
          </p>
        ) : (
          <ProgressTable
            board={board}
            students={sortStudents(board.students, order)}
            onNameClick={({ id }) => setDialog({ kind: "student", studentId: id })}
            onMessageClick={({ id }) => setDialog({ kind: "messages", studentId: id })}
          />
        )}
        <Sidebar
          board={board}
          markingStatus={isMarking ? `Marking: ${marking.doneCount} of ${marking.files.length}` : marking?.summary}
          onBringBack={(id) => void api.send("POST", `teacher/removed/${id}`).then(refresh, showError)}
        />
      </div>
      {dialog?.kind === "code" && <ChangeCodeDialog api={api} onClose={closeDialog} />}
      {dialog?.kind === "solutions" && <SolutionsDialog api={api} board={board} onClose={closeDialog} />}
      {dialog?.kind === "send" && <SendToLessonDialog api={api} board={board} onClose={closeDialog} />}
      {dialog?.kind === "student" && student && (
        <StudentDialog api={api} code={board.code} student={student} onClose={closeDialog} />
      )}
      {dialog?.kind === "messages" && student && <MessagesDialog student={student} onClose={closeDialog} />}
    </main>
  );
}

/** Returns a name such as `year-9-2027-01-31-marks.csv`. It has no class code, because that would let people join. */
function exportName({ className }: Board, file: string): string {
  const today = new Date();
  const date = [today.getFullYear(), today.getMonth() + 1, today.getDate()].map((part) =>
    String(part).padStart(2, "0"),
  );
  return [className, ...date, file].join("-");
}
