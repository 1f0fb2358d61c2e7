// A question for the class, as the server describes it.

import { useEffect, useState } from "preact/hooks";
import type { QuestionSheet, SheetCell } from "../../engine.ts";
import type { ApiClient } from "../server.ts";

/** This is all that a student's device gets before the answer is shown. The picture is a `data:` address. */
export type Sheet = QuestionSheet & { id: string; picture: string };

export type Stage = "voting" | "tally" | "answer" | "closed";

/** An answer is the numbers of some cells, or the index of one option. */
export interface QuestionStatus {
  id: string;
  round: number;
  stage: Stage;
  solution: { answer: number[]; why: string } | null;
}

export interface StudentsQuestion extends QuestionStatus {
  vote: number[] | null;
}

export interface TeachersQuestion extends QuestionStatus {
  answered: number;
  expected: number;
  /** For each round that has ended, this says how many students chose each cell or option. */
  tallies: Record<number, number | undefined>[];
  right: number | null;
}

export type Choice = Pick<SheetCell, "number" | "name">;

const RETRY_MILLISECONDS = 1000;

/** Returns the options, or else the cells that can be chosen, each of them once. */
export function choicesOf({ options, cells }: Sheet): Choice[] {
  if (options.length > 0) return options.map((name, number) => ({ number, name }));
  return [...new Map(cells.map((cell) => [cell.number, cell])).values()];
}

/** Fetches the sheet of the question with this id. `route` is the route for sheets, without the id. */
export function useSheet(api: ApiClient, route: string, id: string | undefined): Sheet | undefined {
  const [sheet, setSheet] = useState<Sheet>();
  useEffect(() => {
    const wanted = new AbortController();
    function fetchSheet(): void {
      if (id === undefined || wanted.signal.aborted) return;
      api.get<Sheet>(`${route}/${id}`).then(
        (fetched) => wanted.signal.aborted || setSheet(fetched),
        () => setTimeout(fetchSheet, RETRY_MILLISECONDS),
      );
    }
    fetchSheet();
    return () => wanted.abort();
  }, [id]);
  return sheet?.id === id ? sheet : undefined;
}
