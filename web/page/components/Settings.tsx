// The settings panel. Its last buttons stay in view while the fields scroll.

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Item, Message, SettingsPanel } from "../engine.ts";
import { Buttons } from "./controls.tsx";
import { SettingField } from "./fields.tsx";

export function Settings({ panel, rareSettings }: { panel: SettingsPanel; rareSettings: Item[] }): JSX.Element {
  const { tabs, items, notes, footer } = panel;
  return (
    <section class="settings" aria-label="Settings">
      {tabs.length > 0 && <Buttons buttons={tabs} className="tabs" label="Which settings" />}
      <div class="fields" key={tabs.findIndex((tab) => tab.isOn)}>
        {items.map(renderItem)}
        {rareSettings.length > 0 && (
          <details class="rare">
            <summary>More settings</summary>
            {rareSettings.map(renderItem)}
          </details>
        )}
      </div>
      {notes.length > 0 && (
        <div class="notes" tabIndex={0} data-scrolls>
          {notes.map(renderItem)}
        </div>
      )}
      <Buttons buttons={footer} className="footer" />
    </section>
  );
}

function renderItem(item: Item): JSX.Element {
  switch (item.kind) {
    case "field": {
      const [setting, input] = item.with;
      return <SettingField key={setting.word} setting={setting} input={input} />;
    }
    case "note":
      return <Note key={item.with.text} message={item.with} />;
    case "buttons":
      return <Buttons key={item.with[0]?.label} buttons={item.with} />;
    case "card":
      return (
        <div key="card" class="card">
          <b>{item.with.title}</b>
          {item.with.lines.map((line) => (
            <span>{line}</span>
          ))}
          {item.with.buttons.length > 0 && <Buttons buttons={item.with.buttons} />}
        </div>
      );
  }
}

/** A warning under the last field in view would be out of sight, so it scrolls into view when it appears. */
function Note({ message: { text, tone } }: { message: Message }): JSX.Element {
  const note = useRef<HTMLParagraphElement>(null);
  const isAWarning = tone === "bad";
  useLayoutEffect(() => {
    if (isAWarning) note.current?.scrollIntoView({ block: "nearest" });
  }, [isAWarning]);
  return (
    <p ref={note} class={`note ${tone}`} role={isAWarning ? "alert" : undefined}>
      {text}
    </p>
  );
}
