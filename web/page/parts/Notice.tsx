import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { type Message, type NoticeBar, wordsOfSaving } from "../engine.ts";
import type { Shell } from "../shell.ts";
import { Press, spoken, useShell } from "./controls.tsx";

const GOOD_NEWS_MILLISECONDS = 6000;

interface Shown {
  message: Message;
  progress: number | undefined;
  label: string;
  close: () => void;
}

/** A message, or work that is under way. Good news goes away by itself. */
export function Notice({ notice }: { notice: NoticeBar | undefined }): JSX.Element {
  const shell = useShell();
  const shown = notice
    ? { ...notice, label: notice.close.label, close: () => void shell.send({ press: notice.close.id }) }
    : withNoLab(shell);
  useEffect(() => {
    const timer = shown?.message.tone === "good" ? setTimeout(shown.close, GOOD_NEWS_MILLISECONDS) : undefined;
    return () => clearTimeout(timer);
  }, [shown?.message.text]);
  return (
    <div role="status">
      {shown && (
        <div class={`notice ${shown.message.tone}`}>
          <p>{spoken(shown.message)}</p>
          {shown.progress === 0 && <progress aria-hidden="true" />}
          {shown.progress ? <progress aria-hidden="true" value={shown.progress} /> : undefined}
          <button onClick={shown.close}>{shown.label}</button>
          {notice?.offers.map((offer) => (
            <Press key={offer.id} button={offer} />
          ))}
        </div>
      )}
    </div>
  );
}

/** A file goes on being made on a page that has no session to tell of it. */
function withNoLab(shell: Shell): Shown | undefined {
  const { files, message } = shell;
  if (files.progress !== undefined) {
    return {
      message: { text: wordsOfSaving(files.progress.secondsLeft, files.progress.warnings), tone: "plain" },
      progress: files.progress.fraction,
      label: "Cancel",
      close: () => files.cancel(),
    };
  }
  return message && { message, progress: undefined, label: "OK", close: () => shell.showMessage(undefined) };
}
