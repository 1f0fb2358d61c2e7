// A control for each kind of setting. The engine reads and checks what is typed.

import type { JSX } from "preact";
import { useRef } from "preact/hooks";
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

/** Enter leaves this box, so that Space and the arrows work the player again. */
export function SeedField({ seed }: { seed: string }): JSX.Element {
  const leaveOnEnter = (event: KeyboardEvent): void => {
    if (event.key !== "Enter" && event.key !== "Escape") return;
    event.stopPropagation();
    (event.currentTarget as HTMLElement).blur();
  };
  return (
    <div class="field" data-setting="seed">
      <label for="seed">Seed</label>
      <input
        {...textBoxProps(useApp(), "seed")}
        title="Any number or word. The same seed always gives the same maze."
        enterKeyHint="done"
        value={seed}
        onFocus={(event) => event.currentTarget.select()}
        onKeyDown={leaveOnEnter}
      />
    </div>
  );
}

function Control({ setting, input }: { setting: Key; input: Exclude<Input, { kind: "switch" }> }): JSX.Element {
  const { word, label } = setting;
  const app = useApp();
  const textBox = textBoxProps(app, word);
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
      const [text, steps] = input.with;
      return (
        <>
          <input {...textBox} inputMode="numeric" value={text} />
          {steps.map((button) => (
            <ActionButton button={button} />
          ))}
        </>
      );
    }
    case "color": {
      const [text, color] = input.with;
      return (
        <>
          <input {...textBox} value={text} />
          <input type="color" aria-label={`${label}: pick`} value={toHex(color)} {...typingHandlers(app, word)} />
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

interface TextBoxProps extends TypingHandlers {
  id: string;
  autocomplete: "off";
  autocapitalize: "on" | "off";
  spellcheck: false;
}

function textBoxProps(app: App, key: string): TextBoxProps {
  const autocapitalize = key === "title" || key === "outline-text" ? "on" : "off";
  return { id: key, autocomplete: "off", autocapitalize, spellcheck: false, ...typingHandlers(app, key) };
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
  const chosen = [...list.usual, ...list.more].find((choice) => choice.isOn);
  const isMovingByKeys = useRef(false);
  // A list that kept the focus would take the arrows and a clicker's keys, which are meant for the player.
  const choose = (select: HTMLSelectElement): void => {
    app.send({ press: select.value });
    if (!isMovingByKeys.current) select.blur();
  };
  return (
    <>
      <select
        id={id}
        value={chosen?.id}
        onKeyDown={({ key }) => (isMovingByKeys.current = key !== "Enter" && key !== " ")}
        onPointerDown={() => (isMovingByKeys.current = false)}
        onChange={(event) => choose(event.currentTarget)}
      >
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
