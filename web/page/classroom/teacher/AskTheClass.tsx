// The button that asks the class, and the question that it opens. The server keeps that question, so a reload loses nothing.

import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { paintScene } from "../../../generated/page.js";
import { useApp } from "../../components/controls.tsx";
import type { AskedQuestion } from "../../engine.ts";
import type { Lab } from "../../lab.ts";
import { NEWS_INTERVAL_MILLISECONDS, usePolling } from "../polling.ts";
import type { ApiClient } from "../server.ts";
import { type Sheet, type Stage, type TeachersQuestion, useSheet } from "../vote/question.ts";
import { VoteScreen } from "./VoteScreen.tsx";

/** A whole class fetches the picture at once over the school's wireless network, so it must be small. */
const PICTURE_QUALITY = 0.7;

/** This goes into the bar of Predict. The engine answers with the question, which `OpenQuestion` then sends. */
export function AskTheClassButton(): JSX.Element {
  const app = useApp();
  const isAsking = app.lab?.view.isAsking ?? false;
  return (
    <button aria-disabled={!isAsking || undefined} onClick={() => isAsking && app.send("askClass")}>
      Ask the class
    </button>
  );
}

/** On the board, the question stays out of the way at first, because the projector may be another window. */
export function OpenQuestion({
  api,
  isOnTheBoard,
}: {
  api: ApiClient;
  isOnTheBoard: boolean;
}): JSX.Element | undefined {
  const app = useApp();
  const polled = usePolling<TeachersQuestion | null>(api, "teacher/question", NEWS_INTERVAL_MILLISECONDS);
  const { value: question, refresh } = polled;
  const sheet = useSheet(api, "teacher/question", question?.id);
  const [shown, setShown] = useState<{ id: string; isShown: boolean }>();
  const [error, setError] = useState<string>();
  const isSending = useRef(false);
  const player = usePlayerState(app.lab, sheet);

  async function ask({ scene, sheet: newSheet, answer, why }: AskedQuestion): Promise<void> {
    const picture = pictureOf(scene, newSheet.size);
    // Asking the same question once more would throw away the votes that it has.
    if (sheet?.picture === picture && sheet.text === newSheet.text) return setShown({ id: sheet.id, isShown: true });
    if (isSending.current) return;
    isSending.current = true;
    try {
      await api.send("POST", "teacher/question", { sheet: { ...newSheet, picture }, answer, why });
      setError(undefined);
      await refresh();
    } catch (thrown) {
      app.send({ notify: { text: `The class was not asked. ${(thrown as Error).message}`, tone: "bad" } });
    } finally {
      isSending.current = false;
    }
  }
  useLayoutEffect(() => {
    app.onAskClass = (asked) => void ask(asked);
  });

  async function goTo(round: number, stage: Stage): Promise<void> {
    try {
      await api.send("PUT", `teacher/question/${question?.id}`, { round, stage });
      setError(undefined);
    } catch (thrown) {
      return setError((thrown as Error).message);
    }
    await refresh();
    if (stage === "closed" && question?.stage === "answer" && player !== "elsewhere") app.send("playAskedStep");
  }

  // The teacher can hide the vote, and show the answer in the player. Nobody may vote after that.
  useEffect(() => {
    if (player !== "showsAnswer") return;
    if (question?.stage === "voting") void goTo(question.round, "tally");
    if (question?.stage === "tally") void goTo(question.round, "answer");
  }, [player, question?.stage]);

  if (!question || !sheet) return undefined;
  const { id } = question;
  if (!(shown?.id === id ? shown.isShown : !isOnTheBoard)) {
    return (
      <button class="chief" onClick={() => setShown({ id, isShown: true })}>
        Question
      </button>
    );
  }

  return (
    <VoteScreen
      key={id}
      sheet={sheet}
      question={question}
      error={polled.error ?? error}
      canPlay={player !== "elsewhere"}
      goTo={goTo}
      onHide={() => setShown({ id, isShown: false })}
    />
  );
}

/** Says whether the teacher's player still stands at the step that the class was asked about. */
function usePlayerState(lab: Lab | undefined, sheet: Sheet | undefined): "asks" | "showsAnswer" | "elsewhere" {
  const askedAt = useRef<{ sheet: Sheet; lab: Lab; step: number }>(undefined);
  if (!lab || !sheet) return "elsewhere";
  const { words, step, isAsking, showsAnswer } = lab.view;
  const hasSameText = isAsking && words?.sentence.text === sheet.text;
  if (hasSameText && askedAt.current?.sheet !== sheet) askedAt.current = { sheet, lab, step };
  const asked = askedAt.current;
  if (asked?.sheet !== sheet || asked.step !== step) return "elsewhere";
  if (hasSameText) return "asks";
  return asked.lab === lab && showsAnswer ? "showsAnswer" : "elsewhere";
}

function pictureOf(scene: Uint8Array, [width, height]: [number, number]): string {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  paintScene(scene, canvas.getContext("2d")!, width, height);
  // A browser that cannot write WebP gives a PNG, which is a few times larger.
  return canvas.toDataURL("image/webp", PICTURE_QUALITY);
}
