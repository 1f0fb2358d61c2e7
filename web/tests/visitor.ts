// Someone who uses the page, with a mouse or with a finger. Any error, cookie or request elsewhere fails their test.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import type { BrowserContextOptions, FileChooser, Locator, Page } from "playwright-core";
import { inProject } from "../bundle/files.ts";
import { ONE_FILE, SCREENS, launch, serve } from "./browser.ts";

export type Position = { x: number; y: number };
type Box = Position & { width: number; height: number };

const DOUBLE_TAP = { pixels: 30, milliseconds: 500 };

const browser = await launch();
const folder = mkdtempSync(join(tmpdir(), "turtle-maze-"));
export const host = await serve();
after(async () => {
  await browser.close();
  host.close();
  rmSync(folder, { recursive: true });
});

export class Visitor {
  readonly errors: string[] = [];
  private lastTap = { x: 0, y: 0, time: 0 };

  constructor(
    readonly page: Page,
    readonly site: string,
    readonly hasTouch: boolean,
  ) {}

  /** Opens the address as a new page, and not as a step in the history of the last page. */
  async open(address = ""): Promise<void> {
    await this.page.goto("about:blank");
    await this.page.goto(this.site + address);
    await this.page.locator(".top").waitFor();
    await this.settle();
  }

  button(name: string): Locator {
    return this.page.getByRole("button", { name, exact: true }).first();
  }

  /** Presses the button with this name, or any other element. If it is in a menu, that is opened, and closed again. */
  async press(what: string | Locator): Promise<void> {
    const menu = typeof what === "string" ? await this.menuWith(what) : undefined;
    if (menu) await this.press(menu);
    const target = typeof what === "string" ? this.button(what) : what;
    await (this.hasTouch ? this.tap(target) : target.click());
    await this.settle();
    if (menu && (await this.page.locator(".menu > [aria-expanded=true]").count()) > 0) await this.type("Escape");
  }

  /** The button that opens the menu with this button in it. There is none if such a button is already in view. */
  private async menuWith(name: string): Promise<Locator | undefined> {
    const anywhere = this.page.getByRole("button", { name, exact: true, includeHidden: true });
    await anywhere.first().waitFor({ state: "attached" });
    const menu = this.page.locator(".menu", { has: anywhere }).locator("> button").first();
    const isInAMenu = (await this.button(name).count()) === 0 && (await menu.count()) > 0;
    return isInAMenu ? menu : undefined;
  }

  /** Two quick taps on one spot would be a double tap, and the page ignores its second half on another button. */
  private async tap(target: Locator): Promise<void> {
    await target.scrollIntoViewIfNeeded();
    const box = (await target.boundingBox())!;
    const x = box.x + box.width / 2;
    const y = box.y + box.height / 2;
    const isNear = Math.hypot(x - this.lastTap.x, y - this.lastTap.y) < DOUBLE_TAP.pixels;
    if (isNear) await sleep(Math.max(0, this.lastTap.time + DOUBLE_TAP.milliseconds - Date.now()));
    await target.tap();
    this.lastTap = { x, y, time: Date.now() };
  }

  async follow(name: string): Promise<void> {
    await this.press(this.page.getByRole("link", { name, exact: true }));
  }

  async type(...keys: string[]): Promise<void> {
    for (const key of keys) await this.page.keyboard.press(key);
    await this.settle();
  }

  async pressAt({ x, y }: Position): Promise<void> {
    await (this.hasTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
    await this.settle();
  }

  /** Each finger goes from its first position to its second. */
  async drag(...fingers: [Position, Position][]): Promise<void> {
    const session = await this.page.context().newCDPSession(this.page);
    for (let part = 0; part <= 5; part++) {
      const touchPoints = fingers.map(([a, b], id) => ({
        id,
        x: a.x + ((b.x - a.x) * part) / 5,
        y: a.y + ((b.y - a.y) * part) / 5,
      }));
      await session.send("Input.dispatchTouchEvent", { type: part === 0 ? "touchStart" : "touchMove", touchPoints });
    }
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await this.settle();
  }

  async sees(text: string | RegExp, within = "body"): Promise<void> {
    await this.page.locator(within).getByText(text).filter({ visible: true }).first().waitFor();
  }

  /** Waits for the picture's description, such as "Carving · seed 42 · 3 of 120 cells". */
  async shows(description: string | RegExp): Promise<void> {
    await this.sees(description, ".for-screen-readers");
  }

  /** Waits until Print shows a page of the PDF. */
  async seesThePreview(): Promise<void> {
    await this.page.locator(".print .picture:not(:has(> p))").waitFor();
  }

  async isAt(address: RegExp): Promise<void> {
    await this.page.waitForURL(address);
  }

  /** The box around the walls of a square maze, on the screen. It is found from the pixels of its long navy lines. */
  walls(): Promise<Box> {
    return this.page.locator("canvas").evaluate((canvas: HTMLCanvasElement) => {
      const { width, height } = canvas;
      const pixels = new Uint32Array(canvas.getContext("2d")!.getImageData(0, 0, width, height).data.buffer);
      const box = { left: width, right: 0, top: height, bottom: 0 };
      const minRun = 20 * devicePixelRatio;
      let run = 0;
      for (let index = 0; index < pixels.length; index++) {
        run = pixels[index] === 0xff800000 ? run + 1 : 0;
        if (run < minRun) continue;
        box.left = Math.min(box.left, (index % width) - run + 1);
        box.right = Math.max(box.right, (index % width) + 1);
        box.top = Math.min(box.top, Math.floor(index / width));
        box.bottom = Math.floor(index / width) + 1;
      }
      const { x, y } = canvas.getBoundingClientRect();
      return {
        x: x + box.left / devicePixelRatio,
        y: y + box.top / devicePixelRatio,
        width: (box.right - box.left) / devicePixelRatio,
        height: (box.bottom - box.top) / devicePixelRatio,
      };
    });
  }

  /** Finds a cell of a square maze. */
  async cell([cols, rows]: [number, number], row: number, col: number): Promise<Position> {
    await this.page.locator("canvas").scrollIntoViewIfNeeded();
    const { x, y, width, height } = await this.walls();
    return { x: x + ((col + 0.5) / cols) * width, y: y + height - ((row + 0.5) / rows) * height };
  }

  /**
   * A hash of the canvas. It is painted again without its lettering, which counts by its words and positions,
   * as Chromium hints it differently from one load to the next on an emulated phone.
   */
  async picture(): Promise<string> {
    await this.page.locator("canvas").dispatchEvent("pointerleave");
    await this.settle();
    const picture = await this.page.locator("canvas").evaluate(async (canvas: HTMLCanvasElement) => {
      const context = canvas.getContext("2d")!;
      const lettering = new Set<string>();
      context.fillText = (...call) => lettering.add(call.join());
      canvas.dispatchEvent(new Event("contextrestored"));
      await new Promise(requestAnimationFrame);
      Reflect.deleteProperty(context, "fillText");
      return [canvas.toDataURL(), ...lettering].join();
    });
    return createHash("sha256").update(picture).digest("hex");
  }

  /** Presses the button, and returns the file's path. */
  async download(button: string): Promise<string> {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press(button)]);
    const path = join(mkdtempSync(join(folder, "download-")), download.suggestedFilename());
    await download.saveAs(path);
    return path;
  }

  async chooseFile(button: string, file: Parameters<FileChooser["setFiles"]>[0]): Promise<void> {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.press(button)]);
    assert.ok(await chooser.element().evaluate((input) => input.isConnected), "iOS drops an input that is in no page");
    await chooser.setFiles(file);
  }

  /** Returns the text that Ctrl+V pastes in another page. */
  async clipboard(): Promise<string> {
    const other = await this.page.context().newPage();
    await other.setContent("<textarea></textarea>");
    await other.locator("textarea").press("Control+v");
    const text = await other.locator("textarea").inputValue();
    await other.close();
    return text;
  }

  /** An input is drawn in the next frame, and a new size of the canvas in the one after. */
  async settle(): Promise<void> {
    for (let frame = 0; frame < 3; frame++) await this.page.evaluate("new Promise(requestAnimationFrame)");
  }
}

type Scenario = (visitor: Visitor) => Promise<void>;

export function visit(
  name: string,
  scenario: Scenario,
  options: BrowserContextOptions = SCREENS.chromebook,
  site = host.address,
): void {
  test(name, () => asVisitor(scenario, options, site));
}

export async function asVisitor(scenario: Scenario, options: BrowserContextOptions, site: string): Promise<void> {
  const context = await browser.newContext(options);
  context.setDefaultTimeout(30_000);
  const visitor = new Visitor(await context.newPage(), site, options.hasTouch ?? false);
  visitor.page.on("pageerror", (error) => visitor.errors.push(String(error)));
  context.on("request", (request) => {
    const url = request.url();
    if (!url.startsWith(site) && !/^(blob|data):/.test(url)) visitor.errors.push(`A request to ${url}`);
  });
  try {
    await scenario(visitor);
    assert.deepEqual([visitor.errors, await context.cookies()], [[], []]);
  } finally {
    await context.close();
  }
}

/** Runs a test twice: with a mouse from a web host, and with a finger from a file. */
export function visitInBothWays(name: string, scenario: Scenario): void {
  visit(`${name}, by clicks over http`, scenario, SCREENS.chromebook, host.address);
  visit(`${name}, by touch from the one file`, scenario, SCREENS.phone, ONE_FILE);
}

export function runCommand(program: string, ...words: string[]): string {
  return execFileSync(program, words, { cwd: inProject(""), encoding: "utf8", stdio: "pipe" });
}

export function turtleMaze(...words: string[]): string {
  return runCommand("cargo", "run", "--quiet", "--no-default-features", "--", ...words).trim();
}

/** Returns the bytes that the command line saves. */
export function savedByTheCli(extension: string, ...flags: string[]): Buffer {
  const path = join(folder, `native.${extension}`);
  turtleMaze("save", path, ...flags);
  return readFileSync(path);
}

/** Returns the link for these flags, from its `#` on. */
export function addressOf(flags: string): string {
  return turtleMaze("link", ...flags.split(" ")).replace("turtle-maze:", "");
}
