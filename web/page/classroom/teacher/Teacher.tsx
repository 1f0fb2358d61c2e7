// The page that the teacher sees. It has the board, and a playground whose texts are saved only in this browser.

import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { type BenchProps, Learn } from "../../learn/Learn.tsx";
import { inLanguage } from "../../learn/language.ts";
import * as storage from "../../storage.ts";
import { progressInBrowser } from "../../learn/progress.ts";
import type { Store } from "../../learn/store.ts";
import { Link } from "../../components/controls.tsx";
import { Page } from "../../components/Page.tsx";
import type { App } from "../../app.ts";
import { TEACHER_ADDRESS, taskNamed } from "../pages.ts";
import { StoredPlayground } from "../../running/StoredPlayground.tsx";
import { ApiClient } from "../server.ts";
import { compile, useBoard } from "./board.ts";
import { BoardPage } from "./BoardPage.tsx";
import { Marking } from "./marking.ts";
import { Projector } from "./Projector.tsx";
import { signOut } from "./secret.ts";
import { StudentWork } from "./StudentWork.tsx";

const STORAGE_PREFIX = "teacher/";
const STORE: Store = {
  read: ({ path }) => Promise.resolve(storage.read(STORAGE_PREFIX + path)),
  write: ({ path }, text) => void storage.write(STORAGE_PREFIX + path, text),
  backupName: ({ program, language }) => `${STORAGE_PREFIX}before/${inLanguage(program, language)}`,
  progress: progressInBrowser(STORAGE_PREFIX),
};

export function Teacher({ app, secret }: { app: App; secret: string }): JSX.Element {
  const onSecretChanged = (): void => {
    signOut();
    app.go("#board");
  };
  const api = useMemo(() => new ApiClient(secret, onSecretChanged), []);
  const { board, error, refresh } = useBoard(api);
  const [marking, setMarking] = useState<Marking>();
  // If this were a new function in each render, Preact would make the editor again each time.
  const OwnPlayground = useMemo(() => (props: BenchProps) => <TeacherPlayground {...props} api={api} />, []);
  const [, page, studentId, task = ""] = TEACHER_ADDRESS.exec(app.history.current) ?? [];
  const student = board?.students.find((row) => row.id === studentId);
  const warning = error ?? board?.trouble;
  const startMarking = (): void => setMarking(new Marking(api, board?.students ?? [], () => app.render()));
  app.addresses.resumeAt(STORE.progress.lastLesson());
  const tabs = Object.entries({ board: "Board", projector: "Projector" }).map(([name, label]) => (
    <Link to={`#${name}`} isCurrent={page === name}>
      {label}
    </Link>
  ));
  return (
    <Page app={app} moreTabs={tabs}>
      {app.lesson !== undefined && <Learn name={app.lesson} canRun={() => true} Bench={OwnPlayground} store={STORE} />}
      {page && warning && (
        <p class="banner bad" role="alert">
          {warning}
        </p>
      )}
      {board && page === "board" && (
        <BoardPage board={board} api={api} refresh={refresh} marking={marking} onMark={startMarking} />
      )}
      {board && page === "projector" && <Projector board={board} />}
      {student && <StudentWork key={page} api={api} student={student} task={taskNamed(task)} />}
      {board && studentId && !student && <main class="alone">That student is no longer in the class.</main>}
    </Page>
  );
}

function TeacherPlayground({ api, ...bench }: BenchProps & { api: ApiClient }): JSX.Element {
  const { exercise } = bench;
  return (
    <StoredPlayground
      {...bench}
      storageKey={STORAGE_PREFIX + exercise.path}
      compile={(source, signal) => compile(api, Number(exercise.program), source, signal)}
    />
  );
}
