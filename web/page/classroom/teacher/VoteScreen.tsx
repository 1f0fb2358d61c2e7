// The vote on the projector: how many have answered, then the tally, and then the answer. It shows no names.

import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { messageText } from "../../components/controls.tsx";
import { type Choice, type Sheet, type Stage, type TeachersQuestion, choicesOf } from "../vote/question.ts";
import { type Badge, QuestionPicture } from "../vote/QuestionPicture.tsx";
import { QuestionScreen } from "../vote/QuestionScreen.tsx";

/** The maze has a badge on every cell that got a vote, and the chart has only the leading ones. */
const MAX_BARS = 5;
/** A presenter's clicker sends one of the first two. */
const NEXT_KEYS = ["PageDown", "ArrowRight", " ", "Enter"];

interface Props {
  sheet: Sheet;
  question: TeachersQuestion;
  error: string | undefined;
  /** The player behind this screen still stands at the question. */
  canPlay: boolean;
  goTo: (round: number, stage: Stage) => Promise<void>;
  onHide: () => void;
}

export function VoteScreen({ sheet, question, error, canPlay, goTo, onHide }: Props): JSX.Element {
  const { round, stage, answered, expected, tallies, solution, right } = question;
  const choices = useMemo(() => choicesOf(sheet), [sheet]);
  const isBusy = useRef(false);

  function press(nextRound: number, nextStage: Stage): void {
    if (isBusy.current) return;
    isBusy.current = true;
    void goTo(nextRound, nextStage).finally(() => (isBusy.current = false));
  }

  const steps: Record<Stage, [label: string, next: Stage]> = {
    voting: ["Show the votes", "tally"],
    tally: ["Show the answer", "answer"],
    answer: [canPlay ? "Play the step" : "Done", "closed"],
    closed: ["Done", "closed"],
  };
  const [label, nextStage] = steps[stage];

  function onKeyDown(event: KeyboardEvent): void {
    const pressesAButton = (event.key === " " || event.key === "Enter") && event.target instanceof HTMLButtonElement;
    if (!NEXT_KEYS.includes(event.key) || pressesAButton) return;
    event.preventDefault();
    if (!event.repeat) press(round, nextStage);
  }

  const picture = <QuestionPicture sheet={sheet} badges={badgesOf(question)} />;
  return (
    <QuestionScreen
      sheet={sheet}
      round={round}
      className="vote"
      picture={picture}
      hideLabel="Hide"
      onHide={onHide}
      onKeyDown={onKeyDown}
    >
      <div class="results">
        <p class={stage === "voting" ? "turnout large" : "turnout"} role="status">
          {right === null ? (
            <>
              <b>{`${answered} of ${expected}`}</b> {answered === 1 ? "has" : "have"} answered
            </>
          ) : (
            <>
              <b>{`${right} of ${answered}`}</b> {right === 1 ? "was" : "were"} right
            </>
          )}
        </p>
        {stage === "voting" && <progress aria-hidden="true" value={answered} max={Math.max(expected, 1)} />}
        {stage === "voting" && sheet.options.length > 0 && <p class="options">{sheet.options.join("  ·  ")}</p>}
        {stage !== "voting" && tallies.length > 0 && <Chart sheet={sheet} choices={choices} question={question} />}
        {solution && <p class="banner good">{messageText({ text: solution.why, tone: "plain" })}</p>}
      </div>
      <div class="response">
        <div role="alert">{error && <p class="banner bad">{error}</p>}</div>
        <div class="buttons">
          <button aria-disabled={stage === "answer"} onClick={() => stage !== "answer" && press(round, "closed")}>
            Cancel
          </button>
          <button aria-disabled={stage !== "tally"} onClick={() => stage === "tally" && press(round + 1, "voting")}>
            Ask again
          </button>
          <button class="chief" onClick={() => press(round, nextStage)}>
            {label}
          </button>
        </div>
      </div>
    </QuestionScreen>
  );
}

/** While the students vote, they must not see how the others have voted, in this round or in the last. */
function badgesOf({ stage, tallies, solution }: TeachersQuestion): Map<number, Badge> {
  const badges = new Map<number, Badge>();
  const tally = stage === "voting" ? {} : (tallies.at(-1) ?? {});
  for (const [cell, votes] of Object.entries(tally)) badges.set(Number(cell), { label: String(votes), tone: "chosen" });
  for (const cell of solution?.answer ?? []) badges.set(cell, { label: String(tally[cell] ?? "✓"), tone: "right" });
  return badges;
}

interface ChartProps {
  sheet: Sheet;
  choices: Choice[];
  question: TeachersQuestion;
}

function Chart({ sheet, choices, question: { tallies, answered, solution } }: ChartProps): JSX.Element {
  const votesFor = ({ number }: Choice): number => tallies.at(-1)?.[number] ?? 0;
  const earlier = tallies.at(-2);
  let bars = choices;
  if (sheet.cells.length > 0 && choices.length > MAX_BARS) {
    bars = choices.filter((choice) => votesFor(choice) > 0 || earlier?.[choice.number]);
    bars = bars.sort((a, b) => votesFor(b) - votesFor(a)).slice(0, MAX_BARS);
  }
  return (
    <ul class="tally" aria-label="The votes">
      {bars.map((choice) => {
        const isRight = solution?.answer.includes(choice.number) ?? false;
        return (
          <li
            class={isRight ? "right" : ""}
            style={{ "--share": `${(100 * votesFor(choice)) / Math.max(answered, 1)}%` }}
          >
            <span>{isRight ? `✓ ${choice.name}` : choice.name}</span>
            {earlier && <small>before: {earlier[choice.number] ?? 0}</small>}
            <b>{votesFor(choice)}</b>
          </li>
        );
      })}
    </ul>
  );
}
