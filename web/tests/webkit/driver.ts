// WebKitGTK, which is Safari's engine, driven through WebDriver under Xvfb. Playwright cannot drive this build of it.

import assert from "node:assert/strict";
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { descendantsOf, until } from "../classroom/server.ts";

export class WebKit {
  private session = "";

  private constructor(
    private readonly driver: ChildProcess,
    private readonly port: number,
  ) {}

  static async start(): Promise<WebKit> {
    const port = await freePort();
    const command = ["--auto-servernum", "--server-args=-screen 0 1366x768x24", "WebKitWebDriver", `--port=${port}`];
    const browser = new WebKit(spawn("xvfb-run", command, { stdio: "ignore", detached: true }), port);
    await until(() => browser.request("GET", "/status").catch(() => false));
    const { sessionId } = await browser.request<{ sessionId: string }>("POST", "/session", { capabilities: {} });
    browser.session = `/session/${sessionId}`;
    await browser.request("POST", "/window/rect", { width: 1366, height: 768 });
    return browser;
  }

  /** The driver, its browser and its screen are one process group. */
  async quit(): Promise<void> {
    await this.request("DELETE", "").finally(() => process.kill(-this.driver.pid!));
  }

  async open(address: string): Promise<void> {
    for (const url of ["about:blank", address]) await this.request("POST", "/url", { url });
  }

  /** `script` is the body of a function, and may return a promise. */
  run<T>(script: string, ...args: unknown[]): Promise<T> {
    return this.request<T>("POST", "/execute/sync", { script, args });
  }

  async sees(text: string): Promise<void> {
    const shown = (): Promise<string> => this.run<string>("return document.body.innerText");
    await until(async () => (await shown()).includes(text)).catch(async () =>
      assert.fail(`No "${text}" in: ${await shown()}`),
    );
  }

  async press(button: string): Promise<void> {
    const element = await this.find(`//button[normalize-space()="${button}" or @aria-label="${button}"]`);
    await this.request("POST", `${element}/click`, {});
  }

  async type(fieldName: string, text: string): Promise<void> {
    await this.request("POST", `${await this.find(`//input[@name="${fieldName}"]`)}/value`, { text });
  }

  /** Pastes the text over all that the editor has. */
  async write(text: string): Promise<void> {
    const control = "\ue009";
    const release = "\ue000";
    await this.request("POST", `${await this.find('//*[@contenteditable="true"]')}/value`, {
      text: `${control}a${release}`,
    });
    await this.run(
      `const clipboardData = new DataTransfer();
       clipboardData.setData("text/plain", arguments[0]);
       document.querySelector(".cm-content").dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));`,
      text,
    );
  }

  /** Says whether the browser's processes use next to no processor time for half a second. A loop would use 50 ticks. */
  async isIdle(): Promise<boolean> {
    const processes = descendantsOf(this.driver.pid);
    const ticks = (): number => processes.map(ticksOf).reduce((sum, one) => sum + one, 0);
    const before = ticks();
    await sleep(500);
    return ticks() - before < 5;
  }

  private async find(xpath: string): Promise<string> {
    const found = (): Promise<object[]> => this.request("POST", "/elements", { using: "xpath", value: xpath });
    await until(async () => (await found()).length > 0);
    return `/element/${String(Object.values((await found())[0]!)[0])}`;
  }

  private async request<T>(method: string, path: string, body?: object): Promise<T> {
    const response = await fetch(`http://127.0.0.1:${this.port}${this.session}${path}`, {
      method,
      body: JSON.stringify(body),
    });
    const { value } = (await response.json()) as { value: T };
    assert.ok(response.ok, JSON.stringify(value));
    return value;
  }
}

/** The processor time that Linux has counted for a process, in hundredths of a second. */
function ticksOf(id: number): number {
  const fields = readFileSync(`/proc/${id}/stat`, "utf8").replace(/.*\) /, "").split(" ");
  return Number(fields[11]) + Number(fields[12]);
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}
