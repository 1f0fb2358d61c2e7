// One file as a student types it. Until the server has confirmed a text, the browser keeps it too.

import * as notebook from "../../learn/notebook.ts";
import { type Refused, STATUS, type Server, type Version } from "../server.ts";

const REST_MILLISECONDS = { afterTyping: 1000, afterFailing: 3000 };
/** Each tab keeps its own, so that with no network one cannot write over another's. */
const TAB = Math.random().toString(36).slice(2);

interface Kept {
  text: string;
  base: string;
  sent: string[];
}

export class Draft {
  /** There is none until it is loaded, or if the student has not begun. */
  text: string | undefined;
  isLoaded = false;
  isSaved = true;
  /** Whether the browser has the text, while the server has not. */
  isKeptHere = true;
  trouble: string | undefined;
  /** What the server has in place of the version that this text was made from. */
  rival: Version | undefined;
  private base = "";
  /** Texts that may have been saved although no answer came. They are no rivals. */
  private sent: string[] = [];
  private timer: number | undefined;
  private queue: Promise<unknown> = Promise.resolve();

  /** `shelf` is where the browser keeps this file's unconfirmed texts. */
  constructor(
    private readonly server: Server,
    private readonly lesson: number,
    private readonly shelf: string,
    private readonly onChange: () => void,
  ) {
    const [left] = notebook.namesBeginning(shelf);
    if (left === undefined) return;
    const kept = JSON.parse(notebook.read(left) ?? "") as Kept;
    [this.base, this.sent, this.isLoaded] = [kept.base, kept.sent, true];
    this.edit(kept.text);
    if (this.isKeptHere && left !== shelf + TAB) notebook.remove(left);
  }

  edit(text: string): void {
    if (text === this.text) return;
    [this.text, this.isSaved] = [text, false];
    this.keepHere();
    this.saveIn(REST_MILLISECONDS.afterTyping);
    this.onChange();
  }

  /** Takes what the server has, unless that would undo any typing. */
  refresh(): Promise<void> {
    return this.inTurn(async () => {
      const { source, version } = await this.server.get<Version | { source: null; version: "" }>(`work/${this.lesson}`);
      if (this.isSaved) [this.text, this.base, this.trouble] = [source ?? undefined, version, undefined];
      this.isLoaded = true;
    }).catch((error: Error) => {
      if (!this.isLoaded) this.fail(error, () => void this.refresh());
    });
  }

  /** It throws if the text is not saved. */
  save(): Promise<void> {
    clearTimeout(this.timer);
    this.timer = undefined;
    return this.inTurn(async () => {
      while (!this.isSaved) await this.send(this.text ?? "");
    });
  }

  settle(choice: "mine" | "theirs"): void {
    if (!this.rival) return;
    const { source, version } = this.rival;
    [this.base, this.rival, this.trouble] = [version, undefined, undefined];
    if (choice === "theirs") this.edit(source);
    this.saveIn(0);
    this.onChange();
  }

  private async send(source: string): Promise<void> {
    if (this.sent.at(-1) !== source) this.sent = [...this.sent.slice(-9), source];
    this.keepHere();
    try {
      const { version } = await this.server.send<Version>("PUT", `work/${this.lesson}`, { source, base: this.base });
      [this.base, this.sent, this.trouble, this.rival] = [version, [], undefined, undefined];
      this.isSaved = source === this.text;
      this.keepHere();
    } catch (error) {
      const { status, said } = error as Refused;
      if (status === STATUS.conflict && this.sent.includes(said.source ?? ""))
        return void (this.base = said.version ?? "");
      if (status === STATUS.conflict) this.rival = said as Version;
      // Only the student can mend these.
      const isLasting = [STATUS.conflict, STATUS.tooLarge, STATUS.stranger].includes(status);
      this.fail(error as Refused, isLasting ? undefined : () => this.saveIn(0));
      throw error;
    }
  }

  private fail({ message }: Error, tryAgain: (() => void) | undefined): void {
    this.trouble = message;
    if (tryAgain) setTimeout(tryAgain, REST_MILLISECONDS.afterFailing);
    this.onChange();
  }

  /** Typing on does not put it off, so at most a second's work is only here. */
  private saveIn(milliseconds: number): void {
    if (!this.rival) this.timer ??= window.setTimeout(() => void this.save().catch(String), milliseconds);
  }

  private keepHere(): void {
    const kept: Kept = { text: this.text ?? "", base: this.base, sent: this.sent };
    if (this.isSaved) notebook.remove(this.shelf + TAB);
    else this.isKeptHere = notebook.write(this.shelf + TAB, JSON.stringify(kept));
  }

  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    const done = this.queue.then(work);
    this.queue = done.then(this.onChange, this.onChange);
    return done;
  }
}
