// Shows everything that a student needs to join, large enough for the back row. It shows nothing that is secret.

import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { renderSVG } from "uqr";
import { type Board, studentAddresses } from "./board.ts";

export function Projector({ board }: { board: Board }): JSX.Element {
  const addresses = studentAddresses(board);
  const [addressIndex, setAddressIndex] = useState(0);
  const address = addresses[addressIndex] ?? "";
  const studentCount = board.students.length;
  const link = `${address}#code=${encodeURIComponent(board.code)}`;
  const qrCode = useMemo(() => `data:image/svg+xml,${encodeURIComponent(renderSVG(link, { border: 4 }))}`, [link]);
  // Students need not type the slash after a host's name. After a folder's name, the slash is needed.
  const shortAddress = address.replace(/(\/\/[^/]+)\/$/, "$1");
  return (
    <main class="projector">
      <div>
        <h2>Open</h2>
        <p class="large" style={{ "--letters": Math.max(shortAddress.length, 22) }}>
          {shortAddress}
        </p>
        <h2>Class code</h2>
        <p class="large" style={{ "--letters": Math.max(board.code.length, 9) }}>
          {board.code}
        </p>
        <p class="joined-so-far">
          {studentCount === 1 ? "1 student has" : `${studentCount} students have`} joined.{" "}
          {!board.isOpen && "Joining is closed."}
        </p>
        {address.includes("//127.") && (
          <p class="banner question">
            Only this computer can open that address. For a class, run <code>cargo classroom --share</code>.
          </p>
        )}
        {addresses.length > 1 && (
          <button onClick={() => setAddressIndex((addressIndex + 1) % addresses.length)}>
            Show this computer's address on another network
          </button>
        )}
      </div>
      <img src={qrCode} alt="A QR code with the address and the class code" />
    </main>
  );
}
