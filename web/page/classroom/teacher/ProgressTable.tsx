// The table on the board, with a row for each student and a column for each lesson.

import type { JSX } from "preact";
import { CONTENTS } from "../../learn/lesson.ts";
import { useApp } from "../../components/controls.tsx";
import { SKETCH, lessonTitle } from "../pages.ts";
import type { Progress, StudentRow } from "./board.ts";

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
  onNameClick: (student: StudentRow) => void;
}

export function ProgressTable({ students, onNameClick }: Props): JSX.Element {
  return (
    <div class="register">
      <table>
        <thead>
          <tr>
            <th scope="col">{students.length === 1 ? "1 student" : `${students.length} students`}</th>
            {LESSONS.map((lesson) => (
              <th scope="col" title={CONTENTS.get(String(lesson))}>
                {lesson === SKETCH ? "Sketch" : lesson}
              </th>
            ))}
            <th scope="col">Last message</th>
          </tr>
        </thead>
        <tbody>
          {students.map((student) => (
            <tr key={student.id} class={student.stuckMinutes === null ? "" : "stuck"}>
              <th scope="row">
                <button title={student.name} onClick={() => onNameClick(student)}>
                  <bdi>{student.name}</bdi>
                </button>
              </th>
              {LESSONS.map((lesson) => (
                <Cell student={student} lesson={lesson} />
              ))}
              <LastMessage student={student} />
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

function Cell({ student, lesson }: { student: StudentRow; lesson: number }): JSX.Element {
  const app = useApp();
  const progress = student.lessons[lesson];
  if (!progress) return <td aria-label="not begun" />;
  const state = cellState(progress, lesson);
  const verdict = state === "confirmed" || state === "failed" ? progress.mark : progress.last;
  return (
    <td>
      <button
        class={state}
        title={verdict?.message}
        aria-label={`${lessonTitle(lesson)}: ${STATES[state].label}`}
        aria-current={lesson === student.current ? "true" : undefined}
        onClick={() => app.go(`#work=${student.id}/${lesson}`)}
      >
        {STATES[state].symbol}
      </button>
    </td>
  );
}

function LastMessage({ student }: { student: StudentRow }): JSX.Element {
  const { lessons, current, stuckMinutes } = student;
  const message = current === null ? undefined : lessons[current]?.last?.message;
  return (
    <td class="message" title={message}>
      {stuckMinutes !== null && <b>Stuck {stuckMinutes} min: </b>}
      {message}
    </td>
  );
}
