import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { scriptAddress } from "../assets.ts";
import { canRun } from "../engine.ts";
import { Link, Menu, useShell } from "../parts/controls.tsx";
import { Watch } from "../parts/Watch.tsx";
import type * as editing from "./editor.ts";
import { CONTENTS, type Lesson, lessonNamed } from "./lesson.ts";
import { Workbench } from "./Workbench.tsx";

type Loaded = { name: string } & ({ lesson: Lesson; editor: typeof editing } | { failure: string });

/** A lesson's page, its exercise, and what that shows when it is run. */
export function Learn({ name }: { name: string }): JSX.Element {
  const shell = useShell();
  const [latest, setLatest] = useState<Loaded>();
  useEffect(() => {
    let isWanted = true;
    const editor = scriptAddress("editor.js").then((address) => import(address) as Promise<typeof editing>);
    Promise.all([lessonNamed(name), editor]).then(
      ([lesson, editor]) => isWanted && setLatest({ name, lesson, editor }),
      (error: Error) => isWanted && setLatest({ name, failure: error.message }),
    );
    return () => void (isWanted = false);
  }, [name]);
  const loaded = latest?.name === name ? latest : undefined;
  const open = loaded && "lesson" in loaded ? loaded : undefined;
  const exercise = open?.lesson.exercise;
  const runs = exercise !== undefined && canRun(exercise.program);
  const toEditor = (event: MouseEvent): void => {
    if ((event.target as Element).closest("a")?.getAttribute("href") !== "#exercise") return;
    event.preventDefault();
    document.querySelector<HTMLElement>(".cm-content")?.focus();
  };
  return (
    <main class={`learn ${runs ? "runs" : exercise ? "writes" : "reads"}`}>
      <section class="reading" aria-label="Lesson" key={name} tabIndex={0}>
        <Menu label="Lessons">
          {[...CONTENTS].map(([other, title]) => (
            <Link key={other} to={`#lesson=${other}`} isCurrent={other === name}>
              {title}
            </Link>
          ))}
        </Menu>
        {open ? (
          <article onClick={toEditor} dangerouslySetInnerHTML={{ __html: open.lesson.html }} />
        ) : (
          <p role="status">{loaded && "failure" in loaded ? loaded.failure : "Fetching the lesson…"}</p>
        )}
      </section>
      {open && exercise && <Workbench key={exercise.path} exercise={exercise} runs={runs} editing={open.editor} />}
      {runs && (
        <div class="result stacked">
          {shell.lab ? (
            <Watch view={shell.lab.view} isStacked />
          ) : (
            <p class="quiet">There is no maze until the program runs.</p>
          )}
        </div>
      )}
    </main>
  );
}
