// This is the only script inside index.html. It loads the page's main script and styles, which are compressed assets.

import { type AssetName, asset } from "./assets.ts";

/** The assets become inline elements, so a host's security policy need not allow more than it does for this script. */
async function inlineElement(tag: "style" | "script", name: AssetName): Promise<HTMLElement> {
  const element = document.createElement(tag);
  element.textContent = new TextDecoder().decode(await asset(name));
  return element;
}

Promise.all([inlineElement("style", "page.css"), inlineElement("script", "page.js")]).then(
  (elements) => document.head.append(...elements),
  (error: Error) => {
    (document.getElementById("why") as HTMLElement).textContent = error.message;
  },
);
