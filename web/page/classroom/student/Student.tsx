// The page as a student has it.

import type { ComponentChildren, JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { type BenchProps, Learn } from "../../learn/Learn.tsx";
import { Link } from "../../parts/controls.tsx";
import { Dialog } from "../../parts/Dialogs.tsx";
import { Page } from "../../parts/Page.tsx";
import type { Shell } from "../../shell.ts";
import { pageOf, titleOf } from "../places.ts";
import { Join } from "./Join.tsx";
import { Seat } from "./seat.ts";
import { StudentBench } from "./StudentBench.tsx";

type Asking = "to note the word" | "to leave" | "to leave unsaved";

interface Props {
  shell: Shell;
  /** From the QR code. */
  code: string;
  /** What shows at an address of the teacher's. */
  children: ComponentChildren;
}

export function Student({ shell, code, children }: Props): JSX.Element {
  const [ticket, setTicket] = useState(() => Seat.keptTicket());
  const [asking, setAsking] = useState<Asking>();
  const onLeft = (): void => {
    setTicket(undefined);
    setAsking(undefined);
    shell.forgetVisitor();
  };
  const seat = useMemo(() => ticket && new Seat(ticket, { onChange: () => shell.render(), onLeft }), [ticket]);
  const Bench = useMemo(() => seat && ((props: BenchProps) => <StudentBench {...props} seat={seat} />), [seat]);
  const leave = async (seat: Seat): Promise<void> => {
    if ((await seat.saveAll()) || asking === "to leave unsaved") await seat.leave();
    else setAsking("to leave unsaved");
  };
  const corner = seat && (
    <div class="seat">
      <bdi>{seat.ticket.name}</bdi>
      <button onClick={() => setAsking("to leave")}>Leave</button>
    </div>
  );
  return (
    <Page shell={shell} corner={corner}>
      {shell.lesson !== undefined && seat && Bench && (
        <Learn name={shell.lesson} canRun={() => true} Bench={Bench} store={seat} passed={seat.passed.map(String)} />
      )}
      {shell.lesson !== undefined && !seat && (
        <Join
          code={code}
          onJoined={(joined, isNew) => {
            setTicket(joined);
            setAsking(isNew ? "to note the word" : undefined);
          }}
        />
      )}
      {children}
      {seat && asking && (
        <Dialog
          title={asking === "to note the word" ? "Your word" : "Leave the class"}
          onClose={() => setAsking(undefined)}
        >
          <p>
            To get back to your work, on any device, you need the class code, your name and this word. Write them down,
            and tell nobody the word.
          </p>
          <p class="word">{seat.ticket.word}</p>
          {asking !== "to note the word" && shell.edits.exist && (
            <p class="banner question">
              You have an edited maze that is not saved. Leaving deletes it from this device.
            </p>
          )}
          {asking === "to leave unsaved" && (
            <p class="banner bad" role="alert">
              Your last changes have not reached the teacher's computer. Go back to see why, or to press Download:
              {seat.unsaved().map((lesson) => (
                <span onClick={() => setAsking(undefined)}>
                  {" "}
                  <Link to={`#lesson=${pageOf(lesson)}`}>{titleOf(lesson)}</Link>.
                </span>
              ))}
            </p>
          )}
          <p class="buttons">
            {asking === "to note the word" ? (
              <button class="chief" autofocus onClick={() => setAsking(undefined)}>
                I have written it down
              </button>
            ) : (
              <button class={asking === "to leave" ? "chief" : ""} onClick={() => void leave(seat)}>
                {asking === "to leave" ? "Leave now" : "Leave all the same"}
              </button>
            )}
          </p>
        </Dialog>
      )}
    </Page>
  );
}
