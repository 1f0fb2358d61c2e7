// Makes the pages of the course from the files in lessons/.

import { readFileSync, readdirSync } from "node:fs";
import { posix } from "node:path";
import { classHighlighter, highlightCode } from "@lezer/highlight";
import { parser as pythonParser } from "@lezer/python";
import { parser as rustParser } from "@lezer/rust";
import { Marked, type Tokens } from "marked";
import { type Language, inLanguage, languageOf } from "../page/learn/language.ts";
import type { Exercise, Lesson } from "../page/learn/lesson.ts";
import { escapeHtml, inProject } from "./files.ts";
import { exampleLink, exerciseInBrowser, instruction, pageInBrowser } from "./in-browser.ts";
import { pageInPython, pageInRust } from "./languages.ts";

interface Source {
  /** The page's name in the address. */
  name: string;
  /** The path starts at the project's folder. Links in the file start at its own folder, or at `folder`. */
  file: string;
  folder?: string;
  exercise?: Exercise;
}

const read = (file: string): string => readFileSync(inProject(file), "utf8").replaceAll("\r\n", "\n");
const HINT_COMMAND = /^Stuck\? `cargo run -- lessons hint/;
const EXTENSIONS = { rust: "rs", python: "py" };
const HINT_FILES = { rust: "hints.txt", python: "hints-python.txt" };
const PNG_WIDTH_OFFSET = 16;
const PNG_HEIGHT_OFFSET = 20;

/** This example opens a window of its own. */
const DESKTOP_ONLY = "nannou_sketch.rs";

/** In the classroom, the first program is a sketch that can begin as any example. */
function firstPage(isForClassroom: boolean): Source {
  const text = read("examples/seed42.rs");
  const exercise: Exercise = { program: "seed42", language: "rust", path: "examples/seed42.rs", text, fileText: text };
  if (!isForClassroom) return { name: "start", file: "web/page/learn/start.md", folder: "lessons", exercise };
  const files = readdirSync(inProject("examples")).filter((name) => name.endsWith(".rs") && name !== DESKTOP_ONLY);
  const examples = files.sort().map((name): [string, string] => [name, read(`examples/${name}`)]);
  examples.unshift(["A blank turtle", read("web/page/classroom/blank-turtle.rs")]);
  const sketch = { ...exercise, program: "00", examples };
  return { name: "start", file: "web/page/classroom/sketch.md", folder: "lessons", exercise: sketch };
}

function firstPageInPython(): Source {
  const path = "examples/seed42.py";
  const text = read(path);
  const examples: [string, string][] = [
    ["A blank turtle", read("web/page/python/blank-turtle.py")],
    ["The recursive maze", text],
    ["The lab's maze, with your walls", read("web/page/python/own-walls.py")],
  ];
  return {
    name: inLanguage("start", "python"),
    file: "web/page/python/sketch.md",
    folder: "lessons",
    exercise: { program: "00", language: "python", path, text, fileText: text, examples, canStepThrough: true },
  };
}

function lesson(folder: string, language: Language): Source {
  const program = folder.slice(0, 2);
  const path = `lessons/${folder}/exercise.${EXTENSIONS[language]}`;
  // A Rust exercise may have been solved by whoever builds the page, but its original has not.
  const fileText = read(language === "rust" ? `lessons/originals/${program}.txt` : path);
  const canStepThrough = language === "python" && /^def /m.test(fileText);
  return {
    name: inLanguage(String(Number(program)), language),
    file: `lessons/${folder}/README.md`,
    exercise: { program, language, path, text: exerciseInBrowser(fileText), fileText, canStepThrough },
  };
}

function sources(isForClassroom: boolean): Source[] {
  const folders = readdirSync(inProject("lessons"))
    .filter((name) => /^\d\d_/.test(name))
    .sort();
  return [
    firstPage(isForClassroom),
    ...folders.map((folder) => lesson(folder, "rust")),
    { name: "rust", file: "lessons/RUST.md" },
    { name: "turtle", file: "docs/turtle.md" },
    firstPageInPython(),
    ...folders.map((folder) => lesson(folder, "python")),
    { name: inLanguage("reference", "python"), file: "docs/python.md" },
  ];
}

/** A lesson's README is written for Rust, and python.md has the parts that differ. */
function markdownOf({ name, file }: Source): string {
  const isSharedPage = file.endsWith("/README.md");
  if (languageOf(name) === "rust" || !isSharedPage) return pageInRust(read(file));
  return pageInPython(read(file), read(file.replace("README.md", "python.md")), file);
}

export function course(isForClassroom: boolean): { name: string; title: string; lesson: Lesson }[] {
  const all = sources(isForClassroom);
  return all.map((source) => {
    const markdown = pageInBrowser(markdownOf(source));
    const title = /^# (.*)/.exec(markdown)?.[1];
    if (!title) throw new Error(`${source.file} does not begin with its title.`);
    const html = markedFor(source, all, isForClassroom).parse(markdown, { async: false });
    // A table scrolls by itself where it is too wide, and the keyboard must be able to scroll it.
    const withTables = html
      .replaceAll("<table>", '<div class="table" tabindex="0"><table>')
      .replace(/<table>(?=\s*<thead>\s*<tr>\s*<th>Python<\/th>\s*<th>Rust<)/g, '<table class="python">')
      .replaceAll("</table>", "</table></div>");
    return {
      name: source.name,
      title,
      lesson: { html: withTables, exercise: source.exercise },
    };
  });
}

function markedFor(source: Source, all: Source[], isForClassroom: boolean): Marked {
  const language = languageOf(source.name);
  const resolve = (href: string): string =>
    posix.join(source.folder ?? posix.dirname(source.file), href.split("#")[0] ?? "");
  const addressOf = (href: string): string | undefined => {
    const pages = all.filter(({ file, exercise }) => [file, exercise?.path].includes(resolve(href)));
    const page = pages.find(({ name }) => languageOf(name) === language) ?? pages[0];
    if (/^https:/.test(href)) return href;
    return href === `exercise.${EXTENSIONS[language]}` ? "#exercise" : page && `#lesson=${page.name}`;
  };
  return new Marked({
    renderer: {
      heading({ tokens, depth }) {
        return `<h${depth + 1}>${this.parser.parseInline(tokens)}</h${depth + 1}>`;
      },
      // A file that the page lacks is named, and not linked.
      link({ href, tokens }) {
        const address = addressOf(href);
        const text = this.parser.parseInline(tokens);
        return address ? `<a href="${escapeHtml(address)}">${text}</a>` : text;
      },
      image: ({ href, text }) => picture(resolve(href), text),
      paragraph: ({ text }) => HINT_COMMAND.test(text) && hints(read(resolve(HINT_FILES[language])), language),
      codespan: ({ text }) => exampleLink(text) ?? `<code>${escapeHtml(text)}</code>`,
      code: (block) => instruction(block.text, source.name, isForClassroom) ?? codeBlock(block),
    },
  });
}

/** Each hint is folded inside the one before it, so they appear one at a time. */
function hints(text: string, language: Language): string {
  const all = text.trim().split("\n\n");
  let html = "";
  for (const [index, hint] of all.entries()) {
    const summary = index === 0 ? "Stuck? A hint" : "One more hint";
    html += `<details class="hint ${language}"><summary>${summary}</summary><p>${escapeHtml(hint)}</p>`;
  }
  return html + "</details>".repeat(all.length);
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
