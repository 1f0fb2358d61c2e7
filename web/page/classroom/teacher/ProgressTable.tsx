// The table on the board, with a column for each lesson. A student has a row for each language that they use.

import type { JSX } from "preact";
import { LANGUAGES, LANGUAGE_LABELS, type Language } from "../../learn/language.ts";
import { CONTENTS, SKETCH } from "../../learn/lesson.ts";
import { useApp } from "../../components/controls.tsx";
import { type Task, taskTitle } from "../pages.ts";
import { type Progress, type StudentRow, lessonsIn, workAddress } from "./board.ts";

const NUMBERED_LESSONS = [...CONTENTS.keys()].map(Number).filter(Number.isInteger);
const LESSONS = [...NUMBERED_LESSONS, SKETCH];

const STATES = {
  passed: { symbol: "✓", label: "passed, says the student's browser" },
  trying: { symbol: "…", label: "trying" },
  confirmed: { symbol: "✓✓", label: "marked: passed" },
  failed: { symbol: "✗", label: "marked: not yet" },
};

/** A pass that Mark has found stays. A failure that Mark has found is shown only until the file changes. */
function cellState({ hasPassed, mark, isChangedSinceMark }: Progress, lesson: number): keyof typeof STATES {
  if (mark?.passed) return "confirmed";
  if (mark && !isChangedSinceMark) return "failed";
  return hasPassed && lesson !== SKETCH ? "passed" : "trying";
}

interface Props {
  students: StudentRow[];
  /** The languages that the class offers now. Earlier work in another is shown too. */
  languages: Language[];
  onNameClick: (student: StudentRow) => void;
}

export function ProgressTable({ students, languages, onNameClick }: Props): JSX.Element {
  const rows = students.flatMap((student) => {
    const begun = LANGUAGES.filter((language) => Object.keys(lessonsIn(student, language)).length > 0);
    return (begun.length > 0 ? begun : languages.slice(0, 1)).map((language) => ({ student, language }));
  });
  const isMixed = new Set([...languages, ...rows.map(({ language }) => language)]).size > 1;
  return (
    <div class="register">
      <table>
        <thead>
          <tr>
            <th scope="col">{students.length === 1 ? "1 student" : `${students.length} students`}</th>
            {isMixed && <th scope="col">Language</th>}
            {LESSONS.map((lesson) => (
              <th scope="col" title={CONTENTS.get(String(lesson))}>
                {lesson === SKETCH ? "Sketch" : lesson}
              </th>
            ))}
            <th scope="col">Last message</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ student, language }) => (
            <tr
              key={student.id + language}
              class={student.stuckMinutes !== null && student.language === language ? "stuck" : ""}
            >
              <th scope="row">
                <button title={student.name} onClick={() => onNameClick(student)}>
                  <bdi>{student.name}</bdi>
                </button>
              </th>
              {isMixed && <td class="language">{student.language && LANGUAGE_LABELS[language]}</td>}
              {LESSONS.map((lesson) => (
                <Cell student={student} task={{ lesson, language }} />
              ))}
              {student.language === language ? (
                <LastMessage student={student} language={language} />
              ) : (
                <td class="message" />
              )}
            </tr>
          ))}
        </tbody>
      </table>
      <p class="legend quiet">
        {Object.entries(STATES).map(([state, { symbol, label }]) => (
          <span>
            <i class={state}>{symbol}</i> {label}
          </span>
        ))}
        <span>An empty cell is not begun. Click a cell for the code, and a name for the password.</span>
      </p>
    </div>
  );
}

function Cell({ student, task }: { student: StudentRow; task: Task }): JSX.Element {
  const app = useApp();
  const { lesson, language } = task;
  const progress = lessonsIn(student, language)[lesson];
  if (!progress) return <td aria-label="not begun" />;
  const state = cellState(progress, lesson);
  const verdict = state === "confirmed" || state === "failed" ? progress.mark : progress.last;
  return (
    <td>
      <button
        class={state}
        title={verdict?.message}
        aria-label={`${taskTitle(task)}: ${STATES[state].label}`}
        aria-current={lesson === student.current && language === student.language ? "true" : undefined}
        onClick={() => app.go(workAddress(student.id, task))}
      >
        {STATES[state].symbol}
      </button>
    </td>
  );
}

function LastMessage({ student, language }: { student: StudentRow; language: Language }): JSX.Element {
  const { current, stuckMinutes } = student;
  const message = current === null ? undefined : lessonsIn(student, language)[current]?.last?.message;
  return (
    <td class="message" title={message}>
      {stuckMinutes !== null && <b>Stuck {stuckMinutes} min: </b>}
      {message}
    </td>
  );
}
