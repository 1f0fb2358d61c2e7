// Loads the parts of the site when they are needed. In turtle-maze.html, each part is a data URL.

import { gunzipSync } from "fflate";

export type AssetName =
  | `page.${"wasm" | "js" | "css"}`
  | `worker.${"wasm" | "js"}`
  | `python.${"wasm" | "js" | "zip"}`
  | "binding.wasm"
  | "editor.js"
  | "runner.js"
  | `${"lesson" | "own"}-${string}.json`;

/** Hears how many more bytes of an asset have arrived. */
type ByteListener = (count: number) => void;

const loaded = new Map<AssetName, Promise<Uint8Array<ArrayBuffer>>>();
const scripts = new Map<AssetName, string>();

/** The assets are stored compressed, because the web hosts of many schools do not compress. */
export function asset(name: AssetName, onBytes?: ByteListener): Promise<Uint8Array<ArrayBuffer>> {
  const bytes = loaded.get(name) ?? fetchAsset(name, onBytes);
  loaded.set(name, bytes);
  return bytes;
}

/** The size of one of Python's compressed files. It is 0 if this page lacks the asset. */
export function assetSize(name: AssetName): number {
  return Number(document.getElementById(name)?.dataset.bytes ?? 0);
}

export async function scriptAddress(name: AssetName): Promise<string> {
  const bytes = await asset(name);
  const address = scripts.get(name) ?? URL.createObjectURL(new Blob([bytes], { type: "text/javascript" }));
  scripts.set(name, address);
  return address;
}

async function fetchAsset(name: AssetName, onBytes?: ByteListener): Promise<Uint8Array<ArrayBuffer>> {
  // The bundler writes each asset's address into an element that has the asset's name as its id.
  const address = document.getElementById(name)?.textContent ?? "";
  try {
    const response = await fetch(address);
    return gunzipSync(new Uint8Array(await (onBytes ? counted(response, onBytes) : response).arrayBuffer()));
  } catch {
    loaded.delete(name);
    throw new Error(
      location.protocol === "file:"
        ? "This page needs a web host. From a disk, open turtle-maze.html, which lies beside it."
        : "A part of the lab could not be fetched. Check the network, and try again or reload the page.",
    );
  }
}

function counted(response: Response, onBytes: ByteListener): Response {
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream): void {
      onBytes(chunk.length);
      stream.enqueue(chunk);
    },
  });
  return new Response(response.body?.pipeThrough(counter));
}
