import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { NoticeView } from "../engine.ts";
import { Press, spoken, useShell } from "./controls.tsx";

const GOOD_NEWS_MILLISECONDS = 6000;

/** A message, or work that is under way. Good news goes away by itself. */
export function Notice({ notice }: { notice: NoticeView | undefined }): JSX.Element {
  const shell = useShell();
  const closing = notice?.message.tone === "good" ? notice.close.id : undefined;
  useEffect(() => {
    const timer = closing && setTimeout(() => shell.send({ press: closing }), GOOD_NEWS_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [shell, closing, notice?.message.text]);
  return (
    <div role="status">
      {notice && (
        <div class={`notice ${notice.message.tone}`}>
          <p>{spoken(notice.message)}</p>
          {notice.progress !== undefined &&
            (notice.progress > 0 ? (
              <progress aria-hidden="true" value={notice.progress} />
            ) : (
              <progress key="unknown" aria-hidden="true" />
            ))}
          <Press button={notice.close} />
        </div>
      )}
    </div>
  );
}
