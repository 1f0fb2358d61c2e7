// The parts that load when they are needed. In turtle-maze.html each one's address holds its very bytes.

import { gunzipSync } from "fflate";

export type AssetName =
  `page.${"wasm" | "js" | "css"}` | `worker.${"wasm" | "js"}` | "editor.js" | "runner.js" | `lesson-${string}.json`;

const loaded = new Map<AssetName, Promise<Uint8Array<ArrayBuffer>>>();
const scripts = new Map<AssetName, string>();

/** We pack them ourselves, since many a school's host compresses nothing. */
export function asset(name: AssetName): Promise<Uint8Array<ArrayBuffer>> {
  const bytes = loaded.get(name) ?? fetched(name);
  loaded.set(name, bytes);
  return bytes;
}

export async function scriptAddress(name: AssetName): Promise<string> {
  const bytes = await asset(name);
  const address = scripts.get(name) ?? URL.createObjectURL(new Blob([bytes], { type: "text/javascript" }));
  scripts.set(name, address);
  return address;
}

async function fetched(name: AssetName): Promise<Uint8Array<ArrayBuffer>> {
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
