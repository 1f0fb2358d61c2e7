// In a student's playground, the verdict is always about the text beside it, and no text is lost.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { checkAccessibility } from "../accessibility.ts";
import { asStudent, run, runAndPass, write } from "./people.ts";
import { Classroom, solution, until } from "./server.ts";

const classroom = await new Classroom().start();
after(() => classroom.remove());

test("no green verdict stays beside a text that was not run", () =>
  asStudent(classroom, "Ada", async (ada) => {
    await ada.open("#lesson=2");
    await runAndPass(ada, solution(2));
    await ada.page.locator(".cm-content").pressSequentially("x");
    await ada.sees("Your change is not checked yet");
    await ada.type("Backspace");
    await ada.sees("✓", ".banner.good");
    await ada.press("Reset");
    await ada.press("Replace it");
    await ada.sees("Press Run to see your program");
    assert.equal(await ada.page.locator(".banner.good").count(), 0);
  }));

test("code with a web page's spaces and an iPad's quotes runs at the first try", () =>
  asStudent(classroom, "Fay", async (fay) => {
    const body = ["t.pencolor(“teal”);", 't.fillcolor("gold”);', 't.dot(8, "red");', 'println!("it’s “done”");'];
    const lines = body.map((line) => `\u00a0\u00a0\u00a0\u00a0${line}\n`).join("");
    await run(fay, `fn main() {\n  turtle_maze::Sketch::new().run(|t| {\n${lines}  });\n}\n`);
    await fay.sees(/^it’s “done”\s*$/);
  }));

test("a second Start from keeps the first backup too", () =>
  asStudent(classroom, "Bo", async (bo) => {
    for (const text of ["// my first", "// my second"]) {
      await write(bo.page, text);
      await bo.page.getByLabel("Start from").selectOption({ label: "star.rs" });
      await bo.press("Replace it");
    }
    await checkAccessibility(bo, "earlier versions");
    await bo.page.getByLabel("Earlier versions").selectOption({ label: "Version 1: 1 line" });
    await bo.sees("// my first", ".editor");
    await bo.page.getByLabel("Earlier versions").selectOption("// my second");
    await bo.sees("// my second", ".editor");
  }));

test("one file carries all of a student's work to another class", async () => {
  let file = "";
  await (await classroom.join("Cy")).save(5, "// not mine");
  await asStudent(classroom, "Di", async (di) => {
    await di.open("#lesson=5");
    await write(di.page, "// my walls");
    await di.sees(/^Saved$/);
    await di.open("#lesson=1");
    await di.press("My work");
    file = await di.download("Save all my work");
  });
  await asStudent(classroom, "Ed", async (ed) => {
    await ed.press("My work");
    await ed.chooseFile("Open saved work", file);
    await until(() => classroom.has("05/Ed.rs"));
    assert.equal(classroom.read("05/Ed.rs"), "// my walls");
  });
});
