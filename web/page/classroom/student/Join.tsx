import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Refused, Server } from "../server.ts";
import type { Ticket } from "./seat.ts";

interface Props {
  /** From the QR code. */
  code: string;
  onJoined: (ticket: Ticket, isNew: boolean) => void;
}

/** On a shared device, the browser must offer nobody another's name or word. */
const UNREMEMBERED = { autocomplete: "off", autocorrect: "off", spellcheck: false } as const;

export function Join({ code, onJoined }: Props): JSX.Element {
  const [why, setWhy] = useState("");
  const [hasWord, setHasWord] = useState(false);
  const [isWaiting, setIsWaiting] = useState(false);
  const join = (event: Event): void => {
    event.preventDefault();
    const knock = Object.fromEntries(new FormData(event.currentTarget as HTMLFormElement));
    setIsWaiting(true);
    new Server().send<Ticket>("POST", "join", knock).then(
      (ticket) => onJoined(ticket, !knock.word),
      ({ message, said }: Refused) => {
        setWhy(message);
        setHasWord(hasWord || said.needsWord === true);
        setIsWaiting(false);
      },
    );
  };
  return (
    <main class="join">
      <form class="alone" onSubmit={join}>
        <h2>Join your class</h2>
        <label>
          Class code
          <input
            name="code"
            required
            autofocus={!code}
            defaultValue={code}
            autocapitalize="characters"
            {...UNREMEMBERED}
          />
        </label>
        <label>
          Your name
          <input name="name" required autofocus={code !== ""} autocapitalize="words" {...UNREMEMBERED} />
        </label>
        {hasWord && (
          <label>
            Your word
            <input name="word" autocapitalize="none" {...UNREMEMBERED} />
          </label>
        )}
        <div role="alert">{why && <p class="banner bad">{why}</p>}</div>
        <p class="buttons">
          <button class="chief" disabled={isWaiting}>
            Join
          </button>
          {!hasWord && (
            <button type="button" onClick={() => setHasWord(true)}>
              I have been here before
            </button>
          )}
        </p>
        <p class="quiet">Your teacher's computer keeps your name and your work, and nothing else.</p>
      </form>
    </main>
  );
}
