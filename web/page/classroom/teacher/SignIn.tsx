// The form with which the teacher signs in.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useApp } from "../../components/controls.tsx";
import { signIn } from "./secret.ts";

/** `initialError` says why the link that opened the page did not sign the teacher in. */
export function SignIn({ initialError }: { initialError: string }): JSX.Element {
  const app = useApp();
  const [error, setError] = useState(initialError);
  const submit = (event: Event): void => {
    event.preventDefault();
    const typed = (event.currentTarget as HTMLFormElement).querySelector("input")?.value ?? "";
    const token = typed.replace(/^.*#teacher=/, "").trim();
    signIn(token).then(
      () => app.render(),
      ({ message }: Error) => setError(message),
    );
  };
  return (
    <main class="join">
      <form class="alone" onSubmit={submit}>
        <h2>This is for the teacher</h2>
        <div role="alert">{error && <p class="banner bad">{error}</p>}</div>
        <p>
          Look at the terminal where <code>cargo classroom</code> runs. It has printed a new address for you. Open that
          address, or paste it here.
        </p>
        <label>
          The address, or the secret from class.json
          <input type="password" required autocomplete="off" />
        </label>
        <p class="buttons">
          <button class="chief">Open the board</button>
        </p>
      </form>
    </main>
  );
}
