import type { JSX } from "preact";
import type { Item, SettingsPanel, View } from "../engine.ts";
import { Buttons, Press } from "./controls.tsx";
import { SettingField } from "./fields.tsx";

/** The buttons that save stay in sight while the fields scroll. */
export function Settings({ panel, view }: { panel: SettingsPanel; view: View }): JSX.Element {
  const { tabs, items, canSave } = panel;
  const { rareSettings: rare, classSet } = view;
  const [pdf, ...pictures] = panel.files;
  const [copyPicture, ...links] = panel.copies;
  return (
    <>
      <div class="fields">
        {tabs.length > 0 && <Buttons buttons={tabs} style="joined tabs" label="Which settings" />}
        {items.map(item)}
        {rare.length > 0 && (
          <details class="rare">
            <summary>More settings</summary>
            {rare.map(item)}
          </details>
        )}
      </div>
      <div class="sharing">
        <div class="joined" role="group" aria-label="Save a picture">
          {pictures.map((button) => (
            <Press button={{ ...button, tip: `Save as ${button.label}` }} isOff={!canSave} />
          ))}
        </div>
        <div class="buttons">
          {/* The worker makes one file at a time, and a copied picture is a file too. */}
          {copyPicture && <Press button={copyPicture} isOff={!canSave} />}
          {links.map((button) => (
            <Press button={button} />
          ))}
        </div>
      </div>
      <div class="saving">
        {classSet && <Press button={classSet} />}
        {pdf && <Press button={pdf} style="chief" isOff={!canSave} />}
      </div>
    </>
  );
}

function item(shown: Item, place: number): JSX.Element {
  switch (shown.kind) {
    case "field": {
      const [setting, input] = shown.with;
      return <SettingField key={setting.word} setting={setting} input={input} />;
    }
    case "note":
      return (
        <p key={place} class={`note ${shown.with.tone}`}>
          {shown.with.text}
        </p>
      );
    case "buttons":
      return <Buttons key="buttons" buttons={shown.with} />;
    case "card":
      return (
        <div key="card" class="card">
          <b>{shown.with.title}</b>
          {shown.with.lines.map((line) => (
            <span>{line}</span>
          ))}
        </div>
      );
  }
}
