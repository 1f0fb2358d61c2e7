// The page that the teacher sees. It has the board, and a playground whose texts are saved only in this browser.

import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { type BenchProps, Learn } from "../../learn/Learn.tsx";
import { inLanguage } from "../../learn/language.ts";
import { SKETCH, hasAnExercise, isFirstPage } from "../../learn/lesson.ts";
import * as storage from "../../storage.ts";
import { progressInBrowser } from "../../learn/progress.ts";
import type { Store } from "../../learn/store.ts";
import { Link, useApp } from "../../components/controls.tsx";
import { MoreInPredict } from "../../components/ControlBar.tsx";
import { Page } from "../../components/Page.tsx";
import type { App } from "../../app.ts";
import { TEACHER_ADDRESS, taskNamed, taskOf } from "../pages.ts";
import { usePolling } from "../polling.ts";
import { StoredPlayground } from "../../running/StoredPlayground.tsx";
import { ApiClient } from "../server.ts";
import { AskTheClassButton, OpenQuestion } from "./AskTheClass.tsx";
import { type Board, compile } from "./board.ts";
import { BoardPage } from "./BoardPage.tsx";
import { sendClassTo } from "./class-dialogs.tsx";
import { Marking } from "./marking.ts";
import { Projector } from "./Projector.tsx";
import { signOut } from "./secret.ts";
import type { Order } from "./sorting.ts";
import { StudentWork } from "./StudentWork.tsx";

const BOARD_INTERVAL_MILLISECONDS = 2000;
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
  const { value: board, error, refresh } = usePolling<Board>(api, "teacher/board", BOARD_INTERVAL_MILLISECONDS);
  const [order, setOrder] = useState<Order>("name");
  const [marking, setMarking] = useState<Marking>();
  // If this were a new function in each render, Preact would make the editor again each time.
  const OwnPlayground = useMemo(() => (props: BenchProps) => <TeacherPlayground {...props} api={api} />, []);
  const [, page, studentId, task = "", version] = TEACHER_ADDRESS.exec(app.history.current) ?? [];
  const student = board?.students.find((row) => row.id === studentId);
  const warning = error ?? board?.trouble;
  const startMarking = (): void => setMarking(new Marking(api, board?.students ?? [], () => app.render()));
  app.addresses.resumeAt(STORE.progress.lastLesson());
  const tabs = Object.entries({ board: "Board", projector: "Projector" }).map(([name, label]) => (
    <Link to={`#${name}`} isCurrent={page === name}>
      {label}
    </Link>
  ));
  const corner = (
    <div class="buttons teacher-corner">
      {app.lesson !== undefined && hasAnExercise(app.lesson) && <SendHereButton api={api} page={app.lesson} />}
      <OpenQuestion api={api} isOnTheBoard={page === "board"} />
    </div>
  );
  return (
    <MoreInPredict.Provider value={<AskTheClassButton />}>
      <Page app={app} moreTabs={tabs} corner={corner}>
        {app.lesson !== undefined && (
          <Learn name={app.lesson} canRun={() => true} Bench={OwnPlayground} store={STORE} />
        )}
        {page && warning && (
          <p class="banner bad" role="alert">
            {warning}
          </p>
        )}
        {board && page === "board" && (
          <BoardPage
            board={board}
            api={api}
            refresh={refresh}
            order={order}
            onOrder={setOrder}
            marking={marking}
            onMark={startMarking}
          />
        )}
        {board && page === "projector" && <Projector board={board} />}
        {board && student && (
          <StudentWork
            key={page}
            api={api}
            board={board}
            student={student}
            task={taskNamed(task)}
            wantsPassedVersion={version !== undefined}
          />
        )}
        {board && studentId && !student && <main class="alone">That student is no longer in the class.</main>}
      </Page>
    </MoreInPredict.Provider>
  );
}

function SendHereButton({ api, page }: { api: ApiClient; page: string }): JSX.Element {
  const app = useApp();
  const lesson = isFirstPage(page) ? SKETCH : taskNamed(page).lesson;
  const showError = ({ message }: Error): void => app.showMessage({ text: message, tone: "bad" });
  return <button onClick={() => void sendClassTo(app, api, lesson).catch(showError)}>Send the class here</button>;
}

function TeacherPlayground({ api, ...bench }: BenchProps & { api: ApiClient }): JSX.Element {
  const { exercise } = bench;
  return (
    <StoredPlayground
      {...bench}
      storageKey={STORAGE_PREFIX + exercise.path}
      compile={(source, signal) => compile(api, taskOf(exercise).lesson, source, signal)}
    />
  );
}
