// The settings panel. Its last buttons stay in view while the fields scroll.

import type { JSX } from "preact";
import type { Item, SettingsPanel } from "../engine.ts";
import { Buttons } from "./controls.tsx";
import { SettingField } from "./fields.tsx";

export function Settings({ panel, rareSettings }: { panel: SettingsPanel; rareSettings: Item[] }): JSX.Element {
  const { tabs, items, footer } = panel;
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
      <Buttons buttons={footer} className="footer" />
    </section>
  );
}

function renderItem(item: Item, index: number): JSX.Element {
  switch (item.kind) {
    case "field": {
      const [setting, input] = item.with;
      return <SettingField key={setting.word} setting={setting} input={input} />;
    }
    case "note":
      return (
        <p key={index} class={`note ${item.with.tone}`}>
          {item.with.text}
        </p>
      );
    case "buttons":
      return <Buttons key="buttons" buttons={item.with} />;
    case "card":
      return (
        <div key="card" class="card">
          <b>{item.with.title}</b>
          {item.with.lines.map((line) => (
            <span>{line}</span>
          ))}
        </div>
      );
  }
}
