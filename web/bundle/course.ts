// Makes the pages of the course from the files in lessons/.

import { readdirSync } from "node:fs";
import { type Language, inLanguage, languageOf } from "../page/learn/language.ts";
import type { Exercise, Lesson } from "../page/learn/lesson.ts";
import { inProject, read } from "./files.ts";
import { exerciseInBrowser, pageInBrowser } from "./in-browser.ts";
import { EXTENSIONS, pageInPython, pageInRust } from "./languages.ts";
import { toHtml } from "./markdown.ts";
import { ownPage, ownSources } from "./own.ts";

export interface Source {
  /** The page's name in the address. */
  name: string;
  /** The path starts at the project's folder. Links in the file start at its own folder, or at `folder`. */
  file: string;
  folder?: string;
  exercise?: Exercise;
  /** The page belongs to a teacher's own exercise. */
  isOwn?: boolean;
}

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
    ...ownSources("rust"),
    { name: "rust", file: "lessons/RUST.md" },
    { name: "turtle", file: "docs/turtle.md" },
    firstPageInPython(),
    ...folders.map((folder) => lesson(folder, "python")),
    ...ownSources("python"),
    { name: inLanguage("reference", "python"), file: "docs/python.md" },
  ];
}

/** A lesson's README is written for Rust, and python.md has the parts that differ. */
function markdownOf({ name, file, isOwn }: Source): string {
  if (isOwn) return ownPage(file);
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
    const html = toHtml(markdown, source, all, isForClassroom);
    return { name: source.name, title, lesson: { html, exercise: source.exercise } };
  });
}
