// Rewords the course for a browser, which has no terminal and no files. The files in lessons/ are written for Cargo.

import { inLanguage, languageOf } from "../page/learn/language.ts";
import { escapeHtml } from "./files.ts";

const DESKTOP_PART = /<!-- desktop -->[^]*?<!-- end -->/g;
const BROWSER_PART = /<!-- browser: ([^]*?) -->/g;
const EXAMPLE_COMMAND = /^cargo run --example (?!lesson|solution|nannou)(\w+)$/;
const LESSON_COMMAND = /^cargo run --example lesson0?(\d+)(?: -- --cols (\d+) --rows (\d+).*)?$/;
const READ_THE_README = " Read README.md in this folder first.";

/** A page marks what only a desktop needs, and has in comments what only a browser needs. */
export function pageInBrowser(markdown: string): string {
  return markdown.replace(DESKTOP_PART, "").replace(BROWSER_PART, "$1");
}

/** The lines keep their numbers, so a message names the same line as on a desktop. */
export function exerciseInBrowser(text: string): string {
  return text.replace(READ_THE_README, "");
}

/** Returns the link that replaces the command which runs an example. */
export function exampleLink(command: string): string | undefined {
  const example = EXAMPLE_COMMAND.exec(command.trim())?.[1];
  return example && `<a href="#example=${example}">the example <code>${escapeHtml(example)}</code></a>`;
}

/** Returns the paragraph that replaces a command which stands on a line of its own. */
export function instruction(command: string, pageName: string, isForClassroom: boolean): string | undefined {
  const link = exampleLink(command);
  if (link) return `<p>Watch ${link}.</p>`;

  const [, lesson, cols, rows] = LESSON_COMMAND.exec(command.trim()) ?? [];
  if (lesson === undefined) return undefined;
  const language = languageOf(pageName);
  const canRunAll = isForClassroom || language === "python";
  if (cols === undefined) {
    const needsCompiler = "This lesson needs the Rust compiler. Press <b>Run</b> to see how to get one.";
    const otherwise = canRunAll ? "" : `<p class="if-it-cannot-run">${needsCompiler}</p>`;
    return `<p class="if-it-runs">Press <b>Run</b>.</p>${otherwise}`;
  }
  const page = inLanguage(lesson, language);
  const where = page === pageName ? "" : `Go to <a href="#lesson=${escapeHtml(page)}">lesson ${lesson}</a>. `;
  const press = canRunAll ? "Press" : "In a class, press";
  return `<p>${where}${press} <b>Run</b> and then <b>Another maze</b>, and give ${cols} columns and ${rows} rows.</p>`;
}
