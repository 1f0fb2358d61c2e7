// Keeps a student's page in step with the teacher: it shows the teacher's question, and follows them to a lesson.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { App } from "../../app.ts";
import { useApp } from "../../components/controls.tsx";
import { type Language, languageOf } from "../../learn/language.ts";
import type { LessonId } from "../../learn/lesson.ts";
import { isInTheCourse, lessonTitle, taskPageName } from "../pages.ts";
import { NEWS_INTERVAL_MILLISECONDS, usePolling } from "../polling.ts";
import { type StudentsQuestion, useSheet } from "../vote/question.ts";
import { Ballot } from "./Ballot.tsx";
import type { Session } from "./session.ts";

export interface News {
  question: StudentsQuestion | null;
  destination: { id: string; lesson: LessonId } | null;
}

export function FromTheTeacher({ session }: { session: Session }): JSX.Element | undefined {
  const app = useApp();
  const { api, languages } = session;
  const { value: news, refresh } = usePolling<News>(api, "news", NEWS_INTERVAL_MILLISECONDS);
  const { question, destination } = news ?? {};
  const sheet = useSheet(api, "question", question?.id);
  const [hiddenAt, setHiddenAt] = useState<string>();

  useEffect(() => {
    if (destination && languages && session.follow(destination.id))
      goToLesson(app, session, destination.lesson, languages);
  }, [destination?.id, languages === undefined]);

  if (!question || !sheet) return undefined;

  // A question that the student has put aside comes back for a new round, and for its solution.
  const moment = `${question.id} ${question.round} ${question.stage === "answer"}`;
  if (hiddenAt === moment) {
    return (
      <button class="chief" onClick={() => setHiddenAt(undefined)}>
        Question
      </button>
    );
  }
  const send = (answer: number[]): Promise<void> =>
    api.send<void>("POST", `question/${question.id}`, { round: question.round, answer }).finally(refresh);
  return (
    <Ballot key={question.id} sheet={sheet} question={question} onSend={send} onHide={() => setHiddenAt(moment)} />
  );
}

/** The student stays in their own language if they can. Their text is in its draft, which goes on saving it. */
function goToLesson(app: App, session: Session, lesson: LessonId, offered: Language[]): void {
  const own = languageOf(app.lesson ?? session.progress.lastLesson() ?? "");
  const languages = offered.includes(own) ? [own, ...offered] : offered;
  const task = languages.map((language) => ({ lesson, language })).find(isInTheCourse);
  if (!task) {
    const text = `Your teacher has sent the class to ${lessonTitle(lesson)}, which this page does not have. Reload the page, and look under Lessons.`;
    app.showMessage({ text, tone: "plain" });
  } else if (app.lesson !== taskPageName(task)) {
    const text = `Your teacher has sent the class to ${lessonTitle(lesson)}. What you wrote before is kept.`;
    app.go(`#lesson=${taskPageName(task)}`, { text, tone: "good" });
  }
}
