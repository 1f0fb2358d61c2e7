// The settings panel. Its buttons for saving stay in view while the fields scroll.

import type { JSX } from "preact";
import type { Item, SettingsPanel, View } from "../engine.ts";
import { ActionButton, Buttons } from "./controls.tsx";
import { SettingField } from "./fields.tsx";

export function Settings({ panel, view }: { panel: SettingsPanel; view: View }): JSX.Element {
  const { tabs, items, canSave } = panel;
  const { rareSettings, classSet } = view;
  const [pdf, ...pictures] = panel.files;
  const [copyPicture, ...links] = panel.copies;
  return (
    <>
      <div class="fields">
        {tabs.length > 0 && <Buttons buttons={tabs} className="joined tabs" label="Which settings" />}
        {items.map(renderItem)}
        {rareSettings.length > 0 && (
          <details class="rare">
            <summary>More settings</summary>
            {rareSettings.map(renderItem)}
          </details>
        )}
      </div>
      <div class="sharing">
        <div class="joined" role="group" aria-label="Save a picture">
          {pictures.map((button) => (
            <ActionButton button={{ ...button, tip: `Save as ${button.label}` }} isDisabled={!canSave} />
          ))}
        </div>
        <div class="buttons">
          {/* The worker makes one file at a time, and a copied picture is a file too. */}
          {copyPicture && <ActionButton button={copyPicture} isDisabled={!canSave} />}
          {links.map((button) => (
            <ActionButton button={button} />
          ))}
        </div>
      </div>
      <div class="saving">
        {classSet && <ActionButton button={classSet} />}
        {pdf && <ActionButton button={pdf} className="chief" isDisabled={!canSave} />}
      </div>
    </>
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
