// A lesson's text, under the bar that has the list of lessons.

import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Link, useApp } from "../components/controls.tsx";
import { Menu } from "../components/Menu.tsx";
import { LANGUAGE_LABELS, type Language, inLanguage, languageOf, withoutLanguage } from "./language.ts";
import { CONTENTS, FIRST_PAGE, hasAnExercise, isALesson, pageIn } from "./lesson.ts";
import { type Place, useReadingPlace } from "./place.ts";
import type { Progress } from "./progress.ts";

interface Props {
  name: string;
  /** Until there is a text, the status says why. */
  html: string | undefined;
  status: string;
  progress: Progress;
  languages: Language[];
  place: Place;
  isHidden: boolean;
  /** Only a lesson with a picture beside it can be hidden. */
  onHide: ((isHidden: boolean) => void) | undefined;
  onMyWork: () => void;
}

export function Reading(props: Props): JSX.Element {
  const { name, html, status, progress, languages, place, isHidden, onHide, onMyWork } = props;
  const app = useApp();
  const text = useRef<HTMLElement>(null);
  useReadingPlace(text, place, html !== undefined && !isHidden);
  const passed = progress.passed();
  const language = languageOf(name);
  const pages = [...CONTENTS].filter(([other]) => languageOf(other) === language);
  const lastLesson = inLanguage(progress.lastLesson() ?? FIRST_PAGE, language);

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
          {pages.map(([other, title]) => (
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
        {languages.length > 1 && (
          <select
            aria-label="Programming language"
            value={language}
            onChange={({ currentTarget }) => app.go(`#lesson=${pageIn(currentTarget.value as Language, name)}`)}
          >
            {languages.map((other) => (
              <option value={other}>{LANGUAGE_LABELS[other]}</option>
            ))}
          </select>
        )}
        <button onClick={onMyWork}>My work</button>
        {onHide && (
          <button
            class="fold"
            aria-label={isHidden ? undefined : "Hide lesson"}
            title="Hiding the lesson makes the picture larger"
            onClick={() => onHide(!isHidden)}
          >
            {isHidden ? "Show lesson" : "Hide"}
          </button>
        )}
        {!hasAnExercise(name) && (
          <Link to={`#lesson=${lastLesson}`}>
            Back to {isALesson(lastLesson) ? `lesson ${withoutLanguage(lastLesson)}` : "my program"}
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
