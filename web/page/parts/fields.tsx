// A control for each kind of setting. The engine reads and checks what is typed.

import type { JSX } from "preact";
import type { Button, Field } from "../engine.ts";
import { Buttons, Press, useShell } from "./controls.tsx";

interface Setting {
  setting: string;
  label: string;
}

export function SettingField({ setting, label, field }: Setting & { field: Field }): JSX.Element {
  const shell = useShell();
  if (field.kind === "switch") {
    const change = (isOn: boolean): unknown => shell.send({ change: { key: setting, value: String(isOn) } });
    return (
      <label class="switch" data-setting={setting}>
        <input type="checkbox" checked={field.isOn} onChange={(event) => change(event.currentTarget.checked)} />
        {label}
      </label>
    );
  }
  const isGroup = field.kind === "buttons" || (field.kind === "list" && field.takesSeveral);
  return (
    <div class="field" data-setting={setting}>
      {isGroup ? <span>{label}</span> : <label for={setting}>{label}</label>}
      <div>
        <Control setting={setting} label={label} field={field} />
      </div>
    </div>
  );
}

function Control({ setting, label, field }: Setting & { field: Exclude<Field, { kind: "switch" }> }): JSX.Element {
  const shell = useShell();
  const typing = {
    onInput: ({ currentTarget }: { currentTarget: HTMLInputElement }) =>
      shell.send({ type: { key: setting, value: currentTarget.value } }),
    onBlur: () => shell.send({ endTyping: setting }),
    onKeyDown: ({ key }: KeyboardEvent) => key === "Enter" && shell.send({ endTyping: setting }),
  };
  const box = {
    id: setting,
    autocomplete: "off",
    autocapitalize: setting === "title" ? "on" : "off",
    spellcheck: false,
    ...typing,
  } as const;
  switch (field.kind) {
    case "buttons":
      return <Buttons buttons={field.buttons} style="joined" label={label} />;
    case "list":
      return field.takesSeveral ? (
        <details class="several">
          <summary aria-label={`${label}: ${field.chosen}`}>{field.chosen}</summary>
          <Buttons buttons={[...field.usual, ...field.more]} label={label} />
        </details>
      ) : (
        <>
          <select
            id={setting}
            value={[...field.usual, ...field.more].find((choice) => choice.pressed)?.id}
            onChange={(event) => shell.send({ press: event.currentTarget.value })}
          >
            {field.usual.map(option)}
            {field.more.length > 0 && <optgroup label="More">{field.more.map(option)}</optgroup>}
          </select>
          {field.beside.map((button) => (
            <Press button={button} />
          ))}
        </>
      );
    case "text":
      return <input {...box} value={field.text} />;
    case "number":
      return (
        <>
          <input {...box} inputMode="numeric" value={field.text} />
          {field.steps.map((step, isUp) => (
            <Press
              button={{
                ...step,
                icon: isUp ? "plus" : "minus",
                label: `${label}: ${isUp ? "more" : "less"}`,
                pressed: undefined,
              }}
            />
          ))}
        </>
      );
    case "color":
      return (
        <>
          <input {...box} value={field.text} />
          <input type="color" aria-label={`${label}: pick`} value={field.hex} {...typing} />
        </>
      );
    case "file":
      return field.name ? (
        <>
          <span class="chosen">{field.name}</span>
          <button id={setting} aria-label="Remove the font" onClick={() => shell.chooseFont(undefined)}>
            Remove
          </button>
        </>
      ) : (
        <input
          id={setting}
          type="file"
          accept=".ttf,.otf,.ttc"
          onChange={(event) => shell.chooseFont(event.currentTarget.files?.[0])}
        />
      );
  }
}

function option({ id, label }: Button): JSX.Element {
  return <option value={id}>{label}</option>;
}
