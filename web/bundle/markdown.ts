// Turns the Markdown of one page of the course into HTML.

import { existsSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { classHighlighter, highlightCode } from "@lezer/highlight";
import { parser as pythonParser } from "@lezer/python";
import { parser as rustParser } from "@lezer/rust";
import { Marked, type Tokens } from "marked";
import { languageOf } from "../page/learn/language.ts";
import type { Source } from "./course.ts";
import { escapeHtml, inProject, read } from "./files.ts";
import { exampleLink, instruction } from "./in-browser.ts";
import { EXTENSIONS } from "./languages.ts";

const HINT_COMMAND = /^Stuck\? `cargo run -- lessons hint/;
const HINT_FILES = { rust: "hints.txt", python: "hints-python.txt" };
const PNG_SIGNATURE = "\x89PNG";
const PNG_WIDTH_OFFSET = 16;
const PNG_HEIGHT_OFFSET = 20;

export function toHtml(markdown: string, source: Source, all: Source[], isForClassroom: boolean): string {
  const marked = markedFor(source, all, isForClassroom);
  // A teacher's page may have come from anyone, and `Vec<Cell>` is no tag. So HTML in it is shown as text.
  if (source.isOwn) marked.use({ tokenizer: { html: () => undefined, tag: () => undefined } });
  // A table scrolls by itself where it is too wide, and the keyboard must be able to scroll it.
  const html = marked
    .parse(markdown, { async: false })
    .replaceAll("<table>", '<div class="table" tabindex="0"><table>')
    .replace(/<table>(?=\s*<thead>\s*<tr>\s*<th>Python<\/th>\s*<th>Rust<)/g, '<table class="python">')
    .replaceAll("</table>", "</table></div>");
  return source.isOwn ? html + hints(source) : html;
}

function markedFor(source: Source, all: Source[], isForClassroom: boolean): Marked {
  const language = languageOf(source.name);
  const resolve = (href: string): string => {
    const path = href.split("#")[0]!.replaceAll("%20", " ").replaceAll("\\", "/");
    return posix.join(source.folder ?? posix.dirname(source.file), path);
  };
  const addressOf = (href: string): string | undefined => {
    const pages = all.filter(({ file, exercise }) => [file, exercise?.path].includes(resolve(href)));
    const page = pages.find(({ name }) => languageOf(name) === language) ?? pages[0];
    if (/^https?:/.test(href)) return href;
    return href === `exercise.${EXTENSIONS[language]}` ? "#exercise" : page && `#lesson=${page.name}`;
  };
  return new Marked({
    renderer: {
      heading({ tokens, depth }) {
        const tag = `h${Math.min(depth + 1, 6)}`;
        return `<${tag}>${this.parser.parseInline(tokens)}</${tag}>`;
      },
      // A file that the page lacks is named, and not linked.
      link({ href, tokens }) {
        const address = addressOf(href);
        const text = this.parser.parseInline(tokens);
        return address ? `<a href="${escapeHtml(address)}">${text}</a>` : text;
      },
      image({ href, text }) {
        // A teacher's page must not publish a file from outside its own folder.
        const isAllowed = !source.isOwn || resolve(href).startsWith(`${posix.dirname(source.file)}/`);
        if (isAllowed && isPng(resolve(href))) return picture(resolve(href), text);
        console.warn(`${source.file}: the page can show only a PNG file from the same folder, and not ${href}.`);
        return escapeHtml(text);
      },
      paragraph: ({ text }) => !source.isOwn && HINT_COMMAND.test(text) && hints(source),
      codespan: ({ text }) => exampleLink(text) ?? `<code>${escapeHtml(text)}</code>`,
      code: (block) => instruction(block.text, source.name, isForClassroom) ?? codeBlock(block),
    },
  });
}

/** Each hint is folded inside the one before it, so they appear one at a time. */
function hints({ name, file }: Source): string {
  const language = languageOf(name);
  // A teacher may write one set of hints for both languages, or none.
  const files = [HINT_FILES[language], HINT_FILES.rust].map((hintFile) => posix.join(posix.dirname(file), hintFile));
  const text = files.filter((hintFile) => existsSync(inProject(hintFile))).map(read)[0] ?? "";
  const all = text
    .split(/\n\s*\n/)
    .map((hint) => hint.trim())
    .filter((hint) => hint !== "");
  let html = "";
  for (const [index, hint] of all.entries()) {
    const summary = index === 0 ? "Stuck? A hint" : "One more hint";
    html += `<details class="hint ${language}"><summary>${summary}</summary><p>${escapeHtml(hint)}</p>`;
  }
  return html + "</details>".repeat(all.length);
}

function isPng(file: string): boolean {
  return existsSync(inProject(file)) && readFileSync(inProject(file), "latin1").startsWith(PNG_SIGNATURE);
}

/** With its size known, a picture does not move the text when it has loaded. */
function picture(file: string, description: string): string {
  const bytes = readFileSync(inProject(file));
  const size = `width="${bytes.readUInt32BE(PNG_WIDTH_OFFSET)}" height="${bytes.readUInt32BE(PNG_HEIGHT_OFFSET)}"`;
  return `<img alt="${escapeHtml(description)}" ${size} src="data:image/png;base64,${bytes.toString("base64")}">`;
}

function codeBlock({ text, lang }: Tokens.Code): string {
  if (lang === "text") {
    const letters = Math.max(...text.split("\n").map((line) => line.length));
    return `<div class="diagram" style="--letters: ${letters}"><pre><code>${escapeHtml(text)}</code></pre></div>`;
  }
  const html = highlight(text, lang);
  // A line that is too long wraps under its own beginning, as it does in the editor.
  const lines = html
    .split("\n")
    .map((line) => `<span class="line" style="--indent: ${line.search(/[^ ]|$/)}">${line}\n</span>`);
  return `<pre><code>${lines.join("")}</code></pre>`;
}

function highlight(code: string, language = ""): string {
  const isRust = language.startsWith("rust");
  if (!isRust && language !== "python") return escapeHtml(code);
  const parser = isRust ? rustParser : pythonParser;
  // As in rustdoc, a line of Rust that begins with # is hidden.
  const visible = isRust ? code.replace(/^\s*#( .*)?\n/gm, "") : code;
  let html = "";
  const addText = (text: string, className: string): void => {
    html += className ? `<span class="${className}">${escapeHtml(text)}</span>` : escapeHtml(text);
  };
  const addLineBreak = (): void => {
    html += "\n";
  };
  highlightCode(visible, parser.parse(visible), classHighlighter, addText, addLineBreak);
  return html;
}
