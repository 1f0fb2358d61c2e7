// The dialogs that open from the board.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../../components/Dialogs.tsx";
import type { ApiClient } from "../server.ts";
import type { StudentRow } from "./board.ts";

interface Props {
  api: ApiClient;
  onClose: () => void;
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
        <div role="alert">{error && <p class="banner bad">{error}</p>}</div>
      </form>
    </Dialog>
  );
}

export function StudentDialog({ api, student, onClose }: Props & { student: StudentRow }): JSX.Element {
  const { id, name } = student;
  const [password, setPassword] = useState<string>();
  const [isConfirmingRemoval, setIsConfirmingRemoval] = useState(false);
  const [error, setError] = useState("");
  const showError = ({ message }: Error): void => setError(message);

  function showPassword(): void {
    api.get<{ word: string }>(`teacher/students/${id}/word`).then(({ word }) => setPassword(word), showError);
  }

  function remove(): void {
    api.send("DELETE", `teacher/students/${id}`).then(onClose, showError);
  }

  const errorBanner = <div role="alert">{error && <p class="banner bad">{error}</p>}</div>;
  if (isConfirmingRemoval) {
    return (
      <Dialog key="remove" title={`Remove ${name}?`} onClose={onClose}>
        <p>
          This signs the student out, and takes them off the board. Their work is kept, and you can bring them back with
          a button under the board. To stop them joining again, close joining or change the code.
        </p>
        <p class="buttons">
          <button autofocus onClick={onClose}>
            Cancel
          </button>
          <button class="chief" onClick={remove}>
            Yes, remove
          </button>
        </p>
        {errorBanner}
      </Dialog>
    );
  }
  return (
    <Dialog key="student" title={name} onClose={onClose}>
      <p>With the class code, this name and their password, a student gets back to their work on any device.</p>
      {password ? <p class="password">{password}</p> : <button onClick={showPassword}>Show the password</button>}
      <p>
        <button onClick={() => setIsConfirmingRemoval(true)}>Remove from the class</button>
      </p>
      {errorBanner}
    </Dialog>
  );
}
