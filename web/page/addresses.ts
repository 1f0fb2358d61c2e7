// Keeps the address, and those of the tabs, in step with the session. New settings are a new entry, so Back undoes them.

import type { PageEvent, Session, Tab } from "./engine.ts";
import type { History } from "./history.ts";

/** Safari refuses more than 100 changes in half a minute. */
const REST_MILLISECONDS = 320;
const FIRST_ADDRESSES = { watch: "#", print: "#mode=print", learn: "#lesson=start" };

export class Addresses {
  readonly ofTabs: Record<Tab, string> = { ...FIRST_ADDRESSES };
  /** A tab that is only looked at leaves the other as it was. After a change, its maze goes along. */
  private isOnlyLooking = false;
  private settings: string | undefined;
  /** All that is typed in one box makes one entry, also if it is undone at its end. */
  private typing: { hasEntry: boolean; isEnding: boolean } | undefined;
  private waiting: string | undefined;
  private rest: number | undefined;

  constructor(private readonly history: History) {}

  forget(): void {
    Object.assign(this.ofTabs, FIRST_ADDRESSES);
    this.waiting = undefined;
  }

  leaveFor(address: string): void {
    this.flush();
    if (address !== this.history.current) this.history.push(address);
  }

  /** The address bar has something new, which is about to be opened. */
  arrive(): void {
    this.isOnlyLooking = Object.values(this.ofTabs).includes(this.history.current);
    this.settings = this.typing = this.waiting = undefined;
  }

  hear(input: PageEvent): void {
    if (typeof input !== "object") return;
    if ("type" in input && this.typing?.isEnding !== false) this.typing = { hasEntry: false, isEnding: false };
    if ("endTyping" in input && this.typing) this.typing.isEnding = true;
    if ("press" in input) this.typing = undefined;
  }

  follow(session: Session, tab: Tab): void {
    const [address, settings] = [session.address(), session.settingsAddress()];
    if (address === undefined) return;
    const isChanged = this.settings !== undefined && settings !== this.settings;
    if (isChanged && !this.typing?.hasEntry) {
      this.leaveFor(address);
      if (this.typing) this.typing.hasEntry = true;
    } else {
      this.waiting = address;
      this.flushSoon();
    }
    if (this.typing?.isEnding) this.typing = undefined;
    this.settings = settings;

    this.isOnlyLooking &&= !isChanged;
    this.ofTabs[tab] = address;
    const other = tab === "print" ? "watch" : "print";
    if (!this.isOnlyLooking) this.ofTabs[other] = session.addressInOtherTab() ?? this.ofTabs[other];
  }

  private flush(): void {
    if (this.waiting !== undefined && this.waiting !== this.history.current) this.history.replace(this.waiting);
    this.waiting = undefined;
  }

  private flushSoon(): void {
    if (this.rest !== undefined || this.waiting === undefined || this.waiting === this.history.current) return;
    this.flush();
    this.rest = window.setTimeout(() => {
      this.rest = undefined;
      this.flushSoon();
    }, REST_MILLISECONDS);
  }
}
