// The texts that Reset, Start from and opening a file have replaced. A new one never overwrites an older one.

import * as notebook from "./notebook.ts";

/** The oldest is first. */
export function backupsOf(name: string): string[] {
  const texts: string[] = [];
  for (;;) {
    const text = notebook.read(nameAt(name, texts.length));
    if (text === undefined) return texts;
    texts.push(text);
  }
}

/** The text becomes the newest. It says whether the browser has stored all of them. */
export function backUp(name: string, text: string): boolean {
  const texts = [...backupsOf(name).filter((other) => other !== text), text];
  return texts.map((one, place) => notebook.write(nameAt(name, place), one)).every(Boolean);
}

function nameAt(name: string, place: number): string {
  return place === 0 ? name : `${name} ${place + 1}`;
}
