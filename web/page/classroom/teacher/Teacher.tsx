// The page as the teacher has it: with the board, and with a Run button whose work is saved only in this browser.

import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { type BenchProps, Learn } from "../../learn/Learn.tsx";
import * as notebook from "../../learn/notebook.ts";
import type { Store } from "../../learn/store.ts";
import { Link } from "../../parts/controls.tsx";
import { Page } from "../../parts/Page.tsx";
import type { Shell } from "../../shell.ts";
import { Bench } from "../Bench.tsx";
import { TEACHERS_PAGE } from "../places.ts";
import { Server } from "../server.ts";
import { compile, useBoard } from "./board.ts";
import { BoardPage } from "./BoardPage.tsx";
import { Marking } from "./marking.ts";
import { Projector } from "./Projector.tsx";
import { signOut } from "./secret.ts";
import { StudentsWork } from "./StudentsWork.tsx";

const SHELF = "teacher/";
const STORE: Store = {
  read: ({ path }) => Promise.resolve(notebook.read(SHELF + path)),
  write: ({ path }, text) => void notebook.write(SHELF + path, text),
  backupName: ({ program }) => `${SHELF}before/${program}`,
};

export function Teacher({ shell, secret }: { shell: Shell; secret: string }): JSX.Element {
  const onSecretChanged = (): void => {
    signOut();
    shell.go("#board");
  };
  const server = useMemo(() => new Server(secret, onSecretChanged), []);
  const { board, failure, refresh } = useBoard(server);
  const [marking, setMarking] = useState<Marking>();
  const OwnBench = useMemo(() => (props: BenchProps) => <TeachersBench {...props} server={server} />, []);
  const [, page, id, lesson] = TEACHERS_PAGE.exec(shell.history.current) ?? [];
  const student = board?.students.find((row) => row.id === id);
  const mark = (): void => setMarking(new Marking(server, board?.students ?? [], () => shell.render()));
  const tabs = Object.entries({ board: "Board", projector: "Projector" }).map(([name, label]) => (
    <Link to={`#${name}`} isCurrent={page === name}>
      {label}
    </Link>
  ));
  return (
    <Page shell={shell} moreTabs={tabs}>
      {shell.lesson !== undefined && <Learn name={shell.lesson} canRun={() => true} Bench={OwnBench} store={STORE} />}
      {page && (failure ?? board?.trouble) && (
        <p class="banner bad" role="alert">
          {failure ?? board?.trouble}
        </p>
      )}
      {board && page === "board" && <BoardPage {...{ board, server, refresh, marking }} onMark={mark} />}
      {board && page === "projector" && <Projector board={board} />}
      {student && <StudentsWork key={page} server={server} student={student} lesson={Number(lesson)} />}
      {board && id && !student && <main class="alone">That student is no longer in the class.</main>}
    </Page>
  );
}

function TeachersBench({ exercise, editing, backupName, server }: BenchProps & { server: Server }): JSX.Element {
  const name = SHELF + exercise.path;
  const [text, setText] = useState(() => notebook.read(name) ?? exercise.text);
  return (
    <Bench
      {...{ exercise, editing, backupName, text }}
      onEdit={(typed) => (notebook.write(name, typed), setText(typed))}
      compile={(source, signal) => compile(server, Number(exercise.program), source, signal)}
    />
  );
}
