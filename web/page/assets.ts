// Loads the parts of the site when they are needed. In turtle-maze.html, each part is a data URL.

import { gunzipSync } from "fflate";

export type AssetName =
  `page.${"wasm" | "js" | "css"}` | `worker.${"wasm" | "js"}` | "editor.js" | "runner.js" | `lesson-${string}.json`;

const loaded = new Map<AssetName, Promise<Uint8Array<ArrayBuffer>>>();
const scripts = new Map<AssetName, string>();

/** The assets are stored compressed, because the web hosts of many schools do not compress. */
export function asset(name: AssetName): Promise<Uint8Array<ArrayBuffer>> {
  const bytes = loaded.get(name) ?? fetchAsset(name);
  loaded.set(name, bytes);
  return bytes;
}

export async function scriptAddress(name: AssetName): Promise<string> {
  const bytes = await asset(name);
  const address = scripts.get(name) ?? URL.createObjectURL(new Blob([bytes], { type: "text/javascript" }));
  scripts.set(name, address);
  return address;
}

async function fetchAsset(name: AssetName): Promise<Uint8Array<ArrayBuffer>> {
  // The bundler writes each asset's address into an element that has the asset's name as its id.
  const address = document.getElementById(name)?.textContent ?? "";
  try {
    const response = await fetch(address);
    return gunzipSync(new Uint8Array(await response.arrayBuffer()));
  } catch {
    loaded.delete(name);
    throw new Error(
      location.protocol === "file:"
        ? "This page needs a web host. From a disk, open turtle-maze.html, which lies beside it."
        : "A part of the lab could not be fetched. Check the network, and try again or reload the page.",
    );
  }
}
