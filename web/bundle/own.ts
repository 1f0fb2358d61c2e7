// Finds the teacher's own exercises. web/site has brought their results and their starters up to date by now.

import { existsSync, readdirSync } from "node:fs";
import { posix } from "node:path";
import type { AssetName } from "../page/assets.ts";
import { type Language, inLanguage } from "../page/learn/language.ts";
import type { Source } from "./course.ts";
import { inProject, read } from "./files.ts";
import { exerciseInBrowser } from "./in-browser.ts";
import { EXTENSIONS } from "./languages.ts";

const FOLDER = "lessons/own";
const STARTERS = { rust: "starter.txt", python: "exercise.py" };

const exists = (file: string): boolean => existsSync(inProject(file));

function names(): string[] {
  const all = exists(FOLDER) ? readdirSync(inProject(FOLDER)) : [];
  return all.filter((name) => /^[a-z]/.test(name) && exists(`${FOLDER}/${name}/results.json`)).sort();
}

/** An exercise is offered in each language in which it has a starter. */
export function ownSources(language: Language): Source[] {
  const starterOf = (name: string): string => `${FOLDER}/${name}/${STARTERS[language]}`;
  return names()
    .filter((name) => exists(starterOf(name)))
    .map((name) => {
      const path = `${FOLDER}/${name}/exercise.${EXTENSIONS[language]}`;
      const fileText = read(starterOf(name));
      const text = exerciseInBrowser(fileText);
      return {
        name: inLanguage(name, language),
        file: `${FOLDER}/${name}/README.md`,
        exercise: { program: name, language, path, text, fileText, canStepThrough: language === "python" },
        isOwn: true,
      };
    });
}

/** A page that has no title gets the exercise's name. */
export function ownPage(file: string): string {
  const text = exists(file) ? read(file).trimStart() : "";
  return text.startsWith("# ") ? text : `# ${posix.basename(posix.dirname(file))}\n\n${text}`;
}

/** A student's program gets one of these. It has the results of the solution, but not the solution itself. */
export function ownAssets(): [AssetName, string][] {
  return names().map((name) => {
    const results: unknown = JSON.parse(read(`${FOLDER}/${name}/results.json`));
    return [`own-${name}.json`, JSON.stringify({ name, results })];
  });
}
