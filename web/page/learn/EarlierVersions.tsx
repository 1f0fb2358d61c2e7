// A list of the student's own texts that have been replaced.

import type { JSX } from "preact";

interface Props {
  /** The oldest text is first. */
  texts: string[];
  onChoose: (text: string) => void;
}

export function EarlierVersions({ texts, onChoose }: Props): JSX.Element | undefined {
  if (texts.length === 0) return undefined;
  return (
    <select aria-label="Earlier versions" value="" onChange={({ currentTarget }) => onChoose(currentTarget.value)}>
      <option value="" disabled>
        Earlier versions…
      </option>
      {texts.map((text, index) => (
        <option value={text}>{`Version ${index + 1}: ${lineCount(text)}`}</option>
      ))}
    </select>
  );
}

function lineCount(text: string): string {
  const lines = text.trimEnd().split("\n").length;
  return lines === 1 ? "1 line" : `${lines} lines`;
}
