// The board, with what the teacher can do to the whole class.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { download } from "../../outbox.ts";
import { Link, useShell } from "../../parts/controls.tsx";
import { titleOf } from "../places.ts";
import type { Server } from "../server.ts";
import { type Board, type Row, studentAddresses } from "./board.ts";
import { ChangeCode, OneStudent } from "./dialogs.tsx";
import type { Marking } from "./marking.ts";
import { Table } from "./Table.tsx";

const FILES_NAMED = 5;

interface Props {
  board: Board;
  server: Server;
  refresh: () => void;
  marking: Marking | undefined;
  onMark: () => void;
}

export function BoardPage({ board, server, refresh, marking, onMark }: Props): JSX.Element {
  const shell = useShell();
  const [dialog, setDialog] = useState<"code" | Row>();
  const tell = ({ message }: Error): void => shell.showMessage({ text: message, tone: "bad" });
  const setRules = (rules: Partial<Board>): void => void server.send("PUT", "teacher/rules", rules).then(refresh, tell);
  const save = (name: string): void =>
    void server.bytes("GET", `teacher/${name}`).then((bytes) => download(name, bytes), tell);
  const bringBack = (id: string): void => void server.send("POST", `teacher/removed/${id}`).then(refresh, tell);
  const close = (): void => (setDialog(undefined), refresh());
  const isMarking = marking !== undefined && marking.ending === undefined;
  return (
    <main class="board">
      <div class="rules">
        <p>
          <span class="quiet">{studentAddresses(board)[0]}</span> Code <b>{board.code}</b>
        </p>
        <button onClick={() => setDialog("code")}>Change the code</button>
        <button onClick={() => setRules({ isOpen: !board.isOpen })}>
          {board.isOpen ? "Close joining" : "Open joining"}
        </button>
        <button onClick={() => setRules({ showsSolutions: !board.showsSolutions })}>
          {board.showsSolutions ? "Hide the solutions" : "Show the solutions"}
        </button>
        <div class="buttons exports">
          <span role="status">
            {isMarking ? `Marking: ${marking.done} of ${marking.files.length}` : marking?.ending}
          </span>
          <button class="chief" onClick={isMarking ? () => marking.stop() : onMark}>
            {isMarking ? "Stop marking" : "Mark"}
          </button>
          <button onClick={() => save("marks.csv")}>Save CSV</button>
          <button onClick={() => save("work.zip")}>Save all work</button>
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
          <Table students={board.students} onName={setDialog} />
          <Faults board={board} />
        </div>
      )}
      {board.removed.length > 0 && (
        <section class="removed" aria-label="Removed students">
          <h2>Removed from the class</h2>
          <p class="buttons">
            {board.removed.map(({ id, name }) => (
              <button key={id} onClick={() => bringBack(id)}>
                <span>
                  Bring back <bdi>{name}</bdi>
                </span>
              </button>
            ))}
          </p>
        </section>
      )}
      {dialog === "code" && <ChangeCode server={server} onClose={close} />}
      {typeof dialog === "object" && <OneStudent server={server} student={dialog} onClose={close} />}
    </main>
  );
}

/** The files that Mark could not check, grouped by the cause. */
function NotChecked({ board }: { board: Board }): JSX.Element | undefined {
  const filesByCause = new Map<string, string[]>();
  for (const { name, lessons } of board.students) {
    for (const [lesson, progress] of Object.entries(lessons)) {
      const cause = progress?.notChecked;
      if (cause) filesByCause.set(cause, [...(filesByCause.get(cause) ?? []), `${name}, ${titleOf(Number(lesson))}`]);
    }
  }
  if (filesByCause.size === 0) return undefined;
  return (
    <section class="banner question not-checked" aria-label="Not checked">
      <h2>These files were not checked. No pass has been taken away.</h2>
      {[...filesByCause].map(([cause, files]) => (
        <p>
          <b>{files.slice(0, FILES_NAMED).join("; ")}</b>
          {files.length > FILES_NAMED && ` and ${files.length - FILES_NAMED} more`}: {cause}
        </p>
      ))}
    </section>
  );
}

function Faults({ board: { faults, students } }: { board: Board }): JSX.Element {
  const stuck = students.filter(({ stuckMinutes }) => stuckMinutes !== null);
  return (
    <aside>
      <h2>Commonest faults now</h2>
      {faults.length === 0 && <p class="quiet">None at the moment.</p>}
      <ul class="faults">
        {faults.map(({ lesson, message, students: ids }) => (
          <li>
            <Link to={`#work=${ids[0]}/${lesson}`}>
              <b>{ids.length === 1 ? "1 student" : `${ids.length} students`}</b> in {titleOf(lesson)}
            </Link>
            <p>{message}</p>
          </li>
        ))}
      </ul>
      <h2>Stuck on one message</h2>
      {stuck.length === 0 && <p class="quiet">Nobody.</p>}
      <ul>
        {stuck.map(({ id, name, current, stuckMinutes }) => (
          <li>
            <Link to={`#work=${id}/${current}`}>
              <bdi>{name}</bdi>
            </Link>
            , for {stuckMinutes} minutes
          </li>
        ))}
      </ul>
    </aside>
  );
}
