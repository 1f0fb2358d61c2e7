// Keeps the address bar and the links of the tabs in step with the session.
// New settings make a new entry in the history, so that Back undoes them.

import type { PageEvent, Session, Tab } from "./engine.ts";
import type { History } from "./history.ts";

/** Safari refuses more than 100 changes in half a minute. */
const THROTTLE_MILLISECONDS = 320;
const DEFAULT_ADDRESSES = { watch: "#", print: "#mode=print", learn: "#lesson=start" };

export class Addresses {
  readonly ofTabs: Record<Tab, string> = { ...DEFAULT_ADDRESSES };
  /** Only looking at a tab leaves the other tab's address as it was. After a change, the maze goes along to it. */
  private isOnlyLooking = false;
  private hasOpenedALesson = false;
  private lastSettings: string | undefined;
  /** Everything that is typed in one box makes one entry, even if the value is undone at the end. */
  private typing: { hasEntry: boolean; isEnding: boolean } | undefined;
  /** This address will replace the current entry when the throttle allows it. */
  private pending: string | undefined;
  private throttleTimer: number | undefined;

  constructor(private readonly history: History) {}

  reset(): void {
    Object.assign(this.ofTabs, DEFAULT_ADDRESSES);
    this.pending = undefined;
  }

  /** Until a lesson is opened, the tab Learn leads to the lesson where the student stopped last time. */
  resumeAt(lesson: string | undefined): void {
    if (lesson !== undefined && !this.hasOpenedALesson) this.ofTabs.learn = `#lesson=${lesson}`;
  }

  push(address: string): void {
    this.flush();
    if (address !== this.history.current) this.history.push(address);
  }

  /** The address bar has a new address, which is about to be opened. */
  onNavigate(): void {
    this.isOnlyLooking = Object.values(this.ofTabs).includes(this.history.current);
    if (this.history.current.startsWith("#lesson=")) this.hasOpenedALesson = true;
    this.lastSettings = undefined;
    this.typing = undefined;
    this.pending = undefined;
  }

  onEvent(event: PageEvent): void {
    if (typeof event !== "object") return;
    if ("type" in event && (!this.typing || this.typing.isEnding)) this.typing = { hasEntry: false, isEnding: false };
    if ("endTyping" in event && this.typing) this.typing.isEnding = true;
    if ("press" in event) this.typing = undefined;
  }

  update(session: Session, tab: Tab): void {
    const address = session.address();
    if (address === undefined) return;
    const settings = session.settingsAddress();
    const hasChanged = this.lastSettings !== undefined && settings !== this.lastSettings;
    this.lastSettings = settings;

    if (hasChanged && !this.typing?.hasEntry) {
      this.push(address);
      if (this.typing) this.typing.hasEntry = true;
    } else {
      this.pending = address;
      this.flushThrottled();
    }
    if (this.typing?.isEnding) this.typing = undefined;

    if (hasChanged) this.isOnlyLooking = false;
    this.ofTabs[tab] = address;
    const otherTab = tab === "print" ? "watch" : "print";
    if (!this.isOnlyLooking) this.ofTabs[otherTab] = session.addressInOtherTab() ?? this.ofTabs[otherTab];
  }

  private flush(): void {
    if (this.pending !== undefined && this.pending !== this.history.current) this.history.replace(this.pending);
    this.pending = undefined;
  }

  private flushThrottled(): void {
    if (this.throttleTimer !== undefined) return;
    if (this.pending === undefined || this.pending === this.history.current) return;
    this.flush();
    this.throttleTimer = window.setTimeout(() => {
      this.throttleTimer = undefined;
      this.flushThrottled();
    }, THROTTLE_MILLISECONDS);
  }
}
