import type { JSX } from "preact";

interface Props {
  /** The oldest is first. */
  texts: string[];
  onChoose: (text: string) => void;
}

/** A list of the student's own texts that have been replaced. */
export function EarlierVersions({ texts, onChoose }: Props): JSX.Element | undefined {
  if (texts.length === 0) return undefined;
  return (
    <select aria-label="Earlier versions" value="" onChange={({ currentTarget }) => onChoose(currentTarget.value)}>
      <option value="" disabled>
        Earlier versions…
      </option>
      {texts.map((text, place) => (
        <option value={text}>{`Version ${place + 1}: ${lengthOf(text)}`}</option>
      ))}
    </select>
  );
}

function lengthOf(text: string): string {
  const lines = text.trimEnd().split("\n").length;
  return lines === 1 ? "1 line" : `${lines} lines`;
}
