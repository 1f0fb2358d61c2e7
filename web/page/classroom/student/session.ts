// A student who is signed in on this device: their token, their files, and what the server knows about them.

import type { VerdictView } from "../../engine.ts";
import { type Language, inLanguage } from "../../learn/language.ts";
import type { Exercise } from "../../learn/lesson.ts";
import type { Progress } from "../../learn/progress.ts";
import * as storage from "../../storage.ts";
import type { Store } from "../../learn/store.ts";
import { type Task, taskName, taskNamed, taskOf, taskPageName } from "../pages.ts";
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
  passedInPython: number[];
  languages: Language[];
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
  /** The teacher's choice is not known until the server has answered. */
  languages: Language[] | undefined;
  readonly api: ApiClient;
  readonly progress: Progress = {
    passed: () => this.passedPages,
    lastLesson: () => storage.read(this.lastLessonKey),
    rememberLesson: (lesson) => storage.writeNote(this.lastLessonKey, lesson),
    places: new Map(),
  };
  private passedPages: string[] = [];
  private readonly lastLessonKey: string;
  /** The keys of this student's unsaved texts begin with this prefix, which the task's name follows. */
  private readonly unsavedPrefix: string;
  private readonly backupPrefix: string;
  private readonly drafts = new Map<string, Draft>();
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
      this.draft(taskNamed(key.split("/").at(-2) ?? ""));
    }
    this.addEventListeners();
    void this.sync();
  }

  /** Returns the last lesson that was open on this device, or else the last that the student worked on anywhere. */
  async findLastLesson(): Promise<string | undefined> {
    const onThisDevice = this.progress.lastLesson();
    if (onThisDevice !== undefined) return onThisDevice;
    try {
      const task = await this.api.get<Task | { lesson: null }>("last-lesson");
      return task.lesson === null ? undefined : taskPageName(task);
    } catch {
      return undefined;
    }
  }

  draft(task: Task): Draft {
    const name = taskName(task);
    let draft = this.drafts.get(name);
    if (!draft) {
      draft = new Draft(this.api, task, `${this.unsavedPrefix}${name}/`, this.listeners.onChange);
      this.drafts.set(name, draft);
    }
    return draft;
  }

  async read(exercise: Exercise): Promise<string | undefined> {
    const draft = this.draft(taskOf(exercise));
    await draft.refresh();
    if (!draft.isLoaded) throw new Error(draft.error);
    return draft.text;
  }

  write(exercise: Exercise, text: string): void {
    this.draft(taskOf(exercise)).edit(text);
  }

  backupName({ program, language }: Exercise): string {
    return this.backupPrefix + inLanguage(program, language);
  }

  async compile(lesson: number, source: string, signal: AbortSignal): Promise<ArrayBuffer> {
    const draft = this.draft({ lesson, language: "rust" });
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

  reportVerdict(task: Task, source: string, { passed, id, message }: VerdictView): void {
    this.unsentVerdicts.push({ ...task, source, passed, id, message });
    void this.sync();
  }

  /** Only this device has the latest text of these lessons, and a school's device may be wiped at any time. */
  unsavedTasks(): Task[] {
    return [...this.drafts.values()].filter((draft) => !draft.isSaved).map((draft) => draft.task);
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
      if (this.unsavedTasks().length > 0) event.preventDefault();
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
      await this.api.send("POST", "verdict", this.unsentVerdicts[0]).catch((error: ApiError) => {
        // A Python program can run although it is too long to be saved. Its verdict must not hold up the later ones.
        if (error.status !== STATUS.tooLarge) throw error;
      });
      this.unsentVerdicts.shift();
    }
    const profile = await this.api.get<Profile>("me");
    const passedInPython = profile.passedInPython.map((lesson) => taskName({ lesson, language: "python" }));
    this.passedPages = [...profile.passed.map(String), ...passedInPython];
    this.languages = profile.languages;
    this.showsSolutions = profile.showsSolutions;
    this.listeners.onChange();
  }
}
