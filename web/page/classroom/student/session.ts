// A student who is signed in on this device: their token, their files, and what the server knows about them.

import type { VerdictView } from "../../engine.ts";
import type { Exercise } from "../../learn/lesson.ts";
import type { Progress } from "../../learn/progress.ts";
import * as storage from "../../storage.ts";
import type { Store } from "../../learn/store.ts";
import { lessonPageName } from "../pages.ts";
import { ApiClient, ApiError, STATUS } from "../server.ts";
import { Draft } from "./draft.ts";

/** The server sends these when a student joins, and the browser stores them unchanged. */
export interface Credentials {
  token: string;
  id: string;
  name: string;
  /** The student's password. */
  word: string;
}

interface Profile {
  passed: number[];
  showsSolutions: boolean;
}

/** The path is part of each key in the browser's storage, because one proxy may serve two classes. */
const CLASS_KEY = `classroom${location.pathname}`;
const CREDENTIALS_KEY = `${CLASS_KEY} ticket`;
const SYNC_INTERVAL_MILLISECONDS = 10_000;
const MAX_COMPILE_ATTEMPTS = 4;
const RETRY_STEP_MILLISECONDS = 100;

export function storedCredentials(): Credentials | undefined {
  const json = storage.read(CREDENTIALS_KEY);
  return json ? (JSON.parse(json) as Credentials) : undefined;
}

export class Session implements Store {
  showsSolutions = false;
  readonly api: ApiClient;
  readonly progress: Progress = {
    passed: () => this.passedLessons.map(String),
    lastLesson: () => storage.read(this.lastLessonKey),
    rememberLesson: (lesson) => storage.writeNote(this.lastLessonKey, lesson),
    places: new Map(),
  };
  private passedLessons: number[] = [];
  private readonly lastLessonKey: string;
  /** The keys of this student's unsaved texts begin with this prefix, which the lesson's number follows. */
  private readonly unsavedPrefix: string;
  private readonly backupPrefix: string;
  private readonly drafts = new Map<number, Draft>();
  private readonly unsentVerdicts: object[] = [];
  private lastSync = Promise.resolve();
  private readonly syncTimer = setInterval(() => void this.sync(), SYNC_INTERVAL_MILLISECONDS);
  /** Aborting this removes the session's event listeners. */
  private readonly lifetime = new AbortController();

  constructor(
    readonly credentials: Credentials,
    private readonly listeners: { onChange: () => void; onEnd: () => void },
  ) {
    storage.write(CREDENTIALS_KEY, JSON.stringify(credentials));
    this.api = new ApiClient(credentials.token, () => this.end());
    this.unsavedPrefix = `${CLASS_KEY} ${credentials.id}/unsaved/`;
    this.backupPrefix = `${CLASS_KEY} ${credentials.id}/before/`;
    this.lastLessonKey = `${CLASS_KEY} ${credentials.id}/last lesson`;
    // Opening a draft saves the text that a closed tab could not save.
    for (const key of storage.namesStartingWith(this.unsavedPrefix)) {
      const lesson = Number(key.split("/").at(-2));
      this.draft(lesson);
    }
    this.addEventListeners();
    void this.sync();
  }

  /** Returns the last lesson that was open on this device, or else the last that the student worked on anywhere. */
  async findLastLesson(): Promise<string | undefined> {
    const onThisDevice = this.progress.lastLesson();
    if (onThisDevice !== undefined) return onThisDevice;
    try {
      const { lesson } = await this.api.get<{ lesson: number | null }>("last-lesson");
      return lesson === null ? undefined : lessonPageName(lesson);
    } catch {
      return undefined;
    }
  }

  draft(lesson: number): Draft {
    let draft = this.drafts.get(lesson);
    if (!draft) {
      draft = new Draft(this.api, lesson, `${this.unsavedPrefix}${lesson}/`, this.listeners.onChange);
      this.drafts.set(lesson, draft);
    }
    return draft;
  }

  async read({ program }: Exercise): Promise<string | undefined> {
    const draft = this.draft(Number(program));
    await draft.refresh();
    if (!draft.isLoaded) throw new Error(draft.error);
    return draft.text;
  }

  write({ program }: Exercise, text: string): void {
    this.draft(Number(program)).edit(text);
  }

  backupName({ program }: Exercise): string {
    return this.backupPrefix + program;
  }

  async compile(lesson: number, source: string, signal: AbortSignal): Promise<ArrayBuffer> {
    const draft = this.draft(lesson);
    draft.edit(source);
    for (let attempt = 1; ; attempt++) {
      try {
        await draft.save();
        return await this.api.fetchBytes("POST", "compile", { lesson, source, isSaved: true }, signal);
      } catch (error) {
        // Right after Stop, the server may not have noticed yet that the last compile was cancelled.
        const isBusy = error instanceof ApiError && error.status === STATUS.tooManyRequests;
        if (!isBusy || attempt === MAX_COMPILE_ATTEMPTS) throw error;
        await new Promise((resolve) => setTimeout(resolve, RETRY_STEP_MILLISECONDS * attempt));
      }
    }
  }

  reportVerdict(lesson: number, source: string, { passed, id, message }: VerdictView): void {
    this.unsentVerdicts.push({ lesson, source, passed, id, message });
    void this.sync();
  }

  /** Only this device has the latest text of these lessons, and a school's device may be wiped at any time. */
  unsavedLessons(): number[] {
    const lessons = [];
    for (const [lesson, draft] of this.drafts) {
      if (!draft.isSaved) lessons.push(lesson);
    }
    return lessons;
  }

  /** Returns whether everything is saved. */
  async saveAll(): Promise<boolean> {
    const saves = await Promise.allSettled([...this.drafts.values()].map((draft) => draft.save()));
    return saves.every(({ status }) => status === "fulfilled");
  }

  /** Texts that could not be saved stay on the device until this student signs in on it again. */
  async leave(): Promise<void> {
    await this.sync();
    // A student must be able to leave even while the network is down.
    await this.api.send("POST", "leave").catch(() => undefined);
    for (const key of storage.namesStartingWith(this.backupPrefix)) storage.remove(key);
    this.end();
  }

  private addEventListeners(): void {
    const endIfSignedOutInAnotherTab = (): void => {
      if (!this.isStoredInBrowser()) this.end();
    };
    const warnIfUnsaved = (event: Event): void => {
      if (this.unsavedLessons().length > 0) event.preventDefault();
    };
    const { signal } = this.lifetime;
    addEventListener("storage", endIfSignedOutInAnotherTab, { signal });
    addEventListener("beforeunload", warnIfUnsaved, { signal });
    document.addEventListener("visibilitychange", () => void this.saveAll(), { signal });
  }

  private isStoredInBrowser(): boolean {
    return storedCredentials()?.token === this.credentials.token;
  }

  private end(): void {
    if (this.lifetime.signal.aborted) return;
    this.lifetime.abort();
    clearInterval(this.syncTimer);
    storage.remove(this.lastLessonKey);
    if (this.isStoredInBrowser()) storage.remove(CREDENTIALS_KEY);
    this.listeners.onEnd();
  }

  /** Starts after the sync before it has ended. An error is ignored, because the next sync tries again. */
  private sync(): Promise<void> {
    this.lastSync = this.lastSync.then(() => this.sendVerdictsAndFetchProfile()).catch(() => undefined);
    return this.lastSync;
  }

  private async sendVerdictsAndFetchProfile(): Promise<void> {
    while (this.unsentVerdicts.length > 0) {
      await this.api.send("POST", "verdict", this.unsentVerdicts[0]);
      this.unsentVerdicts.shift();
    }
    const profile = await this.api.get<Profile>("me");
    this.passedLessons = profile.passed;
    this.showsSolutions = profile.showsSolutions;
    this.listeners.onChange();
  }
}
