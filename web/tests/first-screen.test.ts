// The first screen is calm: few controls, a large maze, and nothing that moves by itself.

import assert from "node:assert/strict";
import { SCREENS } from "./browser.ts";
import { type Visitor, visit } from "./visitor.ts";

const CONTROLS = "a, button, input, select, summary, textarea, [tabindex='0']";

async function step({ page }: Visitor): Promise<number> {
  return Number(await page.getByRole("slider").inputValue());
}

/** Says for each such element whether all of it is on the screen, with nothing over its middle. */
function isInView({ page }: Visitor, selector: string): Promise<boolean[]> {
  return page.locator(selector).evaluateAll((elements) =>
    elements.map((element) => {
      const { left, right, top, bottom } = element.getBoundingClientRect();
      const isOnTop = element.contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2));
      return isOnTop && left >= 0 && top >= 0 && right <= innerWidth + 1 && bottom <= innerHeight + 1;
    }),
  );
}

for (const [size, screen] of Object.entries(SCREENS)) {
  visit(
    `on a ${size} it opens with at most 15 controls, and the seed, the maze and Pause are in view`,
    async (visitor) => {
      await visitor.open();
      const controls = await visitor.page.locator(CONTROLS).filter({ visible: true }).count();
      assert.ok(controls <= 15, String(controls));
      assert.equal(await visitor.page.getByLabel("Seed").inputValue(), "42");
      assert.deepEqual(
        await isInView(visitor, "#seed, .introduction, canvas, [aria-label=Pause]"),
        Array(4).fill(true),
      );
    },
    screen,
  );

  visit(
    `on a ${size} the picture never moves, whatever the captions and the questions say`,
    async (visitor) => {
      const { page } = visitor;
      for (const [address, key, presses] of [
        ["#example=seed42&step=0", "ArrowDown", 20],
        ["#example=a-star&mode=predict&speed=1000", "ArrowRight", 12],
        ["#example=floors&mode=walk", "ArrowUp", 4],
      ] as const) {
        await visitor.open(address);
        const boxes = new Set<string>();
        const captions = new Set<string>();
        for (let count = 0; count < presses; count++) {
          boxes.add(JSON.stringify(await page.locator("canvas").boundingBox()));
          captions.add(await page.locator(".sentence").innerText());
          const overflow = await page.locator(".sentence").evaluate((box) => box.scrollHeight - box.clientHeight);
          assert.ok(overflow <= 1, [...captions].at(-1));
          await visitor.type(key);
        }
        assert.ok(captions.size > 1, address);
        assert.equal(boxes.size, 1, address);
      }
    },
    screen,
  );
}

visit(
  "on a Chromebook seed 42's maze has two thirds of the height, and keeps it beside the settings",
  async (visitor) => {
    await visitor.open("#example=seed42&step=0");
    const walls = await visitor.walls();
    assert.ok(walls.height >= (650 * 2) / 3, String(walls.height));
    assert.deepEqual(await isInView(visitor, ".lines, .memory"), [true, true]);
    await visitor.press("Settings");
    assert.deepEqual(await visitor.walls(), walls);
  },
);

visit("a seed is typed over the old one, and after Enter the keys work the player", async (visitor) => {
  await visitor.open();
  await visitor.press(visitor.page.getByLabel("Seed"));
  await visitor.type("7", "Enter", "End");
  await visitor.shows("Solved · seed 7 ·");
});

visit("the phases are named once, and the caption follows the speed", async (visitor) => {
  await visitor.open();
  await visitor.sees("The turtle carves into new cells", ".sentence");
  assert.equal(
    await visitor.page
      .getByText(/^(Build|Search|Trace)$/)
      .filter({ visible: true })
      .count(),
    3,
  );
  await visitor.press("Slow");
  await visitor.press("Restart");
  await visitor.sees(/Carve from/, ".sentence");
  await visitor.button("Pause").waitFor();
});

visit(
  "on a phone every example is in view at once, in its group",
  async (visitor) => {
    await visitor.open();
    await visitor.press("Examples");
    assert.deepEqual(await isInView(visitor, ".examples a"), Array(15).fill(true));
    assert.equal(await visitor.page.getByRole("group", { name: "Ways to solve" }).getByRole("link").count(), 6);
  },
  SCREENS.phone,
);

for (const size of ["phone", "phone on its side", "tablet"] as const) {
  visit(
    `on a ${size} the maze stays in view while its settings change`,
    async (visitor) => {
      await visitor.open();
      await visitor.press("Settings");
      for (const control of [visitor.button("Round"), visitor.page.getByLabel("Show the solution")]) {
        await visitor.press(control);
        assert.deepEqual(await isInView(visitor, "canvas, .footer"), [true, true]);
      }
    },
    SCREENS[size],
  );
}

visit("after a builder is chosen, the arrows and a clicker step the animation", async (visitor) => {
  const list = visitor.page.getByLabel("Built by");
  await visitor.open();
  await visitor.press("Settings");
  await list.click();
  await visitor.type("ArrowDown", "Enter");
  await visitor.isAt(/builder=prim/);
  await visitor.type("Home", "ArrowRight", "PageDown");
  await visitor.isAt(/builder=prim.*step=2$/);

  // Whoever has no mouse needs the arrows to choose with, but a clicker is still for the player.
  await list.focus();
  await visitor.type("ArrowDown", "ArrowUp", "PageDown");
  await visitor.isAt(/builder=prim.*step=\d+$/);
  assert.ok((await step(visitor)) > 0);
});

visit("Escape or a click elsewhere closes a menu, and does nothing else", async (visitor) => {
  await visitor.open("#example=seed42");
  await visitor.press("Edit");
  await visitor.press("More");
  await visitor.type("Escape");
  await visitor.press("More");
  await visitor.pressAt(await visitor.cell([12, 10], 4.45, 4));
  assert.equal(await visitor.page.locator("[aria-expanded=true]").count(), 0);
  assert.equal(await visitor.button("Undo").getAttribute("aria-disabled"), "true");
});
