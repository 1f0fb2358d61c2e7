import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useShell } from "../../parts/controls.tsx";
import { signIn } from "./secret.ts";

/** `refusal` is why the address that opened the page did not sign the teacher in. */
export function SignIn({ refusal }: { refusal: string }): JSX.Element {
  const shell = useShell();
  const [why, setWhy] = useState(refusal);
  const submit = (event: Event): void => {
    event.preventDefault();
    const typed = (event.currentTarget as HTMLFormElement).querySelector("input")?.value ?? "";
    signIn(typed.replace(/^.*#teacher=/, "").trim()).then(
      () => shell.render(),
      ({ message }: Error) => setWhy(message),
    );
  };
  return (
    <main class="join">
      <form class="alone" onSubmit={submit}>
        <h2>This is for the teacher</h2>
        <div role="alert">{why && <p class="banner bad">{why}</p>}</div>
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
