// The teacher's question on a student's device. The student chooses, sends the answer once, and later sees the solution.

import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { messageText } from "../../components/controls.tsx";
import { isTouchDevice } from "../../display.ts";
import type { Message } from "../../engine.ts";
import { type Choice, type Sheet, type StudentsQuestion, choicesOf } from "../vote/question.ts";
import { type Badge, QuestionPicture } from "../vote/QuestionPicture.tsx";
import { QuestionScreen } from "../vote/QuestionScreen.tsx";

/** If a question is about only a few circled cells, each of them gets a button too. */
const MAX_CELL_BUTTONS = 4;

interface Props {
  sheet: Sheet;
  question: StudentsQuestion;
  /** This throws if the server has not taken the answer. */
  onSend: (answer: number[]) => Promise<void>;
  onHide: () => void;
}

export function Ballot({ sheet, question, onSend, onHide }: Props): JSX.Element {
  const { round, stage, vote, solution } = question;
  // What the student has chosen, and an error in sending it, belong to one round.
  const [draft, setDraft] = useState<{ round: number; chosen: number[]; error?: string }>();
  const [isSending, setIsSending] = useState(false);
  const choices = useMemo(() => choicesOf(sheet), [sheet]);
  const isOpen = stage === "voting" && vote === null;
  const { chosen = [], error } = isOpen && draft?.round === round ? draft : { chosen: vote ?? [] };
  const isAboutCells = sheet.cells.length > 0;

  function choose(number: number): void {
    if (!isOpen || isSending) return;
    const others = sheet.takesSeveral ? chosen.filter((other) => other !== number) : [];
    const isTakenBack = sheet.takesSeveral && chosen.includes(number);
    setDraft({ round, chosen: isTakenBack ? others : [...others, number] });
  }

  function send(): void {
    if (!isOpen || isSending || chosen.length === 0) return;
    setIsSending(true);
    onSend(chosen)
      .catch(({ message }: Error) => setDraft({ round, chosen, error: message }))
      .finally(() => setIsSending(false));
  }

  const badges = new Map<number, Badge>();
  for (const number of chosen)
    badges.set(number, solution ? { label: "✗", tone: "wrong" } : { label: "?", tone: "chosen" });
  for (const number of solution?.answer ?? []) badges.set(number, { label: "✓", tone: "right" });

  const status: Message = error
    ? { text: `Your answer was not sent. ${error}`, tone: "bad" }
    : statusOf(sheet, question);
  const picture = (
    <QuestionPicture sheet={sheet} badges={badges} onChoose={isAboutCells && isOpen ? choose : undefined} />
  );
  return (
    <QuestionScreen
      sheet={sheet}
      round={round}
      className="ballot"
      picture={picture}
      hideLabel="Back to my work"
      onHide={onHide}
    >
      <div class="response">
        {(!isAboutCells || choices.length <= MAX_CELL_BUTTONS) && (
          <div class="choices" role="group" aria-label="Your answer">
            {choices.map((choice) => (
              <ChoiceButton choice={choice} badge={badges.get(choice.number)} isOpen={isOpen} onChoose={choose} />
            ))}
          </div>
        )}
        <p class={`banner ${status.tone}`} role="status">
          {messageText(status)}
        </p>
        <button class="chief" aria-disabled={!isOpen || isSending || chosen.length === 0} onClick={send}>
          {vote === null ? "Send my answer" : "Sent"}
        </button>
      </div>
    </QuestionScreen>
  );
}

interface ChoiceProps {
  choice: Choice;
  badge: Badge | undefined;
  isOpen: boolean;
  onChoose: (number: number) => void;
}

function ChoiceButton({ choice, badge, isOpen, onChoose }: ChoiceProps): JSX.Element {
  const isJudged = badge !== undefined && badge.tone !== "chosen";
  return (
    <button
      class={isJudged ? { right: "good", wrong: "bad", chosen: "" }[badge.tone] : ""}
      aria-pressed={badge?.tone === "chosen"}
      aria-disabled={!isOpen}
      onClick={() => onChoose(choice.number)}
    >
      {isJudged ? `${badge.label} ${choice.name}` : choice.name}
    </button>
  );
}

function statusOf(sheet: Sheet, { round, stage, vote, solution }: StudentsQuestion): Message {
  if (solution) {
    if (vote === null) return { text: `You gave no answer. ${solution.why}`, tone: "plain" };
    // The server sorts both lists.
    const isRight = vote.join() === solution.answer.join();
    return isRight
      ? { text: `You were right. ${solution.why}`, tone: "good" }
      : { text: `Not this time. ${solution.why}`, tone: "bad" };
  }
  if (stage === "tally" && vote === null) {
    return { text: "The voting has ended, and your teacher has no answer from you in this round.", tone: "plain" };
  }
  if (stage === "tally") return { text: "The voting has ended. Look at the projector.", tone: "plain" };
  if (vote !== null) return { text: "Your teacher has your answer. Wait for the others.", tone: "plain" };
  const again = round > 1 ? "Answer again. You may change your mind. " : "";
  return { text: again + howToAnswer(sheet), tone: "question" };
}

function howToAnswer({ cells, takesSeveral }: Sheet): string {
  const tap = isTouchDevice() ? "Tap" : "Click";
  if (cells.length === 0) return "Choose one answer, and send it.";
  return takesSeveral
    ? `${tap} all those cells in the maze, and send your answer.`
    : `${tap} the cell in the maze, and send your answer.`;
}
