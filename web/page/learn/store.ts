// Where a student's exercises are kept: in this browser, or on the classroom's server.

import type { Exercise } from "./lesson.ts";
import { type Progress, progressInBrowser } from "./progress.ts";
import * as storage from "../storage.ts";

export interface Store {
  /** There is no text if the student has not begun. */
  read: (exercise: Exercise) => Promise<string | undefined>;
  write: (exercise: Exercise, text: string) => void;
  /** The name that backups.ts keeps the earlier versions under. */
  backupName: (exercise: Exercise) => string;
  progress: Progress;
  /** Only a store that is in the browser can be cleared. */
  clear?: () => void;
}

export const IN_THIS_BROWSER: Store = {
  read: ({ path }) => Promise.resolve(storage.read(path)),
  write: ({ path }, text) => void storage.write(path, text),
  backupName: ({ path }) => `${path} before reset`,
  progress: progressInBrowser("lessons/"),
  // A classroom on the same host keeps other students' unsaved work under other names.
  clear: () => {
    for (const name of ["lessons/", "examples/"].flatMap(storage.namesStartingWith)) storage.remove(name);
    IN_THIS_BROWSER.progress.places.clear();
  },
};
