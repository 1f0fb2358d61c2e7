import assert from "node:assert/strict";
import axe from "axe-core";
import type { Visitor } from "./visitor.ts";

/** Whatever reaches beyond the screen, or has more in it than shows. A table, the editor and rustc's text may scroll. */
function clipped({ page }: Visitor): Promise<string[]> {
  return page.evaluate(() =>
    [...document.querySelectorAll("#page *:not(.table *, .editor *, .complaint pre, .handle, option, optgroup, svg *)")]
      .filter((part) => {
        const { left, right } = part.getBoundingClientRect();
        const overflows =
          part.matches("button, summary, h2, p, pre, .lines, .fields") && part.scrollWidth > part.clientWidth + 1;
        return part.checkVisibility() && (left < -1 || right > document.documentElement.clientWidth + 1 || overflows);
      })
      .map((part) => part.outerHTML.slice(0, 100)),
  );
}

/** Nothing is clipped, and axe-core finds nothing serious. */
export async function checkManners(visitor: Visitor, scene: string): Promise<void> {
  assert.deepEqual(await clipped(visitor), [], scene);
  await visitor.page.evaluate(axe.source);
  const { violations } = await visitor.page.evaluate<axe.AxeResults>("axe.run()");
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  assert.deepEqual(
    serious.map(({ id, nodes }) => `${id}: ${nodes[0]?.html}`),
    [],
    scene,
  );
}
