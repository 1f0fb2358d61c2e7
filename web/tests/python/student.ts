// Writes and runs Python in the tab Learn, as a student does. The page's tests and the classroom's both use this.

import { readFileSync, readdirSync } from "node:fs";
import type { Page } from "playwright-core";
import { inProject } from "../../bundle/files.ts";

type Visitor = { page: Page };

export const LESSONS = Array.from({ length: 15 }, (_, index) => index + 1);

/** `changes` are pairs of a text in the file and what replaces it. */
export function pythonFile(lesson: number, name: "exercise" | "solution", ...changes: [string, string][]): string {
  const folder = readdirSync(inProject("lessons")).find((folder) => parseInt(folder) === lesson)!;
  let text = readFileSync(inProject(`lessons/${folder}/${name}.py`), "utf8");
  for (const [old, replacement] of changes) {
    if (!text.includes(old)) throw new Error(`Lesson ${lesson} has no ${old}`);
    text = text.replace(old, () => replacement);
  }
  return text;
}

/** Goes there without loading the page again, so that Python need not start again. */
export async function goToPython({ page }: Visitor, lesson: number | "start"): Promise<void> {
  await page.evaluate((address) => (location.hash = address), `#lesson=${lesson}&code=python`);
  await page.locator("article h2", { hasText: lesson === "start" ? "Change 42" : `Lesson ${lesson}:` }).waitFor();
  await page.locator(".doings h2", { hasText: ".py" }).waitFor();
}

export async function writePython({ page }: Visitor, source: string): Promise<void> {
  await page.locator(".cm-content").click();
  await page.keyboard.press("Control+a");
  await page.locator(".cm-content").evaluate((editor, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    editor.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, source);
}

export interface PythonResult {
  /** A sketch that runs has no verdict. */
  verdict: string;
  printed: string;
  warnings: string;
}

/** With no source, this runs what the editor has. */
export async function runPython(visitor: Visitor, source?: string, button = "Run"): Promise<PythonResult> {
  const { page } = visitor;
  if (source !== undefined) await writePython(visitor, source);
  await page.locator(".doings").getByRole("button", { name: button, exact: true }).click();
  // Playwright's own waiting looks only twice a second after a while, which is too coarse for the benchmark.
  await page.waitForFunction(() => document.querySelector(".result :is(.lab, .outcome .banner)"), null, {
    timeout: 120_000,
  });
  const textOf = async (selector: string): Promise<string> => (await page.locator(selector).allTextContents()).join("");
  return {
    verdict: await textOf(".result [role=status] > .banner"),
    printed: await textOf(".printed"),
    warnings: await textOf(".warnings p"),
  };
}
