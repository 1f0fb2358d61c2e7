// Keeps the texts that Reset, Start from and opening a file have replaced. A new backup never overwrites an older one.

import * as storage from "../storage.ts";

/** The oldest text is first. */
export function backupsOf(name: string): string[] {
  const texts: string[] = [];
  for (;;) {
    const text = storage.read(nameAt(name, texts.length));
    if (text === undefined) return texts;
    texts.push(text);
  }
}

/** Makes the text the newest backup, and returns whether the browser has stored all the backups. */
export function backUp(name: string, text: string): boolean {
  const texts = [...backupsOf(name).filter((other) => other !== text), text];
  return texts.map((backup, index) => storage.write(nameAt(name, index), backup)).every(Boolean);
}

function nameAt(name: string, index: number): string {
  return index === 0 ? name : `${name} ${index + 1}`;
}
