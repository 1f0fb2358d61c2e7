// A student who is signed in on this device: their token, their files, and what the server knows about them.

import type { VerdictView } from "../../engine.ts";
import { type Language, inLanguage } from "../../learn/language.ts";
import type { Exercise } from "../../learn/lesson.ts";
import type { Progress } from "../../learn/progress.ts";
import * as storage from "../../storage.ts";
import type { Store } from "../../learn/store.ts";
import type { LessonId } from "../../learn/lesson.ts";
import { type Task, isInTheCourse, taskName, taskNamed, taskOf, taskPageName, taskRoute } from "../pages.ts";
import { ApiClient, ApiError, STATUS } from "../server.ts";
import { Draft } from "./draft.ts";

/** The server sends these when a student joins, and the browser stores them. */
export interface Credentials {
  token: string;
  id: string;
  name: string;
  /** The student's password. */
  word: string;
  /** An earlier release did not store the class code. */
  code?: string;
}

interface Profile {
  name: string;
  code: string;
  passed: LessonId[];
  passedInPython: LessonId[];
  languages: Language[];
  solutions: LessonId[];
}

/** A verdict or a count of hints, which waits until the server has it. */
interface Report {
  method: "POST" | "PUT";
  path: string;
  body: object;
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
  /** The teacher shows the solutions of these lessons. */
  solutions: LessonId[] = [];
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
  private readonly destinationKey: string;
  /** The keys of this student's unsaved texts begin with this prefix, which the task's name follows. */
  private readonly unsavedPrefix: string;
  private readonly backupPrefix: string;
  private readonly drafts = new Map<string, Draft>();
  private readonly unsentReports: Report[] = [];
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
    this.destinationKey = `${CLASS_KEY} ${credentials.id}/destination`;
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
      return task.lesson === null || !isInTheCourse(task) ? undefined : taskPageName(task);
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

  async compile(lesson: LessonId, source: string, signal: AbortSignal): Promise<ArrayBuffer> {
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
    this.unsentReports.push({ method: "POST", path: "verdict", body: { ...task, source, passed, id, message } });
    void this.sync();
  }

  reportHints(task: Task, count: number): void {
    this.unsentReports.push({ method: "PUT", path: `hints/${taskRoute(task)}`, body: { count } });
    void this.sync();
  }

  /** Returns true only the first time for each of the teacher's destinations, so that a reload moves nobody again. */
  follow(destinationId: string): boolean {
    if (storage.read(this.destinationKey) === destinationId) return false;
    storage.writeNote(this.destinationKey, destinationId);
    return true;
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
    storage.remove(this.destinationKey);
    if (this.isStoredInBrowser()) storage.remove(CREDENTIALS_KEY);
    this.listeners.onEnd();
  }

  /** Starts after the sync before it has ended. An error is ignored, because the next sync tries again. */
  private sync(): Promise<void> {
    this.lastSync = this.lastSync.then(() => this.sendReportsAndFetchProfile()).catch(() => undefined);
    return this.lastSync;
  }

  private async sendReportsAndFetchProfile(): Promise<void> {
    while (this.unsentReports.length > 0) {
      const { method, path, body } = this.unsentReports[0]!;
      await this.api.send(method, path, body).catch((error: ApiError) => {
        // A Python program can run although it is too long to be saved, and the teacher can delete an own exercise.
        // Such a report must not hold up the later ones.
        if (error.status !== STATUS.tooLarge && error.status !== STATUS.badRequest) throw error;
      });
      this.unsentReports.shift();
    }
    const profile = await this.api.get<Profile>("me");
    const passedInPython = profile.passedInPython.map((lesson) => taskName({ lesson, language: "python" }));
    this.passedPages = [...profile.passed.map(String), ...passedInPython];
    this.languages = profile.languages;
    this.solutions = profile.solutions;
    this.updateCard(profile);
    this.listeners.onChange();
  }

  /** The teacher can rename the student, and can change the class code. */
  private updateCard({ name, code }: Profile): void {
    if (name === this.credentials.name && code === this.credentials.code) return;
    Object.assign(this.credentials, { name, code });
    if (this.isStoredInBrowser()) storage.write(CREDENTIALS_KEY, JSON.stringify(this.credentials));
  }
}
