// A student who has joined on this device: their token, their files, and what the server says of them.

import type { Finding } from "../../engine.ts";
import type { Exercise } from "../../learn/lesson.ts";
import * as notebook from "../../learn/notebook.ts";
import type { Store } from "../../learn/store.ts";
import { Refused, STATUS, Server } from "../server.ts";
import { Draft } from "./draft.ts";

export interface Ticket {
  token: string;
  id: string;
  name: string;
  word: string;
}

/** Two classes may lie in two folders of one proxy. */
const CLASS = `classroom${location.pathname}`;
const TICKET = `${CLASS} ticket`;
const NEWS_MILLISECONDS = 10_000;
const BUSY_TRIES = 4;

export class Seat implements Store {
  passed: number[] = [];
  showsSolutions = false;
  readonly server: Server;
  /** Under this name the browser keeps what is this student's. */
  private readonly shelf: string;
  private readonly drafts = new Map<number, Draft>();
  private unreported: object[] = [];
  private reporting = Promise.resolve();
  private readonly timer = setInterval(() => void this.catchUp(), NEWS_MILLISECONDS);
  private readonly listening = new AbortController();

  static keptTicket(): Ticket | undefined {
    const kept = notebook.read(TICKET);
    return kept ? (JSON.parse(kept) as Ticket) : undefined;
  }

  constructor(
    readonly ticket: Ticket,
    private readonly listeners: { onChange: () => void; onLeft: () => void },
  ) {
    notebook.write(TICKET, JSON.stringify(ticket));
    this.server = new Server(ticket.token, () => this.vacate());
    this.shelf = `${CLASS} ${ticket.id}/`;
    // What a closed tab could not save is saved now.
    for (const name of notebook.namesBeginning(`${this.shelf}unsaved/`)) this.draft(Number(name.split("/").at(-2)));
    const { signal } = this.listening;
    addEventListener("storage", () => Seat.keptTicket()?.token !== ticket.token && this.vacate(), { signal });
    addEventListener("beforeunload", (event) => this.unsaved().length > 0 && event.preventDefault(), { signal });
    document.addEventListener("visibilitychange", () => void this.saveAll(), { signal });
    void this.catchUp();
  }

  draft(lesson: number): Draft {
    const shelf = `${this.shelf}unsaved/${lesson}/`;
    const draft = this.drafts.get(lesson) ?? new Draft(this.server, lesson, shelf, this.listeners.onChange);
    this.drafts.set(lesson, draft);
    return draft;
  }

  async read({ program }: Exercise): Promise<string | undefined> {
    const draft = this.draft(Number(program));
    await draft.refresh();
    if (!draft.isLoaded) throw new Error(draft.trouble);
    return draft.text;
  }

  write({ program }: Exercise, text: string): void {
    this.draft(Number(program)).edit(text);
  }

  backupName({ program }: Exercise): string {
    return `${this.shelf}before/${program}`;
  }

  async compile(lesson: number, signal: AbortSignal, source: string): Promise<ArrayBuffer> {
    const draft = this.draft(lesson);
    draft.edit(source);
    for (let tries = 1; ; tries++) {
      try {
        await draft.save();
        return await this.server.bytes("POST", "compile", { lesson, source, isSaved: true }, signal);
      } catch (error) {
        // Right after Stop, the server may not have noticed yet.
        if (!(error instanceof Refused && error.status === STATUS.tooSoon && tries < BUSY_TRIES)) throw error;
        await new Promise((rested) => setTimeout(rested, 100 * tries));
      }
    }
  }

  report(lesson: number, source: string, { passed, id, message }: Finding): void {
    this.unreported.push({ lesson, source, passed, id, message });
    void this.catchUp();
  }

  /** The lessons whose latest text only this device has, and a school's device may be wiped. */
  unsaved(): number[] {
    return [...this.drafts].filter(([, draft]) => !draft.isSaved).map(([lesson]) => lesson);
  }

  /** Says whether all is saved. */
  async saveAll(): Promise<boolean> {
    const saves = await Promise.allSettled([...this.drafts.values()].map((draft) => draft.save()));
    return saves.every(({ status }) => status === "fulfilled");
  }

  /** What could not be saved stays on the device, for when this student comes back to it. */
  async leave(): Promise<void> {
    await this.catchUp();
    await this.server.send("POST", "leave").catch(String);
    notebook.namesBeginning(`${this.shelf}before/`).forEach(notebook.remove);
    this.vacate();
  }

  private vacate(): void {
    if (this.listening.signal.aborted) return;
    this.listening.abort();
    clearInterval(this.timer);
    if (Seat.keptTicket()?.token === this.ticket.token) notebook.remove(TICKET);
    this.listeners.onLeft();
  }

  /** With no network, the next time will do. */
  private catchUp(): Promise<void> {
    const catchUp = async (): Promise<void> => {
      for (; this.unreported[0]; this.unreported.shift()) await this.server.send("POST", "verdict", this.unreported[0]);
      const { passed, showsSolutions } = await this.server.get<Pick<Seat, "passed" | "showsSolutions">>("me");
      [this.passed, this.showsSolutions] = [passed, showsSolutions];
      this.listeners.onChange();
    };
    return (this.reporting = this.reporting.then(catchUp).catch(() => undefined));
  }
}
