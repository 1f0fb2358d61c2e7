// The page that a student sees.

import type { ComponentChildren, JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { type BenchProps, Learn } from "../../learn/Learn.tsx";
import { languageOf } from "../../learn/language.ts";
import { FIRST_PAGE } from "../../learn/lesson.ts";
import { Link } from "../../components/controls.tsx";
import { Dialog } from "../../components/Dialogs.tsx";
import { Page } from "../../components/Page.tsx";
import type { App } from "../../app.ts";
import { Card } from "../Card.tsx";
import { taskPageName, taskTitle } from "../pages.ts";
import { FromTheTeacher } from "./FromTheTeacher.tsx";
import { Join } from "./Join.tsx";
import { type Credentials, Session, storedCredentials } from "./session.ts";
import { StudentPlayground } from "./StudentPlayground.tsx";

interface Props {
  app: App;
  /** The class code, if the student has scanned the QR code. */
  initialCode: string;
  /** The page was opened with no address of a lesson or a maze. */
  hasNoAddress: boolean;
  /** The children are shown at an address that belongs to the teacher. */
  children: ComponentChildren;
}

export function Student({ app, initialCode, hasNoAddress, children }: Props): JSX.Element {
  const [credentials, setCredentials] = useState(storedCredentials);
  const [dialog, setDialog] = useState<"password" | "leave">();
  const [goesToLastLesson, setGoesToLastLesson] = useState(hasNoAddress);
  const closeDialog = (): void => setDialog(undefined);

  function onJoined(newCredentials: Credentials, isNew: boolean): void {
    setCredentials(newCredentials);
    setDialog(isNew ? "password" : undefined);
  }

  function onEnd(): void {
    setCredentials(undefined);
    setGoesToLastLesson(true);
    closeDialog();
    app.forgetUser();
  }

  const session = useMemo(
    () => credentials && new Session(credentials, { onChange: () => app.render(), onEnd }),
    [credentials],
  );
  useEffect(() => {
    let isWanted = true;
    void session?.findLastLesson().then((lesson) => {
      if (!isWanted) return;
      app.addresses.resumeAt(lesson);
      if (goesToLastLesson && lesson !== undefined && app.lesson === FIRST_PAGE) {
        app.history.replace(`#lesson=${lesson}`);
        app.openCurrentAddress();
      }
      setGoesToLastLesson(false);
      app.render();
    });
    return () => {
      isWanted = false;
    };
  }, [session]);
  const isLookingForLesson = goesToLastLesson && app.lesson === FIRST_PAGE;
  // If this were a new function in each render, Preact would make the editor again each time.
  const Playground = useMemo(
    () => session && ((props: BenchProps) => <StudentPlayground {...props} session={session} />),
    [session],
  );
  const corner = session && (
    <div class="signed-in">
      <FromTheTeacher key={session.credentials.token} session={session} />
      <bdi>{session.credentials.name}</bdi>
      <button onClick={() => setDialog("leave")}>Leave</button>
    </div>
  );
  return (
    <Page app={app} corner={corner}>
      {app.lesson !== undefined && session && Playground && !isLookingForLesson && (
        <Learn
          name={app.lesson}
          canRun={() => true}
          languages={session.languages ?? [languageOf(app.lesson)]}
          Bench={Playground}
          store={session}
        />
      )}
      {app.lesson !== undefined && !session && <Join initialCode={initialCode} onJoined={onJoined} />}
      {children}
      {session && dialog === "password" && <PasswordDialog session={session} onClose={closeDialog} />}
      {session && dialog === "leave" && (
        <LeaveDialog session={session} hasEditedMaze={app.edits.exist} onClose={closeDialog} />
      )}
    </Page>
  );
}

interface DialogProps {
  session: Session;
  onClose: () => void;
}

function PasswordDialog({ session, onClose }: DialogProps): JSX.Element {
  return (
    <Dialog title="Write this card down" onClose={onClose}>
      <PasswordReminder credentials={session.credentials} />
      <p class="buttons">
        <button class="chief" autofocus onClick={onClose}>
          I have written it down
        </button>
      </p>
    </Dialog>
  );
}

function LeaveDialog({ session, hasEditedMaze, onClose }: DialogProps & { hasEditedMaze: boolean }): JSX.Element {
  const [hasSaveFailed, setHasSaveFailed] = useState(false);

  /** If the work cannot be saved, the first press only shows a warning. */
  async function leave(): Promise<void> {
    const isAllSaved = await session.saveAll();
    if (isAllSaved || hasSaveFailed) await session.leave();
    else setHasSaveFailed(true);
  }

  return (
    <Dialog title="Leave the class" onClose={onClose}>
      <PasswordReminder credentials={session.credentials} />
      {hasEditedMaze && (
        <p class="banner question">You have an edited maze that is not saved. Leaving deletes it from this device.</p>
      )}
      {hasSaveFailed && (
        <p class="banner bad" role="alert">
          Your last changes have not reached the teacher's computer. Go back to see why, or to press Download code:
          {session.unsavedTasks().map((task) => (
            <span onClick={onClose}>
              {" "}
              <Link to={`#lesson=${taskPageName(task)}`}>{taskTitle(task)}</Link>.
            </span>
          ))}
        </p>
      )}
      <p class="buttons">
        <button class={hasSaveFailed ? "" : "chief"} onClick={() => void leave()}>
          {hasSaveFailed ? "Leave all the same" : "Leave now"}
        </button>
      </p>
    </Dialog>
  );
}

function PasswordReminder({ credentials: { code, name, word } }: { credentials: Credentials }): JSX.Element {
  return (
    <>
      <p>To get back to your work, on any device, you need all three. Write them down, and tell nobody the password.</p>
      <Card code={code} name={name} password={word} />
    </>
  );
}
