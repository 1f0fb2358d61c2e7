// Keeps the address in step with the session. New settings are a new entry, so that Back undoes them.

import type { Session } from "./engine.ts";

/** Safari refuses more than 100 changes in half a minute. */
const REST_MILLISECONDS = 320;

export class AddressKeeper {
  private settings: string | undefined;
  /** The field whose typing made the last entry. All that is typed there makes one. */
  private typedIn: string | undefined;
  private waiting: string | undefined;
  private rest: number | undefined;

  /** The address has just been opened. */
  reset(): void {
    this.settings = this.typedIn = this.waiting = undefined;
  }

  follow(session: Session, typingIn: string | undefined): void {
    const [address, settings] = [session.address(), session.settingsAddress()];
    if (address === undefined) return;
    const isChanged = this.settings !== undefined && settings !== this.settings;
    if (isChanged && (typingIn === undefined || typingIn !== this.typedIn)) {
      this.flush();
      history.pushState(null, "", address);
    } else {
      this.waiting = address;
      this.flushSoon();
    }
    if (isChanged || typingIn === undefined) this.typedIn = typingIn;
    this.settings = settings;
  }

  /** Before the page goes elsewhere, so that Back comes to the very step. */
  flush(): void {
    if (this.waiting !== undefined && this.waiting !== location.hash) history.replaceState(null, "", this.waiting);
    this.waiting = undefined;
  }

  private flushSoon(): void {
    if (this.rest !== undefined || this.waiting === undefined || this.waiting === location.hash) return;
    this.flush();
    this.rest = window.setTimeout(() => {
      this.rest = undefined;
      this.flushSoon();
    }, REST_MILLISECONDS);
  }
}
