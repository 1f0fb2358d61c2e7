// Students and a teacher work together in real browsers.

import assert from "node:assert/strict";
import { readFileSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import jsQR from "jsqr";
import type { Locator } from "playwright-core";
import { SCREENS } from "../browser.ts";
import { checkAccessibility } from "../accessibility.ts";
import { asStudent, asTeacher, onNewDevice, run, runAndFail, runAndPass, write } from "./people.ts";
import { exercise, solution, until, withClassroom } from "./server.ts";

const WALLS_MISSING = /^walls\//;

test("two students join, one fixes an error, fails and passes, and the board shows it", () =>
  withClassroom((classroom) =>
    asTeacher(classroom, async (teacher) => {
      assert.ok(!teacher.page.url().includes(classroom.secret));
      const row = (name: string): Locator => teacher.page.getByRole("row").filter({ hasText: name });
      await asStudent(classroom, "Ada Byron", async (ada) => {
        await ada.follow("Meet the turtle");
        await ada.open("#lesson=5");
        await run(ada, solution(5, "x + size", "x + 25"));
        await ada.sees("Write 25.0 in place of 25");
        await ada.sees("error[E0277]");
        assert.equal(await ada.page.locator(".cm-lintRange-error").innerText(), "+");
        await checkAccessibility(ada, "an error");
        await row("Ada").getByText("Does not compile: line 17").waitFor();

        await runAndFail(ada, exercise(5), WALLS_MISSING);
        const failOnPhone = async (bo: typeof ada): Promise<void> => {
          await bo.open("#lesson=5");
          await runAndFail(bo, exercise(5), WALLS_MISSING);
          await checkAccessibility(bo, "a verdict on a phone");
          await teacher.sees("2 students in lesson 5", ".faults");
        };
        await asStudent(classroom, "<b>Bo</b>", failOnPhone, SCREENS.phone);

        await runAndPass(ada, `// By Ada Byron\n${solution(5)}`);
        await ada.press("Start");
        await ada.shows("1 of 120 cells");
        const blank = await ada.page.locator("canvas").screenshot();
        await ada.press("End");
        await ada.shows("Solved");
        assert.notDeepEqual(await ada.page.locator("canvas").screenshot(), blank);
        await ada.press("Another maze");
        await ada.page.getByLabel("Columns").fill("3");
        await ada.press("Try it");
        await ada.shows("of 30 cells");
      });
      await row("Ada").getByLabel("lesson 5: passed").waitFor();
      await row("<b>Bo</b>").getByLabel("lesson 5: trying").waitFor();
      assert.equal(await row("Ada").getByLabel("not begun").count(), (await classroom.board()).lessons.length);
      await checkAccessibility(teacher, "the board");

      await teacher.press(row("Ada").getByLabel("lesson 5"));
      await teacher.sees("✓", ".banner.good");
      assert.doesNotMatch(await teacher.page.locator("body").innerText(), /Ada|Byron/);
      await teacher.press("Show the name");
      await teacher.sees("// By Ada Byron");
      await teacher.follow("Board");
      assert.match(readFileSync(await teacher.download("Save CSV"), "utf8"), /Ada Byron,5,passed/);
      assert.ok(readFileSync(await teacher.download("Save all work")).includes("passed/05/Ada Byron.rs"));
    }),
  ));

test("the projector's QR code leads to joining, and the board's buttons do what they say", () =>
  withClassroom((classroom) =>
    asTeacher(classroom, async (teacher) => {
      await teacher.press("Change the code");
      await teacher.page.getByLabel("The new code").fill("Room 12");
      await teacher.press("Change");
      await teacher.sees("Room 12", ".rules");
      await teacher.press("Solutions");
      await teacher.press("Show all");
      await teacher.press("Close");
      await teacher.follow("Projector");
      await checkAccessibility(teacher, "the projector");
      const pixels = await teacher.page.getByAltText("QR code").evaluate((picture: HTMLImageElement) => {
        const context = new OffscreenCanvas(200, 200).getContext("2d")!;
        context.drawImage(picture, 0, 0, 200, 200);
        return [...context.getImageData(0, 0, 200, 200).data];
      });
      const link = jsQR(new Uint8ClampedArray(pixels), 200, 200)?.data ?? "";
      assert.equal(link, `${teacher.site}#code=Room%2012`);

      await onNewDevice(classroom, async (ada) => {
        await ada.open("#board");
        await ada.sees("This is for the teacher");
        await ada.open(new URL(link).hash);
        await checkAccessibility(ada, "joining");
        await ada.page.getByLabel("Your name").fill("Ada");
        await ada.press("Join");
        const password = await ada.page.locator(".password").innerText();
        assert.deepEqual(await ada.page.locator(".sign-in-card dd").allInnerTexts(), ["Room 12", "Ada", password]);
        await ada.open("#lesson=2");
        await ada.press("Solution");
        await ada.sees("const SEED: u64 = 7;", "dialog");
        await teacher.follow("Board");
        await teacher.press("Close joining");
        await teacher.button("Open joining").waitFor();
        await teacher.press("Ada");
        await teacher.press("Show the password");
        await teacher.sees(password);
        await teacher.press("Remove from the class");
        await teacher.press("Yes, remove");
        await teacher.sees("Nobody has joined yet");
        await ada.page.reload();
        await ada.sees("Join your class");
      });
    }),
  ));

test("the board says who is stuck, and the projector does not show a name that the turtle writes", () =>
  withClassroom(async (classroom) => {
    const ada = await classroom.join("Ada");
    const programThatWrites = (text: string): string =>
      solution(1, "monty.penup();", `monty.penup(); monty.write("${text}");`);
    await ada.request("POST", "verdict", { lesson: 1, source: "", passed: false, message: "The pen is up." });
    await classroom.makeStuck("Ada", 1);
    await asTeacher(classroom, async (teacher) => {
      await teacher.sees(/Stuck \d min/);
      await teacher.sees(/for \d minutes/, "aside");
      const pictures = [];
      for (const text of ["Ada", "ADA", "Eve"]) {
        await ada.save(1, programThatWrites(text));
        await teacher.open(`#work=${ada.id}/1`);
        await teacher.press("End");
        await teacher.shows("Finished");
        await teacher.settle();
        pictures.push(await teacher.page.locator("canvas").evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL()));
      }
      assert.ok(pictures[0] === pictures[1] && pictures[0] !== pictures[2]);
    });
  }));

test("work survives a reload, a lost network, a restart, a full disk and a wiped device", () =>
  withClassroom(async (classroom) => {
    let password = "";
    const waitUntilSaved = (text: string): Promise<void> => until(() => classroom.read("sketch/Ada.rs") === text);
    await asStudent(classroom, "Ada", async (ada) => {
      const { page } = ada;
      await write(page, "// one");
      await ada.sees(/^Saved$/);
      await page.route("**/api/work/*", (route) => route.abort());
      await write(page, "// two");
      await ada.sees("does not answer");
      const confirmed = page.waitForEvent("dialog").then((dialog) => dialog.accept());
      await Promise.all([confirmed, page.reload()]);
      await ada.sees("// two", ".editor");
      // The server saves it, but its answer is lost. The page must not take that for another tab's work.
      await page.route("**/api/work/*", async (route) => {
        if (route.request().method() === "PUT")
          await route.fetch({
            url: route.request().url().replace("school.test", "127.0.0.1"),
            headers: { ...route.request().headers(), origin: new URL(classroom.address).origin },
          });
        await route.abort();
      });
      await waitUntilSaved("// two");
      await classroom.stop("SIGKILL");
      await page.unrouteAll({ behavior: "ignoreErrors" });
      await write(page, "// three");
      await classroom.start();
      await waitUntilSaved("// three");

      await ada.sees(/^Saved$/);
      symlinkSync("/dev/full", join(classroom.folder, ".saving/sketch/Ada.rs"));
      await write(page, "// four");
      await ada.sees("The disk of the teacher's computer is full");
      await asTeacher(classroom, (teacher) => teacher.sees("Work is not being saved: the disk is full"));
      await ada.press("Leave");
      await ada.press("Leave now");
      await ada.sees("Your last changes have not reached");
      await ada.sees("the sketch", "dialog");
      rmSync(join(classroom.folder, ".saving/sketch/Ada.rs"));
      password = await page.locator(".password").innerText();
      await ada.press("Leave all the same");
      await ada.sees("Join your class");
      assert.deepEqual(await page.evaluate("Object.keys(localStorage)"), []);
    });
    await onNewDevice(classroom, async (ada) => {
      await ada.open(`#code=${classroom.code}`);
      await ada.page.getByLabel("Your name").fill("ada");
      await ada.press("Join");
      await ada.page.getByLabel("Your password").fill(password);
      await ada.press("Join");
      await ada.sees("// four", ".editor");
    });
  }));

test("two tabs never write over each other without a question", () =>
  withClassroom((classroom) =>
    asStudent(classroom, "Ada", async (ada) => {
      const second = await ada.page.context().newPage();
      await second.goto(ada.page.url());
      await second.locator(".cm-content").waitFor();
      for (const [choice, kept] of [
        ["Take the other", "// first"],
        ["Keep this one", "// second"],
      ] as const) {
        await ada.page.context().setOffline(true);
        await write(second, `// second ${choice}`);
        await write(ada.page, `// first ${choice}`);
        await second.route("**/api/work/*", (route) => route.abort());
        await ada.page.context().setOffline(false);
        await ada.sees(/^Saved$/);
        await second.unrouteAll();
        await second.getByText("changed in another tab").waitFor();
        assert.equal(classroom.read("sketch/Ada.rs"), `// first ${choice}`);
        await second.getByRole("button", { name: choice }).click();
        await second.getByText(/^Saved$/).waitFor();
        assert.deepEqual(
          [classroom.read("sketch/Ada.rs"), await second.locator(".cm-content").innerText()],
          Array(2).fill(`${kept} ${choice}`),
        );
      }
    }),
  ));
