// The column beside the board's table: what needs the teacher now, the removed students, and the legend.

import type { JSX } from "preact";
import { Link } from "../../components/controls.tsx";
import { count, taskTitle } from "../pages.ts";
import { type Board, lessonsIn, tasksOf, workAddress } from "./board.ts";
import { Legend } from "./ProgressTable.tsx";

const MAX_FILES_LISTED = 5;

interface Props {
  board: Board;
  markingStatus: string | undefined;
  onBringBack: (id: string) => void;
}

export function Sidebar({ board, markingStatus, onBringBack }: Props): JSX.Element {
  return (
    <aside tabIndex={0} aria-label="About the class">
      <div role="status">{markingStatus && <p class="banner question">{markingStatus}</p>}</div>
      <NotChecked board={board} />
      <Stuck board={board} />
      <Faults board={board} />
      {board.removed.length > 0 && (
        <section class="removed" aria-label="Removed students">
          <h2>Removed from the class</h2>
          <p class="buttons">
            {board.removed.map(({ id, name }) => (
              <button key={id} onClick={() => onBringBack(id)}>
                <span>
                  Bring back <bdi>{name}</bdi>
                </span>
              </button>
            ))}
          </p>
        </section>
      )}
      <Legend board={board} />
    </aside>
  );
}

/** Lists the files that Mark could not check, grouped by the cause. */
function NotChecked({ board }: { board: Board }): JSX.Element | undefined {
  const filesByCause = new Map<string, string[]>();
  for (const student of board.students) {
    for (const task of tasksOf(student)) {
      const cause = lessonsIn(student, task.language).get(task.lesson)?.notChecked;
      if (!cause) continue;
      const files = filesByCause.get(cause) ?? [];
      files.push(`${student.name}, ${taskTitle(task)}`);
      filesByCause.set(cause, files);
    }
  }
  if (filesByCause.size === 0) return undefined;
  return (
    <section class="banner question not-checked" aria-label="Not checked">
      <h2>These files were not checked. No pass has been taken away.</h2>
      {[...filesByCause].map(([cause, files]) => (
        <p>
          <b>{files.slice(0, MAX_FILES_LISTED).join("; ")}</b>
          {files.length > MAX_FILES_LISTED && ` and ${files.length - MAX_FILES_LISTED} more`}: {cause}
        </p>
      ))}
    </section>
  );
}

function Stuck({ board }: { board: Board }): JSX.Element {
  const stuck = board.students.filter(({ stuckMinutes }) => stuckMinutes !== null);
  return (
    <>
      <h2>Stuck on one message</h2>
      {stuck.length === 0 && <p class="quiet">Nobody.</p>}
      <ul>
        {stuck.map(({ id, name, current, language, stuckMinutes }) => (
          <li>
            <Link to={workAddress(id, { lesson: current!, language: language! })}>
              <bdi>{name}</bdi>
            </Link>
            , for {stuckMinutes} minutes
          </li>
        ))}
      </ul>
    </>
  );
}

function Faults({ board: { faults } }: { board: Board }): JSX.Element {
  return (
    <>
      <h2>Commonest faults now</h2>
      {faults.length === 0 && <p class="quiet">None at the moment.</p>}
      <ul class="faults">
        {faults.map(({ message, students: ids, ...task }) => (
          <li>
            <Link to={workAddress(ids[0]!, task)}>
              <b>{count(ids.length, "student")}</b> in {taskTitle(task)}
            </Link>
            <p>{message}</p>
          </li>
        ))}
      </ul>
    </>
  );
}
