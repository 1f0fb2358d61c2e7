// A control for each kind of setting. The engine reads and checks what is typed.

import type { JSX } from "preact";
import type { Button, Color, Input, Key } from "../engine.ts";
import type { App } from "../app.ts";
import { ActionButton, Buttons, useApp } from "./controls.tsx";

type ListInput = Extract<Input, { kind: "list" }>["with"];

export function SettingField({ setting, input }: { setting: Key; input: Input }): JSX.Element {
  const app = useApp();
  const { word, label } = setting;
  if (input.kind === "switch") {
    const change = (isOn: boolean): unknown => app.send({ change: { key: word, value: String(isOn) } });
    return (
      <label class="switch" data-setting={word}>
        <input type="checkbox" checked={input.with} onChange={(event) => change(event.currentTarget.checked)} />
        {label}
      </label>
    );
  }
  const isGroup = input.kind === "buttons" || (input.kind === "list" && setting.takesSeveral);
  return (
    <div class="field" data-setting={word}>
      {isGroup ? <span>{label}</span> : <label for={word}>{label}</label>}
      <div>
        <Control setting={setting} input={input} />
      </div>
    </div>
  );
}

function Control({ setting, input }: { setting: Key; input: Exclude<Input, { kind: "switch" }> }): JSX.Element {
  const { word, label } = setting;
  const typing = typingHandlers(useApp(), word);
  const textBox = {
    id: word,
    autocomplete: "off",
    autocapitalize: word === "title" ? "on" : "off",
    spellcheck: false,
    ...typing,
  } as const;
  switch (input.kind) {
    case "buttons":
      return <Buttons buttons={input.with} className="joined" label={label} />;
    case "list":
      if (setting.takesSeveral) return <MultipleChoice label={label} list={input.with} />;
      return <SingleChoice id={word} list={input.with} />;
    case "text":
      if (word === "font") return <FontChooser id={word} fileName={input.with} />;
      return <input {...textBox} value={input.with} />;
    case "number": {
      const [text, [less, more]] = input.with;
      return (
        <>
          <input {...textBox} inputMode="numeric" value={text} />
          {less && <ActionButton button={{ ...less, icon: "minus", label: `${label}: less`, pressed: undefined }} />}
          {more && <ActionButton button={{ ...more, icon: "plus", label: `${label}: more`, pressed: undefined }} />}
        </>
      );
    }
    case "color": {
      const [text, color] = input.with;
      return (
        <>
          <input {...textBox} value={text} />
          <input type="color" aria-label={`${label}: pick`} value={toHex(color)} {...typing} />
        </>
      );
    }
  }
}

interface TypingHandlers {
  onInput: (event: { currentTarget: HTMLInputElement }) => void;
  onBlur: () => void;
  onKeyDown: (event: KeyboardEvent) => void;
}

function typingHandlers(app: App, key: string): TypingHandlers {
  return {
    onInput: (event) => app.send({ type: { key, value: event.currentTarget.value } }),
    onBlur: () => app.send({ endTyping: key }),
    onKeyDown: (event) => {
      if (event.key === "Enter") app.send({ endTyping: key });
    },
  };
}

function MultipleChoice({ label, list }: { label: string; list: ListInput }): JSX.Element {
  return (
    <details class="several">
      <summary aria-label={`${label}: ${list.chosen}`}>{list.chosen}</summary>
      <Buttons buttons={[...list.usual, ...list.more]} label={label} />
    </details>
  );
}

function SingleChoice({ id, list }: { id: string; list: ListInput }): JSX.Element {
  const app = useApp();
  const chosen = [...list.usual, ...list.more].find((choice) => choice.pressed);
  return (
    <>
      <select id={id} value={chosen?.id} onChange={(event) => app.send({ press: event.currentTarget.value })}>
        {list.usual.map(option)}
        {list.more.length > 0 && <optgroup label="More">{list.more.map(option)}</optgroup>}
      </select>
      {list.beside && <ActionButton button={list.beside} />}
    </>
  );
}

function option({ id, label }: Button): JSX.Element {
  return <option value={id}>{label}</option>;
}

function FontChooser({ id, fileName }: { id: string; fileName: string }): JSX.Element {
  const app = useApp();
  if (fileName === "") {
    return (
      <input
        id={id}
        type="file"
        accept=".ttf,.otf,.ttc"
        onChange={(event) => app.chooseFont(event.currentTarget.files?.[0])}
      />
    );
  }
  return (
    <>
      <span class="chosen">{fileName}</span>
      <button id={id} aria-label="Remove the font" onClick={() => app.chooseFont(undefined)}>
        Remove
      </button>
    </>
  );
}

function toHex(color: Color): string {
  return `#${color.map((channel) => channel.toString(16).padStart(2, "0")).join("")}`;
}
