import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Shortcut } from "../engine.ts";
import { useShell } from "./controls.tsx";

const POINTING: Shortcut[] = [
  { name: "Shift + arrows", meaning: "Point at a cell" },
  { name: "Shift + Enter", meaning: "Click it" },
];

export function Dialogs({ shortcuts }: { shortcuts: Shortcut[] | undefined }): JSX.Element | undefined {
  const shell = useShell();
  const [{ dialog }, close] = [shell, (): void => shell.showDialog(undefined)];
  if (shortcuts) {
    return (
      <Dialog key="keys" title="Keys" onClose={() => shell.send({ key: { key: "Escape", hasShift: false } })}>
        <dl class="keys-list">
          {[...shortcuts, ...POINTING].map(({ name, meaning }) => (
            <div>
              <dt>{name}</dt>
              <dd>{meaning}</dd>
            </div>
          ))}
        </dl>
        <p>The wheel or a pinch zooms, and dragging pans. On a walk, the arrows or a swipe lead the turtle.</p>
        <p>In Edit, the arrows move the pencil, Enter uses it, and the digits take a tool. Two fingers or Shift pan.</p>
      </Dialog>
    );
  }
  if (!dialog) return undefined;
  if ("leavingFor" in dialog) {
    return (
      <Dialog key="leave" title="Your edits are not saved" onClose={close}>
        <p>Save them as JSON, or copy their link, to keep them.</p>
        <p class="buttons">
          <button class="chief" autofocus onClick={close}>
            Keep them
          </button>
          <button onClick={() => shell.discardEditsFor(dialog.leavingFor, dialog.news)}>Discard them</button>
        </p>
      </Dialog>
    );
  }
  if ("pasted" in dialog) {
    const offer = dialog.refusal?.offer;
    const open = (event: Event): void => {
      event.preventDefault();
      shell.openPasted((event.currentTarget as HTMLFormElement).querySelector("textarea")?.value ?? "");
    };
    return (
      <Dialog key="open" title="Open a link" onClose={close}>
        <form onSubmit={open}>
          <label for="link">Paste the link here, or the footer of a printed maze</label>
          <textarea
            id="link"
            rows={4}
            autofocus
            defaultValue={dialog.pasted}
            spellcheck={false}
            onKeyDown={(event) =>
              event.key === "Enter" && (event.preventDefault(), event.currentTarget.form?.requestSubmit())
            }
          />
          <p role="alert" class={dialog.refusal && "banner bad"}>
            {dialog.refusal?.sentence}
          </p>
          <p class="buttons">
            <button class="chief">Open</button>
            {offer && (
              <button type="button" onClick={() => shell.go(offer.address)}>
                {offer.label}
              </button>
            )}
          </p>
        </form>
      </Dialog>
    );
  }
  return "link" in dialog ? (
    <Dialog key="link" title="Copy the link" onClose={close}>
      <label for="link">This browser does not let the page copy, so copy it from here</label>
      <textarea
        id="link"
        rows={4}
        autofocus
        readOnly
        value={dialog.link}
        onFocus={(event) => event.currentTarget.select()}
        onCopy={() => shell.send({ isKept: true })}
      />
    </Dialog>
  ) : (
    <Dialog key="picture" title="Copy the picture" onClose={close}>
      <p>Right-click the picture, or hold a finger on it, and choose to copy it.</p>
      <img src={dialog.picture} alt="The maze" />
    </Dialog>
  );
}

export function Dialog({
  title,
  onClose,
  children,
}: {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} aria-label={title} onClose={onClose}>
      <h2>{title}</h2>
      <button class="close" onClick={() => dialog.current?.close()}>
        Close
      </button>
      {children}
    </dialog>
  );
}
