// The board's dialogs that act on the whole class.

import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { App } from "../../app.ts";
import { useApp } from "../../components/controls.tsx";
import { Dialog } from "../../components/Dialogs.tsx";
import { SKETCH, type LessonId, lessonId } from "../../learn/lesson.ts";
import { isInTheCourse, lessonHeading, lessonTitle } from "../pages.ts";
import type { ApiClient } from "../server.ts";
import type { Board } from "./board.ts";

interface Props {
  api: ApiClient;
  onClose: () => void;
}

export function ErrorBanner({ error }: { error: string | undefined }): JSX.Element {
  return <div role="alert">{error && <p class="banner bad">{error}</p>}</div>;
}

export function ChangeCodeDialog({ api, onClose }: Props): JSX.Element {
  const [error, setError] = useState("");
  const change = (event: Event): void => {
    event.preventDefault();
    const code = (event.currentTarget as HTMLFormElement).querySelector("input")?.value.trim();
    api.send("PUT", "teacher/rules", { code }).then(onClose, ({ message }: Error) => setError(message));
  };
  return (
    <Dialog title="Change the code" onClose={onClose}>
      <form onSubmit={change}>
        <p>Those who have joined stay in.</p>
        <label for="code">The new code. Leave it empty for a random one, which is harder to guess.</label>
        <input id="code" autofocus autocomplete="off" spellcheck={false} /> <button class="chief">Change</button>
        <ErrorBanner error={error} />
      </form>
    </Dialog>
  );
}

export function SolutionsDialog({ api, board, onClose }: Props & { board: Board }): JSX.Element {
  const [shown, setShown] = useState(board.solutions);
  const [error, setError] = useState("");
  // Quick clicks are sent one after another, so that the last of them decides.
  const lastRequest = useRef(Promise.resolve());

  function show(lessons: LessonId[], rules: Partial<Board> = { solutions: lessons }): void {
    const before = shown;
    setShown(lessons);
    lastRequest.current = lastRequest.current
      .then(() => api.send("PUT", "teacher/rules", rules))
      .then(
        () => setError(""),
        ({ message }: Error) => {
          setShown(before);
          setError(message);
        },
      );
  }

  function toggle(lesson: LessonId): void {
    show(shown.includes(lesson) ? shown.filter((other) => other !== lesson) : [...shown, lesson]);
  }

  return (
    <Dialog title="Solutions" onClose={onClose}>
      <p>Students can read the solution of each lesson that has a tick.</p>
      <div class="solutions">
        {board.lessonsWithSolutions.map((lesson) => (
          <label>
            <input type="checkbox" checked={shown.includes(lesson)} onChange={() => toggle(lesson)} />
            {lessonHeading(lesson)}
          </label>
        ))}
      </div>
      <p class="buttons">
        <button onClick={() => show(board.lessonsWithSolutions, { showsSolutions: true })}>Show all</button>
        <button onClick={() => show([], { showsSolutions: false })}>Hide all</button>
      </p>
      <ErrorBanner error={error} />
    </Dialog>
  );
}

export async function sendClassTo(app: App, api: ApiClient, lesson: LessonId): Promise<void> {
  await api.send("POST", "teacher/destination", { lesson });
  app.showMessage({ text: `The class has been sent to ${lessonTitle(lesson)}.`, tone: "good" });
}

export function SendToLessonDialog({ api, board, onClose }: Props & { board: Board }): JSX.Element {
  const app = useApp();
  const [error, setError] = useState("");
  const isOffered = (lesson: LessonId): boolean =>
    board.languages.some((language) => isInTheCourse({ lesson, language }));
  const send = (event: Event): void => {
    event.preventDefault();
    const lesson = lessonId((event.currentTarget as HTMLFormElement).querySelector("select")?.value ?? "");
    sendClassTo(app, api, lesson).then(onClose, ({ message }: Error) => setError(message));
  };
  return (
    <Dialog title="Send the class to a lesson" onClose={onClose}>
      <form onSubmit={send}>
        <p>Every student's page opens this lesson. What they have written stays, and they can go back to it.</p>
        <p class="buttons">
          <select aria-label="Lesson" autofocus>
            {[...board.lessons, SKETCH].filter(isOffered).map((lesson) => (
              <option value={lesson}>{lessonHeading(lesson)}</option>
            ))}
          </select>
          <button class="chief">Send</button>
        </p>
        <ErrorBanner error={error} />
      </form>
    </Dialog>
  );
}
