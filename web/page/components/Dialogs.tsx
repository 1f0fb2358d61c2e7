// The dialogs of Watch and Print, and the frame that every dialog has.

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { KeysDialog as Keys, Shortcut } from "../engine.ts";
import type { BlockedNavigation, PastedLink } from "../app.ts";
import { useApp } from "./controls.tsx";

/** The window has no such keys, so the core does not list them. */
const POINTER_SHORTCUTS: Shortcut[] = [
  { name: "Shift + arrows", description: "Point at a cell" },
  { name: "Shift + Enter", description: "Click it" },
];

export function Dialogs({ keys }: { keys: Keys | undefined }): JSX.Element | undefined {
  const { dialog } = useApp();
  if (keys) return <KeysDialog keys={keys} />;
  if (!dialog) return undefined;
  if ("leavingFor" in dialog) return <UnsavedEditsDialog navigation={dialog} />;
  if ("pasted" in dialog) return <OpenLinkDialog link={dialog} />;
  if ("link" in dialog) return <CopyLinkDialog link={dialog.link} />;
  return <CopyPictureDialog picture={dialog.picture} />;
}

function KeysDialog({ keys: { shortcuts, notes } }: { keys: Keys }): JSX.Element {
  const app = useApp();
  return (
    <Dialog title="Keys" onClose={() => app.send({ key: { key: "Escape", hasShift: false } })}>
      <dl class="keys-list">
        {[...shortcuts, ...POINTER_SHORTCUTS].map(({ name, description }) => (
          <div>
            <dt>{name}</dt>
            <dd>{description}</dd>
          </div>
        ))}
      </dl>
      {notes.map((note) => (
        <p>{note}</p>
      ))}
    </Dialog>
  );
}

function UnsavedEditsDialog({ navigation }: { navigation: BlockedNavigation }): JSX.Element {
  const app = useApp();
  const close = (): void => app.showDialog(undefined);
  return (
    <Dialog title="Your edits are not saved" onClose={close}>
      <p>Save them as JSON, or copy their link, to keep them.</p>
      <p class="buttons">
        <button class="chief" autofocus onClick={close}>
          Keep them
        </button>
        <button onClick={() => app.discardEditsAndGo(navigation)}>Discard them</button>
      </p>
    </Dialog>
  );
}

function OpenLinkDialog({ link }: { link: PastedLink }): JSX.Element {
  const app = useApp();
  const { pasted, error } = link;
  const offer = error?.offer;
  const submit = (event: Event): void => {
    event.preventDefault();
    app.openPasted((event.currentTarget as HTMLFormElement).querySelector("textarea")?.value ?? "");
  };
  return (
    <Dialog title="Open a link" onClose={() => app.showDialog(undefined)}>
      <form onSubmit={submit}>
        <label for="link">Paste the link here, or the footer of a printed maze</label>
        <textarea id="link" rows={4} autofocus defaultValue={pasted} spellcheck={false} onKeyDown={submitOnEnter} />
        <p role="alert" class={error && "banner bad"}>
          {error?.message}
        </p>
        <p class="buttons">
          <button class="chief">Open</button>
          {offer && (
            <button type="button" onClick={() => app.go(offer.address)}>
              {offer.label}
            </button>
          )}
        </p>
      </form>
    </Dialog>
  );
}

function submitOnEnter(event: KeyboardEvent): void {
  if (event.key !== "Enter") return;
  event.preventDefault();
  (event.currentTarget as HTMLTextAreaElement).form?.requestSubmit();
}

function CopyLinkDialog({ link }: { link: string }): JSX.Element {
  const app = useApp();
  return (
    <Dialog title="Copy the link" onClose={() => app.showDialog(undefined)}>
      <label for="link">This browser does not let the page copy, so copy it from here</label>
      <textarea
        id="link"
        rows={4}
        autofocus
        readOnly
        value={link}
        onFocus={(event) => event.currentTarget.select()}
        onCopy={() => app.send({ isSaved: true })}
      />
    </Dialog>
  );
}

function CopyPictureDialog({ picture }: { picture: string }): JSX.Element {
  const app = useApp();
  return (
    <Dialog title="Copy the picture" onClose={() => app.showDialog(undefined)}>
      <p>Right-click the picture, or hold a finger on it, and choose to copy it.</p>
      <img src={picture} alt="The maze" />
    </Dialog>
  );
}

interface DialogProps {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}

export function Dialog({ title, onClose, children }: DialogProps): JSX.Element {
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
