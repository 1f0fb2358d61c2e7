// Chromium, and a plain web host on loopback that serves the site from a subfolder and compresses nothing.

import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { pathToFileURL } from "node:url";
import { type Browser, type BrowserContextOptions, chromium } from "playwright-core";
import { inProject } from "../bundle/files.ts";

/** The host is not localhost, because a browser trusts that name as much as https. */
const HOST = "school.test";
const FOLDER = "/classes/year%209/";
export const ONE_FILE = pathToFileURL(inProject("target/site/turtle-maze.html")).href;

export const SCREENS = {
  phone: { viewport: { width: 360, height: 640 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true },
  "phone on its side": { viewport: { width: 640, height: 360 }, hasTouch: true, isMobile: true },
  tablet: { viewport: { width: 820, height: 1100 }, hasTouch: true, isMobile: true },
  chromebook: { viewport: { width: 1366, height: 650 } },
  projector: { viewport: { width: 1920, height: 1080 } },
} satisfies Record<string, BrowserContextOptions>;

interface Host {
  address: string;
  /** The same site under a name that the browser trusts. */
  trustedAddress: string;
  /** The name of each file that has been asked for. */
  requested: string[];
  close: () => void;
}

/** `others` are more pages to serve, by name. */
export async function serve(others: Record<string, string> = {}): Promise<Host> {
  const requested: string[] = [];
  const server = createServer(({ url = "" }, response) => {
    const name = url.startsWith(FOLDER) ? url.slice(FOLDER.length) || "index.html" : "missing";
    requested.push(name);
    response.setHeader("Content-Type", name.endsWith(".html") ? "text/html" : "application/octet-stream");
    Promise.resolve(others[name] ?? readFile(inProject(`target/site/${name}`))).then(
      (content) => response.end(content),
      () => response.writeHead(404).end(),
    );
  });
  await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
  const path = `:${(server.address() as AddressInfo).port}${FOLDER}`;
  return {
    address: `http://${HOST}${path}`,
    trustedAddress: `http://127.0.0.1${path}`,
    requested,
    close: () => server.close(),
  };
}

export function launch(extraFlags: string[] = []): Promise<Browser> {
  const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  const args = [
    `--host-resolver-rules=MAP ${HOST} 127.0.0.1`,
    "--no-proxy-server",
    "--disable-gpu",
    "--disable-quic",
    ...extraFlags,
  ];
  return chromium.launch({ executablePath, args });
}
