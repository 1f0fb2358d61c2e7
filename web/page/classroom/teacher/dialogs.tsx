import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../../parts/Dialogs.tsx";
import type { Server } from "../server.ts";
import type { Row } from "./board.ts";

interface Props {
  server: Server;
  onClose: () => void;
}

export function ChangeCode({ server, onClose }: Props): JSX.Element {
  const [why, setWhy] = useState("");
  const change = (event: Event): void => {
    event.preventDefault();
    const code = (event.currentTarget as HTMLFormElement).querySelector("input")?.value.trim();
    server.send("PUT", "teacher/rules", { code }).then(onClose, ({ message }: Error) => setWhy(message));
  };
  return (
    <Dialog title="Change the code" onClose={onClose}>
      <form onSubmit={change}>
        <p>Those who have joined stay in.</p>
        <label for="code">The new code. Leave it empty for a random one, which is harder to guess.</label>
        <input id="code" autofocus autocomplete="off" spellcheck={false} /> <button class="chief">Change</button>
        <div role="alert">{why && <p class="banner bad">{why}</p>}</div>
      </form>
    </Dialog>
  );
}

export function OneStudent({ server, student: { id, name }, onClose }: Props & { student: Row }): JSX.Element {
  const [word, setWord] = useState<string>();
  const [isAsking, setIsAsking] = useState(false);
  const [why, setWhy] = useState("");
  const tell = ({ message }: Error): void => setWhy(message);
  const lookUp = (): void =>
    void server.get<{ word: string }>(`teacher/students/${id}/word`).then((found) => setWord(found.word), tell);
  const remove = (): void => void server.send("DELETE", `teacher/students/${id}`).then(onClose, tell);
  const failure = <div role="alert">{why && <p class="banner bad">{why}</p>}</div>;
  if (isAsking) {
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
        {failure}
      </Dialog>
    );
  }
  return (
    <Dialog key="student" title={name} onClose={onClose}>
      <p>With the class code, this name and their word, a student gets back to their work on any device.</p>
      {word ? <p class="word">{word}</p> : <button onClick={lookUp}>Show the word</button>}
      <p>
        <button onClick={() => setIsAsking(true)}>Remove from the class</button>
      </p>
      {failure}
    </Dialog>
  );
}
