// The tab Learn: a lesson's text, its exercise, and what the exercise shows when it is run.

import type { ComponentType, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Link } from "../components/controls.tsx";
import { Menu } from "../components/Menu.tsx";
import type * as editing from "./editor.ts";
import { CONTENTS, type Exercise, type Lesson, editorScript, lessonNamed } from "./lesson.ts";
import { MyWork } from "./MyWork.tsx";
import type { Store } from "./store.ts";

type Loaded = { name: string } & ({ lesson: Lesson; editor: typeof editing } | { failure: string });

export interface BenchProps {
  exercise: Exercise;
  /** This says whether the page can run the exercise. */
  runs: boolean;
  editing: typeof editing;
  /** The name that backups.ts keeps the exercise's earlier versions under. */
  backupName: string;
}

interface Props {
  name: string;
  canRun: (program: string) => boolean;
  /** The editor, and beside it the result. */
  Bench: ComponentType<BenchProps>;
  store: Store;
  /** The names of the lessons to tick. */
  passed?: string[];
}

export function Learn({ name, canRun, Bench, store, passed = [] }: Props): JSX.Element {
  const [latest, setLatest] = useState<Loaded>();
  const [showsMyWork, setShowsMyWork] = useState(false);
  const [timesReplaced, setTimesReplaced] = useState(0);
  useEffect(() => {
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
  }, [name]);
  const loaded = latest?.name === name ? latest : undefined;
  const open = loaded && "lesson" in loaded ? loaded : undefined;
  const exercise = open?.lesson.exercise;
  const runs = exercise !== undefined && canRun(exercise.program);
  const focusEditorOnLink = (event: MouseEvent): void => {
    if ((event.target as Element).closest("a")?.getAttribute("href") !== "#exercise") return;
    event.preventDefault();
    document.querySelector<HTMLElement>(".cm-content")?.focus();
  };
  return (
    <main class={`learn ${runs ? "runs" : exercise ? "writes" : "reads"}`}>
      <section class="reading" aria-label="Lesson" key={name} tabIndex={0}>
        <div class="buttons">
          <Menu label="Lessons">
            {[...CONTENTS].map(([other, title]) => (
              <Link key={other} to={`#lesson=${other}`} isCurrent={other === name}>
                {title}
                {passed.includes(other) && " ✓"}
              </Link>
            ))}
          </Menu>
          <button onClick={() => setShowsMyWork(true)}>My work</button>
        </div>
        {open ? (
          <article onClick={focusEditorOnLink} dangerouslySetInnerHTML={{ __html: open.lesson.html }} />
        ) : (
          <p role="status">{loaded && "failure" in loaded ? loaded.failure : "Fetching the lesson…"}</p>
        )}
      </section>
      {open && exercise && (
        <Bench
          key={`${exercise.path} ${timesReplaced}`}
          exercise={exercise}
          runs={runs}
          editing={open.editor}
          backupName={store.backupName(exercise)}
        />
      )}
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
