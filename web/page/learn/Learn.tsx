// The tab Learn: a lesson's text, its exercise, and what the exercise shows when it is run.

import type { ComponentType, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useApp } from "../components/controls.tsx";
import type * as editing from "./editor.ts";
import { JumpBar } from "./JumpBar.tsx";
import { LANGUAGES, type Language, languageOf } from "./language.ts";
import {
  type Exercise,
  type Lesson,
  editorScript,
  hasAnExercise,
  isALesson,
  isFirstPage,
  lessonNamed,
  pageIn,
} from "./lesson.ts";
import { MyWork } from "./MyWork.tsx";
import { type Place, placeIn } from "./place.ts";
import { Reading } from "./Reading.tsx";
import type { Store } from "./store.ts";

type Loaded = { name: string } & ({ lesson: Lesson; editor: typeof editing } | { failure: string });

export interface BenchProps {
  exercise: Exercise;
  /** This says whether the page can run the exercise. */
  runs: boolean;
  editing: typeof editing;
  /** The name that backups.ts keeps the exercise's earlier versions under. */
  backupName: string;
  place: Place;
  onPassed: () => void;
}

interface Props {
  name: string;
  canRun: (exercise: Exercise) => boolean;
  /** A teacher may offer only one language. */
  languages?: Language[];
  /** The editor, and beside it the result. */
  Bench: ComponentType<BenchProps>;
  store: Store;
}

export function Learn({ name, canRun, languages = LANGUAGES, Bench, store }: Props): JSX.Element {
  const app = useApp();
  const [latest, setLatest] = useState<Loaded>();
  const [showsMyWork, setShowsMyWork] = useState(false);
  const [timesReplaced, setTimesReplaced] = useState(0);
  const [wantsTextHidden, setWantsTextHidden] = useState(false);
  const isOffered = languages.includes(languageOf(name));
  useEffect(() => {
    if (!isOffered) {
      app.history.replace(`#lesson=${pageIn(languages[0]!, name)}`);
      return app.openCurrentAddress();
    }
    if (hasAnExercise(name)) store.progress.rememberLesson(name);
    // A new lesson begins with its text.
    setWantsTextHidden(false);
    let isWanted = true;
    Promise.all([lessonNamed(name), editorScript()]).then(
      ([lesson, editor]) => {
        if (isWanted) setLatest({ name, lesson, editor });
      },
      (error: Error) => {
        if (isWanted) setLatest({ name, failure: error.message });
      },
    );
    return () => {
      isWanted = false;
    };
  }, [name, isOffered]);
  const loaded = latest?.name === name ? latest : undefined;
  const open = loaded && "lesson" in loaded ? loaded : undefined;
  const exercise = open?.lesson.exercise;
  const runs = exercise !== undefined && canRun(exercise);
  const place = placeIn(store.progress.places, name);
  const { isStacked } = app.layout;
  // The first page has so little text that the editor fits under it.
  const isShort = isFirstPage(name);
  const canHideText = runs && !isShort && !isStacked;
  const isTextHidden = canHideText && wantsTextHidden;
  const kind = runs ? "runs" : exercise ? "writes" : "reads";
  return (
    <main class={`learn ${kind} ${isShort ? "short" : ""} ${isTextHidden ? "folded" : ""}`}>
      <Reading
        name={name}
        html={open?.lesson.html}
        status={loaded && "failure" in loaded ? loaded.failure : "Fetching the lesson…"}
        progress={store.progress}
        languages={languages}
        place={place}
        isHidden={isTextHidden}
        onHide={canHideText ? setWantsTextHidden : undefined}
        onMyWork={() => setShowsMyWork(true)}
      />
      {open && exercise && (
        <Bench
          key={`${exercise.path} ${timesReplaced}`}
          exercise={exercise}
          runs={runs}
          editing={open.editor}
          backupName={store.backupName(exercise)}
          place={place}
          onPassed={() => isALesson(name) && store.progress.markPassed?.(name)}
        />
      )}
      {exercise && isStacked && !isShort && <JumpBar key={name} hasResult={runs} />}
      {showsMyWork && (
        <MyWork
          store={store}
          onReplaced={() => setTimesReplaced((times) => times + 1)}
          onClose={() => setShowsMyWork(false)}
        />
      )}
    </main>
  );
}
