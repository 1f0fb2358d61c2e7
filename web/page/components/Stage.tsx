// The heading, the picture, and the sentence about the current step.

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { EditBar, View } from "../engine.ts";
import { ActionButton, Buttons, messageText, useApp } from "./controls.tsx";
import { Pager } from "./Pager.tsx";

export function Stage({ view }: { view: View }): JSX.Element {
  const { words, isWalking } = view;
  // Only a zoomed picture has buttons to zoom out.
  const isZoomed = view.zoom.length > 1;
  const { canvas } = useApp();
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    holder.current?.append(canvas.element);
    canvas.resize();
  }, [canvas]);
  const label = words ? "The turtle's picture" : "A page of the PDF";
  useLayoutEffect(() => canvas.element.setAttribute("aria-label", label), [canvas, label]);
  // On a phone the buttons that begin a walk, a quiz or editing lie a screen below the picture.
  const isActive = isWalking || words?.answers !== undefined || words?.editing !== undefined;
  useLayoutEffect(() => {
    if (isActive) holder.current?.closest(".stage")?.scrollIntoView({ block: "nearest" });
  }, [isActive, isWalking]);
  return (
    <section class="stage" aria-label="Picture">
      {words && <h2 class={`heading ${words.editing ? "steady" : ""}`}>{words.heading}</h2>}
      <div role="status">
        {words?.banner && <p class={`banner ${words.banner.tone}`}>{messageText(words.banner)}</p>}
      </div>
      {words?.editing && <EditTools bar={words.editing} />}
      <div class={`picture ${isWalking || words?.editing ? "walked" : ""} ${isZoomed ? "zoomed" : ""}`}>
        <div class="holder" ref={holder}>
          <span class="tag" aria-live="polite">
            {view.pointedAt}
          </span>
        </div>
        {!view.hasPicture && <p class="quiet">There is nothing to show yet.</p>}
        <Buttons buttons={view.zoom} className="zoom" />
      </div>
      {view.pager && <Pager pager={view.pager} />}
      {words && (
        <div class={`words ${words.sentence.tone}`}>
          <p class="sentence" aria-live={view.isPlaying ? "off" : "polite"} aria-atomic="true">
            {messageText(words.sentence)}
          </p>
          {words.answers && <Buttons buttons={words.answers} className="buttons answers" />}
          {words.answers && (
            <p class="for-keys">
              {view.wantsCells && "With no mouse: Shift and the arrows point, and Shift+Enter clicks."}
            </p>
          )}
          {isWalking && <p class="for-touch">Or swipe, or tap where a corridor or a stair leads.</p>}
        </div>
      )}
    </section>
  );
}

function EditTools({ bar: { tools, commands, hint } }: { bar: EditBar }): JSX.Element {
  return (
    <div class="editing">
      <Buttons buttons={tools} className="joined" label="Tool" />
      <div class="buttons">
        {commands.map(([button, isEnabled]) => (
          <ActionButton button={button} isDisabled={!isEnabled} />
        ))}
      </div>
      <p class="quiet">{hint}</p>
    </div>
  );
}
