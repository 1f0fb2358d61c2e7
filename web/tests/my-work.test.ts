// A student's texts on a page with no server: backups, the one file, and a shared login.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { SCREENS } from "./browser.ts";
import { write } from "./classroom/people.ts";
import { solution } from "./classroom/server.ts";
import { checkAccessibility } from "./accessibility.ts";
import { type Visitor, asVisitor, host, visit, visitInBothWays } from "./visitor.ts";

async function writeInLesson(visitor: Visitor, name: string, text: string): Promise<void> {
  await visitor.open(`#lesson=${name}`);
  await write(visitor.page, text);
}

visit("no green verdict stays beside a text that was not run", async (visitor) => {
  await writeInLesson(visitor, "2", solution(2));
  await visitor.press("Run");
  await visitor.sees("✓ Seed 7");
  await visitor.page.locator(".cm-content").pressSequentially("x");
  await visitor.sees("Your change is not checked yet", ".result");
  await visitor.button("Reset").dblclick({ delay: 50 });
  await visitor.sees("✗ The seed is 42");
});

visit("a second Reset keeps the first backup too", async (visitor) => {
  for (const text of ["// my first", "// my second"]) {
    await writeInLesson(visitor, "5", text);
    await visitor.press("Reset");
  }
  await visitor.page.getByLabel("Earlier versions").selectOption("// my first");
  await visitor.sees("// my first", ".editor");
});

visit(
  "the page asks the browser to keep its storage once there is work in it",
  async (visitor) => {
    await visitor.open("#lesson=5");
    await visitor.page.evaluate("navigator.storage.persist = async () => (window.asked = true); 0");
    await write(visitor.page, "// mine");
    assert.equal(await visitor.page.evaluate("window.asked"), true);
  },
  SCREENS.chromebook,
  host.trustedAddress,
);

visitInBothWays("all the work goes to another device in one file, and one button clears it", async (visitor) => {
  await writeInLesson(visitor, "start", "// my sketch");
  await writeInLesson(visitor, "5", "// before the reset");
  await visitor.press("Reset");
  await writeInLesson(visitor, "15", "// Zoë's robot");
  await visitor.press("My work");
  await checkAccessibility(visitor, "My work");
  const file = await visitor.download("Save all my work");
  await visitor.press("Clear this browser");
  await visitor.press("Yes, delete my work");
  await visitor.sees("const SEED", ".editor");
  assert.deepEqual(await visitor.page.evaluate("Object.values(localStorage).join('')"), "");

  const onAnotherDevice = async (other: Visitor): Promise<void> => {
    await writeInLesson(other, "15", "// another robot");
    await other.press("My work");
    await other.chooseFile("Open saved work", file);
    await other.sees("A robot with no map", "dialog");
    await other.press("Use the file's text");
    await other.sees("3 lessons");
    await other.press("Close");
    await other.sees("// Zoë's robot", ".editor");
    await other.page.getByLabel("Earlier versions").selectOption("// another robot");
    await other.open("#lesson=start");
    await other.sees("// my sketch", ".editor");
    await other.open("#lesson=5");
    await other.press("Undo reset");
    await other.sees("// before the reset", ".editor");
  };
  await asVisitor(onAnotherDevice, SCREENS.chromebook, host.address);
});

visit("a wrong file is refused with the reason, and changes nothing", async (visitor) => {
  await writeInLesson(visitor, "5", "// mine");
  await visitor.press("My work");
  const saved = readFileSync(await visitor.download("Save all my work"), "utf8");
  for (const [text, reason] of [
    ["fn main() {}", "Choose a file that"],
    ["null", "Choose a file that"],
    [saved.replace('"format": 1', '"format": 2'), "a newer turtle-maze"],
    [saved.replace('"// mine"', "7"), "damaged"],
    [saved.replace('"editedMazes": []', '"editedMazes": ["https://example.org/?a&own-maze=x"]'), "damaged"],
    [saved.replace("05_walls", "99_later"), "no such lesson"],
    [`\ufeff${saved.replaceAll("\n", "\r\n")}`, "The file is open"],
  ] as const) {
    await visitor.chooseFile("Open saved work", {
      name: "work.txt",
      mimeType: "text/plain",
      buffer: Buffer.from(text),
    });
    await visitor.sees(reason, "dialog");
    await visitor.sees("// mine", ".editor");
  }
});
