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
const UNREMEMBERED = {
  autocomplete: "off",
  // With a capital it is set as an attribute. The property `autocorrect` would take the string "off" for true.
  autoCorrect: "off",
  spellcheck: false,
} as const;

const NO_WORD = "Type the word that you got when you first joined. If you have lost it, ask your teacher.";

export function Join({ code, onJoined }: Props): JSX.Element {
  const [why, setWhy] = useState("");
  const [isComingBack, setIsComingBack] = useState(false);
  const [isNameTaken, setIsNameTaken] = useState(false);
  const [isWaiting, setIsWaiting] = useState(false);
  const join = (event: Event): void => {
    event.preventDefault();
    const knock = Object.fromEntries(new FormData(event.currentTarget as HTMLFormElement));
    const hasWord = typeof knock.word === "string" && knock.word.trim() !== "";
    // With no word, the server would make a new student, with none of this one's work.
    if (isComingBack && !hasWord) return setWhy(NO_WORD);
    setIsWaiting(true);
    new Server().send<Ticket>("POST", "join", knock).then(
      (ticket) => onJoined(ticket, !hasWord),
      ({ message, said }: Refused) => {
        setWhy(message);
        setIsNameTaken(isNameTaken || said.needsWord === true);
        setIsWaiting(false);
      },
    );
  };
  const switchWay = (): void => {
    setIsComingBack(!isComingBack);
    setIsNameTaken(false);
    setWhy("");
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
        {(isComingBack || isNameTaken) && (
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
          <button type="button" onClick={switchWay}>
            {isComingBack ? "I am new here" : "I have been here before"}
          </button>
        </p>
        <p class="quiet">Your teacher's computer keeps your name and your work, and nothing else.</p>
      </form>
    </main>
  );
}
