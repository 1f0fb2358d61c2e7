// Starts the engine, and then the page. Whatever stops either leaves a sentence.

import { type JSX, render } from "preact";
import startEngine from "../generated/page.js";
import { asset } from "./assets.ts";
import { Shell } from "./shell.ts";

const NO_WEBASSEMBLY =
  "This browser has no WebAssembly, or it is switched off, and the lab cannot run without it. Try a recent Chrome, Edge, Firefox or Safari.";
const CRASHED =
  "The lab has stopped, through a fault of ours. Reload the page to go on: your maze is in the address, and your lessons are kept.";

type PageOf = (shell: Shell) => JSX.Element;

const root = document.getElementById("page") as HTMLElement;
let shell: Shell | undefined;

function stopWith(sentence: string): void {
  shell?.stop();
  render(null, root);
  (document.getElementById("alone") as HTMLElement).hidden = false;
  (document.getElementById("why") as HTMLElement).textContent = sentence;
}

async function fetchEngine(): Promise<void> {
  const bytes = await asset("page.wasm");
  await startEngine({ module_or_path: bytes }).catch(() => Promise.reject(new Error(NO_WEBASSEMBLY)));
}

/** A panic leaves the engine in no known state. Other errors may well be those of a browser's extension. */
function watchForPanics(): void {
  const check = (error: unknown): void => {
    if (error instanceof WebAssembly.RuntimeError || error instanceof RangeError) stopWith(CRASHED);
  };
  addEventListener("error", (event) => check(event.error));
  addEventListener("unhandledrejection", (event) => check(event.reason));
}

function show(page: PageOf, isNoLink: (address: string) => boolean): void {
  watchForPanics();
  (document.getElementById("alone") as HTMLElement).hidden = true;
  shell = new Shell((shown) => render(page(shown), root), isNoLink);
  shell.follow();
}

export function start(page: PageOf, isNoLink: (address: string) => boolean = () => false): void {
  if (typeof WebAssembly === "undefined") return stopWith(NO_WEBASSEMBLY);
  fetchEngine().then(
    () => show(page, isNoLink),
    (error: Error) => stopWith(error.message),
  );
}
