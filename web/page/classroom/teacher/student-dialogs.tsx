// The board's dialogs about one student.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Link } from "../../components/controls.tsx";
import { Dialog } from "../../components/Dialogs.tsx";
import { Card } from "../Card.tsx";
import { type Task, count, taskTitle } from "../pages.ts";
import type { ApiClient } from "../server.ts";
import { type StudentRow, lessonsIn, tasksOf, workAddress } from "./board.ts";
import { STATES, cellState } from "./cell-state.ts";
import { ErrorBanner } from "./class-dialogs.tsx";

interface Props {
  student: StudentRow;
  onClose: () => void;
}

export function StudentDialog({ api, code, student, onClose }: Props & { api: ApiClient; code: string }): JSX.Element {
  const { id, name } = student;
  const [password, setPassword] = useState<string>();
  const [isConfirmingRemoval, setIsConfirmingRemoval] = useState(false);
  const [error, setError] = useState("");
  const showError = ({ message }: Error): void => setError(message);

  function showPassword(): void {
    api.get<{ word: string }>(`teacher/students/${id}/word`).then(({ word }) => setPassword(word), showError);
  }

  function rename(event: Event): void {
    event.preventDefault();
    const newName = (event.currentTarget as HTMLFormElement).querySelector("input")?.value;
    api.send("PUT", `teacher/students/${id}/name`, { name: newName }).then(onClose, showError);
  }

  function remove(): void {
    api.send("DELETE", `teacher/students/${id}`).then(onClose, showError);
  }

  if (isConfirmingRemoval) {
    return (
      <Dialog key="remove" title={`Remove ${name}?`} onClose={onClose}>
        <p>
          This signs the student out, and takes them off the board. Their work is kept, and you can bring them back with
          a button beside the board. To stop them joining again, close joining or change the code.
        </p>
        <p class="buttons">
          <button autofocus onClick={onClose}>
            Cancel
          </button>
          <button class="chief" onClick={remove}>
            Yes, remove
          </button>
        </p>
        <ErrorBanner error={error} />
      </Dialog>
    );
  }
  return (
    <Dialog key="student" title={name} onClose={onClose}>
      <p>With the class code, this name and their password, a student gets back to their work on any device.</p>
      {password ? (
        <Card code={code} name={name} password={password} />
      ) : (
        <button onClick={showPassword}>Show the password</button>
      )}
      <form onSubmit={rename}>
        <label for="name">A new name. The student keeps their work, their scores and their password.</label>
        <input id="name" required defaultValue={name} autocomplete="off" spellcheck={false} /> <button>Rename</button>
      </form>
      <ErrorBanner error={error} />
      <p>
        <button onClick={() => setIsConfirmingRemoval(true)}>Remove from the class</button>
      </p>
    </Dialog>
  );
}

/** Shows each of the student's messages whole. The task that they are working on comes first. */
export function MessagesDialog({ student, onClose }: Props): JSX.Element {
  const { name, score, current, language } = student;
  const isCurrent = (task: Task): number => Number(task.lesson === current && task.language === language);
  const tasks = tasksOf(student).sort((a, b) => isCurrent(b) - isCurrent(a));
  return (
    <Dialog title={`Messages for ${name}`} onClose={onClose}>
      <ul class="messages">
        {tasks.map((task) => {
          const progress = lessonsIn(student, task.language).get(task.lesson)!;
          const { last, mark, totalRuns, hints } = progress;
          return (
            <li>
              <p class="quiet">
                <Link to={workAddress(student.id, task)}>{taskTitle(task)}</Link>
                {` · ${STATES[cellState(progress, task.lesson)].label} · ${count(totalRuns, "run")} · ${count(hints, "hint")}`}
              </p>
              {last && <p>{last.message}</p>}
              {mark && mark.message !== last?.message && <p>Mark found: {mark.message}</p>}
            </li>
          );
        })}
      </ul>
      {score.answered > 0 && (
        <p class="quiet">
          Votes: {score.right} of {score.answered} right, and {score.rightAtFirst} with the first answer.
        </p>
      )}
    </Dialog>
  );
}
