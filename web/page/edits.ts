// Makes sure that an edited maze is never lost without a question.
// The edits outlive their session, because switching between Watch and Print starts a new session.
// They are also in the browser's storage, because iOS closes a page without asking.

import type { Session } from "./engine.ts";
import * as storage from "./storage.ts";

/** Each stored text is an address. Each tab of the browser has a name of its own after this. */
const STORAGE_PREFIX = "edited-maze/";

export class Edits {
  /** The edited maze that is in no file and no copied link, as its address holds it. */
  private unsaved: string | undefined;
  private readonly name = newStorageName();

  constructor() {
    addEventListener("beforeunload", (event) => {
      if (this.unsaved !== undefined) event.preventDefault();
    });
  }

  get exist(): boolean {
    return this.unsaved !== undefined || this.leftBehind() !== undefined;
  }

  update(session: Session): void {
    const address = session.address();
    if (address === undefined) return;
    if (!session.hasUnsavedEdits()) return this.discard();
    this.unsaved = mazeIn(address);
    if (mazeIn(storage.read(this.name)) !== this.unsaved) storage.write(this.name, address);
  }

  /** If the address has a maze that another tab left behind, its edits become this tab's. */
  takeOver(address: string): void {
    for (const name of this.namesInOtherTabs()) {
      if (mazeIn(storage.read(name)) !== mazeIn(address)) continue;
      this.unsaved = mazeIn(address);
      if (storage.write(this.name, address)) storage.remove(name);
    }
  }

  /** The newest maze that another tab has edited and not saved. */
  leftBehind(): { address: string; remove: () => void } | undefined {
    const name = this.namesInOtherTabs().sort().pop();
    if (name === undefined) return undefined;
    return { address: storage.read(name) ?? "#", remove: () => storage.remove(name) };
  }

  areIn(address: string): boolean {
    return this.unsaved !== undefined && this.unsaved === mazeIn(address);
  }

  /** Going to a lesson loses nothing, because the tab Watch still leads back to the edits. */
  wouldBeLostAt(address: string): boolean {
    return this.unsaved !== undefined && !this.areIn(address) && !address.startsWith("#lesson=");
  }

  discard(): void {
    this.unsaved = undefined;
    storage.remove(this.name);
  }

  discardInAllTabs(): void {
    this.discard();
    for (const name of this.namesInOtherTabs()) storage.remove(name);
  }

  private namesInOtherTabs(): string[] {
    return storage.namesStartingWith(STORAGE_PREFIX).filter((name) => name !== this.name);
  }
}

/** The addresses of all the edited mazes that this browser has. */
export function storedMazes(): string[] {
  return storage.namesStartingWith(STORAGE_PREFIX).flatMap((name) => storage.read(name) ?? []);
}

export function storeMaze(address: string): void {
  if (!storedMazes().map(mazeIn).includes(mazeIn(address))) storage.write(newStorageName(), address);
}

export function mazeIn(address: string | undefined): string | undefined {
  return new URLSearchParams(address).get("own-maze") ?? undefined;
}

/** The names begin with the time, so they sort from the oldest to the newest. */
function newStorageName(): string {
  return `${STORAGE_PREFIX}${Date.now()}-${Math.random().toString(36).slice(2)}`;
}
