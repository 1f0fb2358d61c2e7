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
          {board.isOpen ? "Close the joining" : "Open the joining"}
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
      {dialog === "code" && <ChangeCode server={server} onClose={close} />}
      {typeof dialog === "object" && <OneStudent server={server} student={dialog} onClose={close} />}
    </main>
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
