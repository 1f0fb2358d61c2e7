// The verdict and the player beside a lesson's editor.

import type { ComponentChildren, JSX } from "preact";
import { Link, useApp } from "../components/controls.tsx";
import { Watch } from "../components/Watch.tsx";
import { Banner, type EditorRef, outdatedMessage } from "./Banner.tsx";
import { inLanguage, languageOf, withoutLanguage } from "./language.ts";
import { CONTENTS, FIRST_PAGE, isALesson, lessonId } from "./lesson.ts";

interface Props {
  /** The editor no longer has the text that was run. */
  isOutdated: boolean;
  hasPassed: boolean;
  /** The page has run the exercise by itself, and the student has not done anything yet. */
  isBeforeFirstTry?: boolean;
  editor: EditorRef;
  children: ComponentChildren;
}

/** Shows the program that has been run. If there is none, this shows the children. */
export function Result({ isOutdated, hasPassed, isBeforeFirstTry, editor, children }: Props): JSX.Element {
  const { lab, lesson } = useApp();
  if (!lab) return <div class="result">{children}</div>;
  const { words } = lab.view;
  let banner = words?.banner;
  if (banner?.tone === "bad" && isBeforeFirstTry) banner = { text: `Your task: ${banner.text}`, tone: "question" };
  else if (banner && isOutdated) banner = outdatedMessage(banner);
  // The banner is shown here and not by the player, so that it can lead into the editor.
  const view = { ...lab.view, words: words && { ...words, banner: undefined } };
  return (
    <div class="result">
      <div class="verdict" role="status">
        {banner && <Banner message={banner} editor={editor} />}
        {hasPassed && !isOutdated && lesson !== undefined && isALesson(lesson) && <NextLesson after={lesson} />}
      </div>
      <Watch view={view} isCompact />
    </div>
  );
}

function NextLesson({ after }: { after: string }): JSX.Element | undefined {
  const lesson = lessonId(withoutLanguage(after));
  // A teacher's own exercises have no order.
  if (typeof lesson === "string") return undefined;
  const language = languageOf(after);
  const next = inLanguage(String(lesson + 1), language);
  const title = CONTENTS.get(next);
  return (
    <p class="next-lesson good">
      {title === undefined ? (
        <Link to={`#lesson=${inLanguage(FIRST_PAGE, language)}`}>
          That was the last lesson. Make a sketch of your own
        </Link>
      ) : (
        <Link to={`#lesson=${next}`}>Go on to {title}</Link>
      )}
    </p>
  );
}

/** On a phone, the result of Run is a screen away from the editor. */
export function revealAfterRun(selector: string): void {
  requestAnimationFrame(() => {
    document.querySelector(selector)?.scrollIntoView({ block: "nearest" });
    // After a click, Space should pause the turtle.
    if (document.activeElement === document.body)
      document.querySelector<HTMLElement>(".lab")?.focus({ preventScroll: true });
  });
}
