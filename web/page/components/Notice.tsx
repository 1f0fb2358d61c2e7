// The bar that shows a message, or the progress of some work.

import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { type Button, type Message, type NoticeBar, savingMessage } from "../engine.ts";
import type { App } from "../app.ts";
import { ActionButton, messageText, useApp } from "./controls.tsx";

/** A message with a good tone closes by itself after this time. */
const AUTO_CLOSE_MILLISECONDS = 6000;

interface Content {
  message: Message;
  progress?: number;
  offers?: Button[];
  closeLabel: string;
  close: () => void;
}

export function Notice({ notice }: { notice: NoticeBar | undefined }): JSX.Element {
  const app = useApp();
  const content = notice ? contentFromLab(app, notice) : contentFromPage(app);
  useEffect(() => {
    if (content?.message.tone !== "good") return;
    const timer = setTimeout(content.close, AUTO_CLOSE_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [content?.message.text]);
  return (
    <div role="status">
      {content && (
        <div class={`notice ${content.message.tone}`}>
          <p>{messageText(content.message)}</p>
          {content.progress === 0 && <progress aria-hidden="true" />}
          {content.progress ? <progress aria-hidden="true" value={content.progress} /> : undefined}
          <button onClick={content.close}>{content.closeLabel}</button>
          {content.offers?.map((offer) => (
            <ActionButton key={offer.id} button={offer} />
          ))}
        </div>
      )}
    </div>
  );
}

function contentFromLab(app: App, { message, progress, offers, close }: NoticeBar): Content {
  return { message, progress, offers, closeLabel: close.label, close: () => app.send({ press: close.id }) };
}

/** A file may still be in the making when the user has gone to a page that has no lab. */
function contentFromPage(app: App): Content | undefined {
  const { files, message } = app;
  if (files.progress !== undefined) {
    return {
      message: { text: savingMessage(files.progress.secondsLeft, files.progress.warnings), tone: "plain" },
      progress: files.progress.fraction,
      closeLabel: "Cancel",
      close: () => files.cancelSaving(),
    };
  }
  return message && { message, closeLabel: "OK", close: () => app.showMessage(undefined) };
}
