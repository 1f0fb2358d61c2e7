// Looks at the tab Learn as a student does. The page's tests and the classroom's both use this.

import assert from "node:assert/strict";
import type { Visitor } from "./visitor.ts";

export const PAGES = ["start", ...Array.from({ length: 15 }, (_, index) => String(index + 1)), "rust", "turtle"];

export async function openPage(visitor: Visitor, name: string): Promise<void> {
  await visitor.open(`#lesson=${name}`);
  await visitor.page.locator("article").waitFor();
  await visitor.settle();
}

export async function chooseLesson(visitor: Visitor, title: string): Promise<void> {
  await visitor.press(visitor.page.locator(".lesson-bar").getByText("Lessons", { exact: true }));
  await visitor.press(visitor.page.locator(".lesson-bar").getByRole("link", { name: new RegExp(`^${title}`) }));
  await visitor.sees(title, "article h2");
}

/** Returns the addresses of the lessons that have a tick. */
export function ticks({ page }: Visitor): Promise<(string | null)[]> {
  return page
    .locator(".lesson-bar a:has(.tick)")
    .evaluateAll((links) => links.map((link) => link.getAttribute("href")));
}

export function isInEditor({ page }: Visitor): Promise<boolean> {
  return page.evaluate(() => document.activeElement?.matches(".cm-content") ?? false);
}

export async function cursorLine({ page }: Visitor): Promise<string> {
  return (await page.locator(".cm-activeLine").textContent()) ?? "";
}

/** Asserts that all of the element is on the screen with no scrolling, and returns its size. */
export async function assertInView({ page }: Visitor, selector: string): Promise<{ width: number; height: number }> {
  const box = (await page.locator(selector).first().boundingBox()) ?? assert.fail(`${selector} is hidden`);
  const screen = page.viewportSize()!;
  const isInside =
    box.x > -1 && box.y > -1 && box.x + box.width < screen.width + 1 && box.y + box.height < screen.height + 1;
  assert.ok(isInside, `${selector} is at ${JSON.stringify(box)}`);
  return box;
}

/** Returns all that a student could lose by going to another page. */
export async function placeOf(visitor: Visitor): Promise<unknown> {
  await visitor.settle();
  return visitor.page.evaluate(() => ({
    scrolls: [document.scrollingElement, document.querySelector(".reading")].map((box) => Math.round(box!.scrollTop)),
    editorScroll: Math.round(document.querySelector(".cm-scroller")?.scrollTop ?? 0),
    openHints: document.querySelectorAll("article details[open]").length,
    cursorLine: document.querySelector(".cm-activeLine")?.textContent,
    result: [...document.querySelectorAll(".result :is(.banner, .sentence, .compiler-message p), .printed")].map(
      (part) => part.textContent,
    ),
  }));
}

/** The result comes back a moment after the page, so this waits for the place before it compares. */
export async function assertPlace(visitor: Visitor, expected: unknown): Promise<void> {
  for (let tries = 0; tries < 300; tries++) {
    if (JSON.stringify(await placeOf(visitor)) === JSON.stringify(expected)) return;
  }
  assert.deepEqual(await placeOf(visitor), expected);
}
