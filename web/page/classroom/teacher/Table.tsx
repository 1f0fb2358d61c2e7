// A row for each student, and a column for each lesson.

import type { JSX } from "preact";
import { CONTENTS } from "../../learn/lesson.ts";
import { useShell } from "../../parts/controls.tsx";
import { SKETCH, titleOf } from "../places.ts";
import type { Progress, Row } from "./board.ts";

const LESSONS = [...[...CONTENTS.keys()].map(Number).filter(Number.isInteger), SKETCH];

const STATES = {
  passed: { sign: "✓", words: "passed, says the student's browser" },
  trying: { sign: "…", words: "trying" },
  confirmed: { sign: "✓✓", words: "marked: passed" },
  failed: { sign: "✗", words: "marked: not yet" },
};

/** A marked pass stays. A marked failure holds until the file changes. */
function stateOf({ hasPassed, mark, isChangedSinceMark }: Progress, lesson: number): keyof typeof STATES {
  if (mark?.passed) return "confirmed";
  if (mark && !isChangedSinceMark) return "failed";
  return hasPassed && lesson !== SKETCH ? "passed" : "trying";
}

export function Table({ students, onName }: { students: Row[]; onName: (student: Row) => void }): JSX.Element {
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
                <button title={student.name} onClick={() => onName(student)}>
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
        {Object.entries(STATES).map(([state, { sign, words }]) => (
          <span>
            <i class={state}>{sign}</i> {words}
          </span>
        ))}
        <span>An empty cell is not begun. Click a cell for the code, and a name for the word.</span>
      </p>
    </div>
  );
}

function Cell({ student: { id, lessons, current }, lesson }: { student: Row; lesson: number }): JSX.Element {
  const [shell, progress] = [useShell(), lessons[lesson]];
  if (!progress) return <td aria-label="not begun" />;
  const state = stateOf(progress, lesson);
  const found = state === "confirmed" || state === "failed" ? progress.mark : progress.last;
  return (
    <td>
      <button
        class={state}
        title={found?.message}
        aria-label={`${titleOf(lesson)}: ${STATES[state].words}`}
        aria-current={lesson === current ? "true" : undefined}
        onClick={() => shell.go(`#work=${id}/${lesson}`)}
      >
        {STATES[state].sign}
      </button>
    </td>
  );
}

function LastMessage({ student: { lessons, current, stuckMinutes } }: { student: Row }): JSX.Element {
  const message = current === null ? undefined : lessons[current]?.last?.message;
  return (
    <td class="message" title={message}>
      {stuckMinutes !== null && <b>Stuck {stuckMinutes} min: </b>}
      {message}
    </td>
  );
}
