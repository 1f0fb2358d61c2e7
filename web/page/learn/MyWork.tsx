// The dialog that saves all of a student's work as one file, opens such a file, and clears a shared device.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Message } from "../engine.ts";
import { pickFile } from "../files.ts";
import { download } from "../download-and-copy.ts";
import { Link, useApp } from "../components/controls.tsx";
import { Dialog } from "../components/Dialogs.tsx";
import { CONTENTS } from "./lesson.ts";
import type { Store } from "./store.ts";
import {
  type Comparison,
  WORK_FILE_NAME,
  type Work,
  compareWork,
  differs,
  gatherWork,
  openWork,
  pathsLeftOut,
  readWork,
} from "./work-file.ts";

interface Props {
  store: Store;
  /** The editor must now read its text again. */
  onReplaced: () => void;
  onClose: () => void;
}

export function MyWork({ store, onReplaced, onClose }: Props): JSX.Element {
  const app = useApp();
  const [message, setMessage] = useState<Message>();
  const [question, setQuestion] = useState<"clear" | { work: Work; comparisons: Comparison[] }>();
  /** The lesson where the student was when they saved the file that has been opened. */
  const [lastLesson, setLastLesson] = useState<string>();
  const runAndReport = (task: () => Promise<void> | void): void => {
    setMessage(undefined);
    void Promise.resolve()
      .then(task)
      .catch((error: Error) => setMessage({ text: error.message, tone: "bad" }));
  };

  const save = async (): Promise<void> => {
    download(WORK_FILE_NAME, JSON.stringify(await gatherWork(store), null, 2));
    setMessage({ text: `${WORK_FILE_NAME} is in your downloads.`, tone: "good" });
  };
  const finishOpening = (work: Work, comparisons: Comparison[], chosen: "file" | "device"): void => {
    setQuestion(undefined);
    openWork(store, work, comparisons, chosen);
    onReplaced();
    setLastLesson(work.lastLesson);
    const lessons = comparisons.length === 1 ? "1 lesson" : `${comparisons.length} lessons`;
    const text = `The file is open. It has your work on ${lessons}.`;
    const leftOut = pathsLeftOut(work, comparisons).join(", ");
    const warning = `Keep the file, because it also has work on exercises that this page does not have: ${leftOut}.`;
    setMessage(leftOut === "" ? { text, tone: "good" } : { text: `${text} ${warning}`, tone: "question" });
  };
  const open = async (file: File | undefined): Promise<void> => {
    if (!file) return;
    const work = await readWork(file);
    const comparisons = await compareWork(store, work);
    if (comparisons.some(differs)) setQuestion({ work, comparisons });
    else finishOpening(work, comparisons, "file");
  };
  const clear = (): void => {
    store.clear?.();
    app.forgetUser();
    onReplaced();
    onClose();
    app.showMessage({ text: "Your work is no longer in this browser.", tone: "good" });
  };

  const saveButton = (
    <button class="chief" onClick={() => runAndReport(save)}>
      Save all my work
    </button>
  );
  const cancelButton = <button onClick={() => setQuestion(undefined)}>Cancel</button>;
  const status = <div role="status">{message && <p class={`banner ${message.tone}`}>{message.text}</p>}</div>;
  if (question === "clear") {
    return (
      <Dialog key="clear" title="Clear this browser?" onClose={onClose}>
        <p>
          This deletes your lessons, their ticks and your edited mazes from this browser. To keep them, save them first.
        </p>
        <p class="buttons">
          {saveButton}
          <button onClick={clear}>Yes, delete my work</button>
          {cancelButton}
        </p>
        {status}
      </Dialog>
    );
  }
  if (question) {
    const { work, comparisons } = question;
    const titles = comparisons.filter(differs).map(({ title }) => title);
    return (
      <Dialog key="choose" title="Which text do you want?" onClose={onClose}>
        <p>The file has a different text from yours for: {titles.join("; ")}.</p>
        <p>You can find the text that you do not choose under Earlier versions.</p>
        <p class="buttons">
          <button onClick={() => runAndReport(() => finishOpening(work, comparisons, "file"))}>
            Use the file's text
          </button>
          <button onClick={() => runAndReport(() => finishOpening(work, comparisons, "device"))}>Keep my text</button>
          {cancelButton}
        </p>
      </Dialog>
    );
  }
  return (
    <Dialog key="main" title="My work" onClose={onClose}>
      <p>
        {store.clear && "Your work is kept only in this browser, and a browser may delete it after a few weeks. "}
        You can save all your lessons as one file, and open that file on any device.
      </p>
      <p class="buttons">
        {saveButton}
        <button onClick={() => pickFile("", (file) => runAndReport(() => open(file)))}>Open saved work</button>
      </p>
      {status}
      {lastLesson !== undefined && CONTENTS.has(lastLesson) && lastLesson !== app.lesson && (
        <p onClick={onClose}>
          <Link to={`#lesson=${lastLesson}`}>Continue with {CONTENTS.get(lastLesson)}</Link>
        </p>
      )}
      {store.clear && <p>Do other people use this login? Then remove your work before you go.</p>}
      {store.clear && <button onClick={() => setQuestion("clear")}>Clear this browser</button>}
    </Dialog>
  );
}
