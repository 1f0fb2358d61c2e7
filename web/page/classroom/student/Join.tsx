// The form with which a student joins the class, or signs in again.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ApiClient, type ApiError } from "../server.ts";
import type { Credentials } from "./session.ts";

interface Props {
  /** The class code, if the student has scanned the QR code. */
  initialCode: string;
  onJoined: (credentials: Credentials, isNew: boolean) => void;
}

/** On a shared device, the browser must not suggest another student's name or password. */
const NO_SUGGESTIONS = {
  autocomplete: "off",
  // With a capital C, Preact sets an attribute. The property `autocorrect` would take the string "off" for true.
  autoCorrect: "off",
  spellcheck: false,
} as const;

const PASSWORD_MISSING = "Type the password that you got when you first joined. If you have lost it, ask your teacher.";

export function Join({ initialCode, onJoined }: Props): JSX.Element {
  const [error, setError] = useState("");
  const [isReturning, setIsReturning] = useState(false);
  const [isNameTaken, setIsNameTaken] = useState(false);
  const [isWaiting, setIsWaiting] = useState(false);

  function join(event: Event): void {
    event.preventDefault();
    const fields = Object.fromEntries(new FormData(event.currentTarget as HTMLFormElement));
    const hasPassword = typeof fields.word === "string" && fields.word.trim() !== "";
    // With no password, the server would make a new student, who has none of this student's work.
    if (isReturning && !hasPassword) {
      setError(PASSWORD_MISSING);
      return;
    }
    setIsWaiting(true);
    const request = new ApiClient().send<Credentials>("POST", "join", fields);
    request.then((credentials) => onJoined(credentials, !hasPassword), showError);
  }

  function showError({ message, body }: ApiError): void {
    setError(message);
    if (body.needsWord) setIsNameTaken(true);
    setIsWaiting(false);
  }

  function toggleReturning(): void {
    setIsReturning(!isReturning);
    setIsNameTaken(false);
    setError("");
  }

  return (
    <main class="join">
      <form class="alone" onSubmit={join}>
        <h2>Join your class</h2>
        <label>
          Class code
          <input
            name="code"
            required
            autofocus={!initialCode}
            defaultValue={initialCode}
            autocapitalize="characters"
            {...NO_SUGGESTIONS}
          />
        </label>
        <label>
          Your name
          <input name="name" required autofocus={initialCode !== ""} autocapitalize="words" {...NO_SUGGESTIONS} />
        </label>
        {(isReturning || isNameTaken) && (
          <label>
            Your password
            <input name="word" autocapitalize="none" {...NO_SUGGESTIONS} />
          </label>
        )}
        <div role="alert">{error && <p class="banner bad">{error}</p>}</div>
        <p class="buttons">
          <button class="chief" disabled={isWaiting}>
            Join
          </button>
          <button type="button" onClick={toggleReturning}>
            {isReturning ? "I am new here" : "I have been here before"}
          </button>
        </p>
        <p class="quiet">
          Your teacher's computer keeps your name, your work, your votes, and how many runs and hints you have used.
        </p>
      </form>
    </main>
  );
}
