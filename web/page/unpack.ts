// All that index.html holds of the scripts. It fetches the page's own script and styles, packed like every other part.

import { asset } from "./assets.ts";

const PARTS = [
  ["style", "page.css"],
  ["script", "page.js"],
] as const;

/** They become inline elements, so a host's security policy need allow no more than it does for this one. */
async function elementOf([tag, name]: (typeof PARTS)[number]): Promise<HTMLElement> {
  const element = document.createElement(tag);
  element.textContent = new TextDecoder().decode(await asset(name));
  return element;
}

Promise.all(PARTS.map(elementOf)).then(
  (elements) => document.head.append(...elements),
  (error: Error) => ((document.getElementById("why") as HTMLElement).textContent = error.message),
);
