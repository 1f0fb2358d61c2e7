import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { renderSVG } from "uqr";
import { type Board, studentAddresses } from "./board.ts";

/** All that a student needs to join, for the back row, and nothing that is secret. */
export function Projector({ board }: { board: Board }): JSX.Element {
  const addresses = studentAddresses(board);
  const [choice, setChoice] = useState(0);
  const [address, joined] = [addresses[choice] ?? "", board.students.length];
  const link = `${address}#code=${encodeURIComponent(board.code)}`;
  const picture = useMemo(() => `data:image/svg+xml,${encodeURIComponent(renderSVG(link, { border: 4 }))}`, [link]);
  // After a folder, the slash is needed.
  const shown = address.replace(/(\/\/[^/]+)\/$/, "$1");
  return (
    <main class="projector">
      <div>
        <h2>Open</h2>
        <p class="large" style={{ "--letters": Math.max(shown.length, 22) }}>
          {shown}
        </p>
        <h2>Class code</h2>
        <p class="large" style={{ "--letters": Math.max(board.code.length, 9) }}>
          {board.code}
        </p>
        <p class="joined-so-far">
          {joined === 1 ? "1 student has" : `${joined} students have`} joined. {!board.isOpen && "Joining is closed."}
        </p>
        {address.includes("//127.") && (
          <p class="banner question">
            Only this computer can open that address. For a class, run <code>cargo classroom --share</code>.
          </p>
        )}
        {addresses.length > 1 && (
          <button onClick={() => setChoice((choice + 1) % addresses.length)}>
            Show this computer's address on another network
          </button>
        )}
      </div>
      <img src={picture} alt="A QR code with the address and the class code" />
    </main>
  );
}
