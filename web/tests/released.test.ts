// What has been released stays. If one of these fails, fix the page, and never the record.

import assert from "node:assert/strict";
import { RELEASED, putInStorage } from "./released.ts";
import { visit } from "./visitor.ts";

/** The wording may improve, but the lengths and counts belong to the maze. */
const numbersIn = (caption: string): string => caption.match(/\d+/g)?.join() ?? "";

visit("every released address of an example opens the same maze at the same step", async (visitor) => {
  for (const [address, caption] of Object.entries(RELEASED.lastCaptions)) {
    await visitor.open(address);
    await visitor.page.locator(".control-bar").waitFor();
    assert.equal(new URL(visitor.page.url()).hash, address);
    await visitor.type("End");
    assert.equal(numbersIn(await visitor.page.locator(".sentence").innerText()), numbersIn(caption), address);
  }
});

visit("every released address of a tab opens that tab", async (visitor) => {
  const lessons = ["start", "1", "15", "rust", "turtle"].map((name) => [`#lesson=${name}`, "Learn"]);
  for (const [address, tab] of [["", "Watch"], ["#mode=print", "Print"], ...lessons]) {
    await visitor.open(address);
    await visitor.page.locator(tab === "Learn" ? "article" : "canvas").waitFor();
    assert.equal(await visitor.page.locator(".top nav [aria-current]").innerText(), tab);
  }
});

visit("the texts that a released page stored are still there", async (visitor) => {
  await putInStorage(visitor, RELEASED.storedByTheSite);
  await visitor.open("#lesson=start");
  await visitor.sees("// My first program.", ".editor");
  await visitor.open("#lesson=15");
  await visitor.sees("// Zoë's robot.", ".editor");
  await visitor.open("#lesson=2");
  await visitor.press("Undo reset");
  await visitor.sees("// Before the reset.", ".editor");
});
