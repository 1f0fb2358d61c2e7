// The button and the dialog that run a program on another maze. They replace the flags that it takes under Cargo.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useApp } from "../components/controls.tsx";
import { Dialog } from "../components/Dialogs.tsx";

const FIELDS = { cols: "Columns", rows: "Rows", seed: "Seed" };

export function AnotherMaze(): JSX.Element {
  const app = useApp();
  const [isOpen, setIsOpen] = useState(false);
  const hasAMaze = app.lab?.view.toolbar.newMaze !== undefined;
  const submit = (event: Event): void => {
    event.preventDefault();
    for (const { name, value } of (event.currentTarget as HTMLFormElement).querySelectorAll("input")) {
      if (value.trim()) app.send({ change: { key: name, value } });
    }
    setIsOpen(false);
  };
  return (
    <>
      <button disabled={!hasAMaze} onClick={() => setIsOpen(true)}>
        Another maze
      </button>
      {isOpen && (
        <Dialog title="Try your program on another maze" onClose={() => setIsOpen(false)}>
          <form class="another" onSubmit={submit}>
            <p>What you leave empty stays as it is.</p>
            {Object.entries(FIELDS).map(([name, label], index) => (
              <label>
                {label}
                <input
                  name={name}
                  autofocus={index === 0}
                  autocomplete="off"
                  inputMode={name === "seed" ? "text" : "numeric"}
                />
              </label>
            ))}
            <button class="chief">Try it</button>
          </form>
        </Dialog>
      )}
    </>
  );
}
