// Finds and reads files of the project, and escapes text for HTML.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export function inProject(path: string): string {
  return join(fileURLToPath(new URL("../../", import.meta.url)), path);
}

/** Reads a file as an editor on any system may have saved it. */
export function readText(path: string): string {
  const bytes = readFileSync(path);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes).replaceAll("\r\n", "\n");
  } catch {
    throw new Error(`${path} is not in the encoding UTF-8. Save it again, and choose UTF-8.`);
  }
}

export function read(file: string): string {
  return readText(inProject(file));
}

export function escapeHtml(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}
