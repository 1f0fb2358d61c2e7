// Starts the engine, and then the page. If either fails, a message says why.

import { type JSX, render } from "preact";
import initEngine from "../generated/page.js";
import { asset } from "./assets.ts";
import { App } from "./app.ts";

const NO_WEBASSEMBLY =
  "This browser has no WebAssembly, or it is switched off, and the lab cannot run without it. Try a recent Chrome, Edge, Firefox or Safari.";
const CRASHED =
  "The lab has stopped, through a fault of ours. Reload the page to go on: your maze is in the address, and your lessons are kept.";

const root = document.getElementById("page") as HTMLElement;
/** index.html shows this element until the page has started. */
const fallback = document.getElementById("alone") as HTMLElement;
let app: App | undefined;

export function start(
  page: (app: App) => JSX.Element,
  isClassroomPage: (address: string) => boolean = () => false,
): void {
  if (typeof WebAssembly === "undefined") return stopWith(NO_WEBASSEMBLY);
  const showPage = (): void => {
    watchForPanics();
    fallback.hidden = true;
    app = new App((current) => render(page(current), root), isClassroomPage);
    app.openCurrentAddress();
  };
  loadEngine().then(showPage, (error: Error) => stopWith(error.message));
}

async function loadEngine(): Promise<void> {
  const bytes = await asset("page.wasm");
  try {
    await initEngine({ module_or_path: bytes });
  } catch {
    throw new Error(NO_WEBASSEMBLY);
  }
}

/** A panic leaves the engine in an unknown state. Other errors are ignored, as they may come from an extension. */
function watchForPanics(): void {
  const check = (error: unknown): void => {
    if (error instanceof WebAssembly.RuntimeError || error instanceof RangeError) stopWith(CRASHED);
  };
  addEventListener("error", (event) => check(event.error));
  addEventListener("unhandledrejection", (event) => check(event.reason));
}

function stopWith(message: string): void {
  app?.stopAfterCrash();
  render(null, root);
  fallback.hidden = false;
  (document.getElementById("why") as HTMLElement).textContent = message;
}
