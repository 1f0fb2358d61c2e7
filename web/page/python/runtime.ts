// Fetches Python the first time that it is wanted, and keeps a sandbox ready for the next run.

import { type AssetName, asset, assetSize } from "../assets.ts";
import { Sandbox } from "./sandbox.ts";
import type { PythonFiles } from "./worker.ts";

const ASSETS = ["python.js", "python.wasm", "python.zip", "binding.wasm"] as const satisfies AssetName[];
const NOT_IN_THIS_FILE =
  "This file has no Python in it, which keeps it small. To run Python, open turtle-maze-python.html, or the lab's site.";

class PythonRuntime {
  /** While Python is being fetched, this is the fraction that has arrived. It is 1 while Python starts. */
  progress: number | undefined;
  /** This says why Python could not be loaded the last time. */
  error: string | undefined;
  /** This is called whenever the two fields above have changed. */
  onChange: (() => void) | undefined;
  private loaded: Promise<{ script: Uint8Array; files: PythonFiles }> | undefined;
  private spare: Promise<Sandbox> | undefined;

  /** Starts a sandbox in the background, unless one is waiting already. */
  prepare(): void {
    if (this.spare) return;
    const spare = this.startSandbox();
    this.spare = spare;
    // The next run tries again, and reports the error.
    spare.catch(() => {
      if (this.spare === spare) this.spare = undefined;
    });
  }

  takeSandbox(): Promise<Sandbox> {
    const sandbox = this.spare ?? this.startSandbox();
    this.spare = undefined;
    return sandbox;
  }

  private async startSandbox(): Promise<Sandbox> {
    this.loaded ??= this.load();
    const { script, files } = await this.loaded;
    const sandbox = new Sandbox(script);
    await sandbox.start(files);
    return sandbox;
  }

  private async load(): Promise<{ script: Uint8Array; files: PythonFiles }> {
    this.update(0);
    try {
      const [script, interpreter, standardLibrary, binding] = await this.fetchAssets();
      const files = { interpreter: interpreter!, standardLibrary: standardLibrary!, binding: binding! };
      this.update(1);
      const sandbox = new Sandbox(script!);
      const snapshot = await sandbox.start(files).finally(() => sandbox.end());
      this.update(undefined);
      return { script: script!, files: { ...files, snapshot } };
    } catch (error) {
      this.loaded = undefined;
      this.update(undefined, (error as Error).message);
      throw error;
    }
  }

  private fetchAssets(): Promise<Uint8Array<ArrayBuffer>[]> {
    const total = ASSETS.map(assetSize).reduce((sum, size) => sum + size);
    if (total === 0) return Promise.reject(new Error(NOT_IN_THIS_FILE));
    let arrived = 0;
    const onBytes = (count: number): void => {
      arrived += count;
      if (this.progress !== undefined) this.update(arrived / total);
    };
    return Promise.all(ASSETS.map((name) => asset(name, onBytes)));
  }

  private update(progress: number | undefined, error?: string): void {
    this.progress = progress;
    this.error = error;
    this.onChange?.();
  }
}

export const python = new PythonRuntime();
