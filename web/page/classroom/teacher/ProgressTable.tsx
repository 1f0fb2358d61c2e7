// The table on the board, with one row for each student and one column for each lesson.

import type { JSX } from "preact";
import { useApp } from "../../components/controls.tsx";
import { LANGUAGES, type Language } from "../../learn/language.ts";
import { SKETCH, type LessonId } from "../../learn/lesson.ts";
import { type Task, count, lessonHeading, taskTitle } from "../pages.ts";
import { type Board, type StudentRow, currentProgress, languagesOn, lessonsIn, workAddress } from "./board.ts";
import { STATES, cellState, isAPass, verdictBehind } from "./cell-state.ts";

interface Props {
  board: Board;
  /** These are the board's students, in the order that the teacher has chosen. */
  students: StudentRow[];
  onNameClick: (student: StudentRow) => void;
  onMessageClick: (student: StudentRow) => void;
}

export function ProgressTable({ board, students, onNameClick, onMessageClick }: Props): JSX.Element {
  const columns = [...board.lessons, SKETCH];
  const languages = languagesOn(board);
  const isBegun = (lesson: LessonId): boolean =>
    students.some((student) => languages.some((language) => lessonsIn(student, language).has(lesson)));
  const hereCount = students.filter(({ isHere }) => isHere).length;
  const sum = (numberOf: (student: StudentRow) => number): number =>
    students.reduce((total, student) => total + numberOf(student), 0);
  const scoreText = (right: number, answered: number): string => (answered > 0 ? `${right}/${answered}` : "");
  return (
    <div
      class={`register table ${languages.length > 1 ? "two-languages" : ""}`}
      style={{ "--students": students.length }}
    >
      <table>
        <thead>
          <tr>
            <th scope="col">{`${count(students.length, "student")}, ${hereCount} here`}</th>
            {columns.map((lesson) => (
              <th scope="col" class={isBegun(lesson) ? "" : "unused"} title={lessonHeading(lesson)}>
                <span>{lesson === SKETCH ? "Sketch" : lesson}</span>
              </th>
            ))}
            <th scope="col" class="total">
              Passed
            </th>
            <th scope="col" class="total">
              Runs
            </th>
            <th scope="col" class="total">
              Hints
            </th>
            <th scope="col" class="total" title="The right answers, and the questions answered">
              Votes
            </th>
            <th scope="col">Last message</th>
          </tr>
        </thead>
        <tbody>
          {students.map((student) => (
            <tr key={student.id} class={student.stuckMinutes !== null ? "stuck" : ""}>
              <th scope="row">
                <div class="student">
                  <Presence isHere={student.isHere} />
                  <button title={student.name} onClick={() => onNameClick(student)}>
                    <bdi>{student.name}</bdi>
                  </button>
                </div>
              </th>
              {columns.map((lesson) => (
                <Cell student={student} lesson={lesson} languages={languages} />
              ))}
              <td class="total">{student.totals.passed}</td>
              <td class="total">{student.totals.runs}</td>
              <td class="total">{student.totals.hints}</td>
              <td class="total">{scoreText(student.score.right, student.score.answered)}</td>
              <LastMessage student={student} onClick={() => onMessageClick(student)} />
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">Total passed</th>
            {columns.map((lesson) => (
              <td>{lesson !== SKETCH && sum((student) => Number(hasPassed(student, lesson)))}</td>
            ))}
            <td class="total">{sum(({ totals }) => totals.passed)}</td>
            <td class="total">{sum(({ totals }) => totals.runs)}</td>
            <td class="total">{sum(({ totals }) => totals.hints)}</td>
            <td class="total">
              {scoreText(
                sum(({ score }) => score.right),
                sum(({ score }) => score.answered),
              )}
            </td>
            <td />
          </tr>
        </tfoot>
      </table>
    </div>
  );
}

function hasPassed(student: StudentRow, lesson: LessonId): boolean {
  return LANGUAGES.some((language) => {
    const progress = lessonsIn(student, language).get(lesson);
    return progress !== undefined && isAPass(cellState(progress, lesson));
  });
}

function Presence({ isHere }: { isHere: boolean }): JSX.Element {
  const label = isHere ? "here" : "not here";
  return <span class={`presence ${isHere ? "here" : ""}`} role="img" aria-label={label} title={label} />;
}

/** With two languages, Rust has the left half of the cell and Python the right. */
function Cell({
  student,
  lesson,
  languages,
}: {
  student: StudentRow;
  lesson: LessonId;
  languages: Language[];
}): JSX.Element {
  if (!languages.some((language) => lessonsIn(student, language).has(lesson))) return <td aria-label="not begun" />;
  return (
    <td>
      <div class="tasks">
        {languages.map((language) => (
          <TaskButton student={student} task={{ lesson, language }} />
        ))}
      </div>
    </td>
  );
}

function TaskButton({ student, task }: { student: StudentRow; task: Task }): JSX.Element {
  const app = useApp();
  const { lesson, language } = task;
  const progress = lessonsIn(student, language).get(lesson);
  if (!progress) return <span />;
  const state = cellState(progress, lesson);
  return (
    <button
      class={`${state} ${language}`}
      title={verdictBehind(progress, state)?.message}
      aria-label={`${taskTitle(task)}: ${STATES[state].label}`}
      aria-current={lesson === student.current && language === student.language ? "true" : undefined}
      onClick={() => app.go(workAddress(student.id, task, isAPass(state)))}
    >
      {STATES[state].symbol}
    </button>
  );
}

function LastMessage({ student, onClick }: { student: StudentRow; onClick: () => void }): JSX.Element {
  const { stuckMinutes, current } = student;
  const message = currentProgress(student)?.last?.message;
  return (
    <td class="message">
      {current !== null && (
        <button title={message} onClick={onClick}>
          {stuckMinutes !== null && <b>Stuck {stuckMinutes} min: </b>}
          {message || <span class="quiet">No verdict yet.</span>}
        </button>
      )}
    </td>
  );
}

export function Legend({ board }: { board: Board }): JSX.Element {
  const languages = languagesOn(board);
  return (
    <ul class={`legend quiet ${languages.length > 1 ? "two-languages" : ""}`} aria-label="Legend">
      {Object.entries(STATES).map(([state, { symbol, label }]) => (
        <li>
          <i class={state}>{symbol}</i> {label}
        </li>
      ))}
      {languages.length > 1 && (
        <li>
          <i class="trying" /> Rust <i class="trying python" /> Python
        </li>
      )}
      <li>
        <i>
          <span class="presence here" />
        </i>{" "}
        has the page open
      </li>
      <li>Click a cell, a name or a message.</li>
    </ul>
  );
}
