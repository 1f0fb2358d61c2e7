// The picture, with the line that introduces it and the sentence about the current step.

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { ScreenText, View } from "../engine.ts";
import { Buttons, messageText, useApp } from "./controls.tsx";
import { FittedText } from "./FittedText.tsx";
import { Pager } from "./Pager.tsx";

export function Stage({ view }: { view: View }): JSX.Element {
  const { words, zoom, takesDrags } = view;
  const mode = view.controlBar?.mode;
  const { canvas, layout } = useApp();
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => canvas.moveInto(holder.current as HTMLElement), [canvas]);
  const label = words ? "The turtle's picture" : "A page of the PDF";
  useLayoutEffect(() => canvas.element.setAttribute("aria-label", label), [canvas, label]);
  // On a phone, a mode needs the whole screen for the picture and its buttons.
  useLayoutEffect(() => {
    if (mode && layout.isStacked) holder.current?.closest(".lab")?.scrollIntoView({ block: "start" });
  }, [mode]);
  return (
    <section class="stage" aria-label="Picture">
      {words && <h2 class="for-screen-readers">{words.description}</h2>}
      {words?.introduction && <FittedText className="introduction" text={words.introduction} />}
      <div role="status">
        {words?.banner && <p class={`banner ${words.banner.tone}`}>{messageText(words.banner)}</p>}
      </div>
      <div class={`picture ${takesDrags || zoom.length > 0 ? "takes-drags" : ""}`}>
        <div class="holder" ref={holder}>
          <span class="tag" aria-live="polite">
            {view.pointedAt}
          </span>
        </div>
        {!view.hasPicture && <p class="quiet">{view.placeholder ?? "There is nothing to show yet."}</p>}
        <Buttons buttons={zoom} className="buttons zoom" />
      </div>
      {view.pager && <Pager pager={view.pager} />}
      {words && <Caption words={words} view={view} />}
    </section>
  );
}

function Caption({ words: { sentence, answers, howToAnswer }, view }: { words: ScreenText; view: View }): JSX.Element {
  return (
    <div class={`caption ${sentence.tone} ${answers ? "asks" : ""}`}>
      <FittedText className="sentence" text={messageText(sentence)} isLive={!view.isPlaying} />
      {answers && (
        <div class="answers">
          <Buttons buttons={answers} />
          {howToAnswer && (
            <p>
              {howToAnswer} <small class="for-keys">With no mouse, use Shift with the arrows and Enter.</small>
            </p>
          )}
        </div>
      )}
    </div>
  );
}
