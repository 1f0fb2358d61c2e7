// Edits are never lost without a question. They outlive their session, since another tab opens the maze anew.

import type { Session } from "./engine.ts";

export class Edits {
  /** The edited maze that is in no file and no copied link, as its address holds it. */
  private unsaved: string | undefined;

  constructor() {
    addEventListener("beforeunload", (event) => this.unsaved !== undefined && event.preventDefault());
  }

  follow(session: Session): void {
    const address = session.address();
    if (address !== undefined) this.unsaved = session.hasUnsavedEdits() ? mazeIn(address) : undefined;
  }

  areIn(address: string): boolean {
    return this.unsaved !== undefined && this.unsaved === mazeIn(address);
  }

  /** From a lesson, the tab Watch still leads back to them. */
  wouldBeLostAt(address: string): boolean {
    return this.unsaved !== undefined && !this.areIn(address) && !address.startsWith("#lesson=");
  }

  discard(): void {
    this.unsaved = undefined;
  }
}

function mazeIn(address: string): string | undefined {
  return new URLSearchParams(address).get("own-maze") ?? undefined;
}
