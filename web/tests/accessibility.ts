// Checks that a screen is not clipped and is accessible.

import assert from "node:assert/strict";
import axe from "axe-core";
import type { Visitor } from "./visitor.ts";

/** Finds the elements that reach beyond the screen, or overflow. A table and the editor may scroll. */
function findClipped({ page }: Visitor): Promise<string[]> {
  return page.evaluate(() =>
    [
      ...document.querySelectorAll(
        "#page *:not(.table *, .editor *, .handle, .for-screen-readers, option, optgroup, svg *)",
      ),
    ]
      .filter((element) => {
        const { left, right } = element.getBoundingClientRect();
        const overflows =
          element.matches("button, summary, h2, p, pre, .lines, .fields") &&
          element.scrollWidth > element.clientWidth + 1;
        return (
          element.checkVisibility() && (left < -1 || right > document.documentElement.clientWidth + 1 || overflows)
        );
      })
      .map((element) => element.outerHTML.slice(0, 100)),
  );
}

/** Asserts that nothing is clipped, and that axe-core finds nothing serious. */
export async function checkAccessibility(visitor: Visitor, scene: string): Promise<void> {
  assert.deepEqual(await findClipped(visitor), [], scene);
  await visitor.page.evaluate(axe.source);
  const { violations } = await visitor.page.evaluate<axe.AxeResults>("axe.run()");
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  assert.deepEqual(
    serious.map(({ id, nodes }) => `${id}: ${nodes[0]?.html}`),
    [],
    scene,
  );
}
