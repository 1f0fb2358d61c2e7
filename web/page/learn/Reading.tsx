// A lesson's text, under the bar that has the list of lessons.

import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Link, useApp } from "../components/controls.tsx";
import { Menu } from "../components/Menu.tsx";
import { CONTENTS, FIRST_PAGE, hasAnExercise, isALesson } from "./lesson.ts";
import { type Place, useReadingPlace } from "./place.ts";
import type { Progress } from "./progress.ts";

interface Props {
  name: string;
  /** Until there is a text, the status says why. */
  html: string | undefined;
  status: string;
  progress: Progress;
  place: Place;
  isHidden: boolean;
  /** Only a lesson with a picture beside it can be hidden. */
  onHide: ((isHidden: boolean) => void) | undefined;
  onMyWork: () => void;
}

export function Reading({ name, html, status, progress, place, isHidden, onHide, onMyWork }: Props): JSX.Element {
  const app = useApp();
  const text = useRef<HTMLElement>(null);
  useReadingPlace(text, place, html !== undefined && !isHidden);
  const passed = progress.passed();
  const lastLesson = hasAnExercise(name) ? undefined : progress.lastLesson();

  function followLink(event: MouseEvent): void {
    const address = (event.target as Element).closest("a")?.getAttribute("href");
    if (!address?.startsWith("#") || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    if (address === "#exercise") document.querySelector<HTMLElement>(".cm-content")?.focus();
    else if (address !== app.history.current) app.go(address);
  }

  return (
    <div class="lesson">
      <div class="lesson-bar">
        <Menu label="Lessons">
          {[...CONTENTS].map(([other, title]) => (
            <Link key={other} to={`#lesson=${other}`} isCurrent={other === name}>
              {title}
              {passed.includes(other) && (
                <span class="tick" role="img" aria-label="passed">
                  {" ✓"}
                </span>
              )}
            </Link>
          ))}
        </Menu>
        <button onClick={onMyWork}>My work</button>
        {onHide && (
          <button class="fold" title="Hiding the lesson makes the picture larger" onClick={() => onHide(!isHidden)}>
            {isHidden ? "Show lesson" : "Hide lesson"}
          </button>
        )}
        {!hasAnExercise(name) && (
          <Link to={`#lesson=${lastLesson ?? FIRST_PAGE}`}>
            Back to {lastLesson !== undefined && isALesson(lastLesson) ? `lesson ${lastLesson}` : "my program"}
          </Link>
        )}
      </div>
      <section class="reading" aria-label="Lesson" key={name} tabIndex={0} ref={text} hidden={isHidden}>
        {html === undefined ? (
          <p role="status">{status}</p>
        ) : (
          <article onClick={followLink} dangerouslySetInnerHTML={{ __html: html }} />
        )}
      </section>
    </div>
  );
}
