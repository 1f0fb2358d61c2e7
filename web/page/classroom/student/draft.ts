// Saves one file while a student types it. Until the server has confirmed a text, the browser stores it too.

import * as storage from "../../storage.ts";
import { type Task, taskRoute } from "../pages.ts";
import { type ApiClient, type ApiError, STATUS, type SavedFile } from "../server.ts";

const SAVE_DELAY_MILLISECONDS = 1000;
const RETRY_DELAY_MILLISECONDS = 3000;
const MAX_UNCONFIRMED_TEXTS = 10;
/** Trying again does not help with these errors, because only the student can fix them. */
const PERMANENT_ERRORS = [STATUS.conflict, STATUS.tooLarge, STATUS.unauthorized];
/** Each tab stores its own text, so that one tab cannot overwrite another's while the network is down. */
const TAB_ID = Math.random().toString(36).slice(2);

/** Browsers still hold drafts from earlier releases, so these fields keep their names. */
interface StoredDraft {
  text: string;
  base: string;
  sent: string[];
}

/** The server answers like this if the student has not begun the lesson. */
interface NoFile {
  source: null;
  version: "";
}

export class Draft {
  /** There is no text until the draft is loaded, or if the student has not begun. */
  text: string | undefined;
  isLoaded = false;
  isSaved = true;
  /** This is false if the browser could not store an unsaved text. */
  isStoredLocally = true;
  error: string | undefined;
  /** The server has this file in place of the version that the student began to edit. */
  conflict: SavedFile | undefined;
  private baseVersion = "";
  /** The server may have saved these texts although no answer came. Finding one of them there is not a conflict. */
  private unconfirmedTexts: string[] = [];
  private saveTimer: number | undefined;
  private lastRequest: Promise<unknown> = Promise.resolve();
  private readonly storageKey: string;

  /** The keys of this file's unsaved texts in the browser's storage begin with `storagePrefix`. */
  constructor(
    private readonly api: ApiClient,
    readonly task: Task,
    storagePrefix: string,
    private readonly onChange: () => void,
  ) {
    this.storageKey = storagePrefix + TAB_ID;
    const [unsavedKey] = storage.namesStartingWith(storagePrefix);
    if (unsavedKey !== undefined) this.restore(unsavedKey);
  }

  edit(text: string): void {
    if (text === this.text) return;
    this.text = text;
    this.isSaved = false;
    this.storeLocally();
    this.scheduleSave(SAVE_DELAY_MILLISECONDS);
    this.onChange();
  }

  /** Takes the server's text, unless that would undo any typing. */
  async refresh(): Promise<void> {
    try {
      await this.enqueue(() => this.download());
    } catch (error) {
      if (this.isLoaded) return;
      this.showError(error as Error);
      setTimeout(() => void this.refresh(), RETRY_DELAY_MILLISECONDS);
    }
  }

  /** Throws if the text cannot be saved. */
  save(): Promise<void> {
    clearTimeout(this.saveTimer);
    this.saveTimer = undefined;
    return this.enqueue(async () => {
      while (!this.isSaved) await this.upload(this.text ?? "");
    });
  }

  resolveConflict(choice: "mine" | "theirs"): void {
    if (!this.conflict) return;
    const { source, version } = this.conflict;
    this.baseVersion = version;
    this.conflict = undefined;
    this.error = undefined;
    if (choice === "theirs") this.edit(source);
    this.scheduleSave(0);
    this.onChange();
  }

  /** Takes over a text that a tab has stored and not saved. */
  private restore(key: string): void {
    const stored = JSON.parse(storage.read(key) ?? "") as StoredDraft;
    this.baseVersion = stored.base;
    this.unconfirmedTexts = stored.sent;
    this.isLoaded = true;
    this.edit(stored.text);
    if (this.isStoredLocally && key !== this.storageKey) storage.remove(key);
  }

  private async download(): Promise<void> {
    const { source, version } = await this.api.get<SavedFile | NoFile>(`work/${taskRoute(this.task)}`);
    if (this.isSaved) {
      this.text = source ?? undefined;
      this.baseVersion = version;
      this.error = undefined;
    }
    this.isLoaded = true;
  }

  private async upload(source: string): Promise<void> {
    if (this.unconfirmedTexts.at(-1) !== source) {
      this.unconfirmedTexts = [...this.unconfirmedTexts, source].slice(-MAX_UNCONFIRMED_TEXTS);
    }
    this.storeLocally();
    try {
      const body = { source, base: this.baseVersion };
      const { version } = await this.api.send<SavedFile>("PUT", `work/${taskRoute(this.task)}`, body);
      this.baseVersion = version;
      this.unconfirmedTexts = [];
      this.error = undefined;
      this.conflict = undefined;
      this.isSaved = source === this.text;
      this.storeLocally();
    } catch (error) {
      this.handleUploadError(error as ApiError);
    }
  }

  /** Throws the error again, unless the upload can simply be repeated. */
  private handleUploadError(error: ApiError): void {
    if (error.status === STATUS.conflict) {
      const saved = error.body as SavedFile;
      if (this.unconfirmedTexts.includes(saved.source)) {
        this.baseVersion = saved.version;
        return;
      }
      this.conflict = saved;
    }
    if (!PERMANENT_ERRORS.includes(error.status)) setTimeout(() => this.scheduleSave(0), RETRY_DELAY_MILLISECONDS);
    this.showError(error);
    throw error;
  }

  private showError({ message }: Error): void {
    this.error = message;
    this.onChange();
  }

  /** More typing does not postpone a scheduled save, so the server is never more than a second behind. */
  private scheduleSave(milliseconds: number): void {
    if (this.conflict || this.saveTimer !== undefined) return;
    // A failed save has already shown its error.
    this.saveTimer = window.setTimeout(() => void this.save().catch(() => undefined), milliseconds);
  }

  private storeLocally(): void {
    if (this.isSaved) {
      storage.remove(this.storageKey);
    } else {
      const stored: StoredDraft = { text: this.text ?? "", base: this.baseVersion, sent: this.unconfirmedTexts };
      this.isStoredLocally = storage.write(this.storageKey, JSON.stringify(stored));
    }
  }

  /** Sends this file's requests one after another, so that their answers cannot arrive out of order. */
  private enqueue(request: () => Promise<void>): Promise<void> {
    const done = this.lastRequest.then(request);
    this.lastRequest = done.then(this.onChange, this.onChange);
    return done;
  }
}
