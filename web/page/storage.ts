// Keeps the student's texts in this browser. If the browser does not allow that, they last until the page is closed.

const PREFIX = "turtle-maze/";
const inMemory = new Map<string, string>();
let hasAskedToPersist = false;

export function read(name: string): string | undefined {
  try {
    return inMemory.get(name) ?? localStorage.getItem(PREFIX + name) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Returns whether the text will be there after a reload. */
export function write(name: string, text: string): boolean {
  // A browser may delete the storage of a site that has not asked. Over plain http there is no way to ask.
  if (!hasAskedToPersist && "storage" in navigator) void navigator.storage.persist().catch(() => false);
  hasAskedToPersist = true;
  return writeNote(name, text);
}

/** A note is not work. So the browser is not asked to keep it, which would bring up a question in Firefox. */
export function writeNote(name: string, text: string): boolean {
  try {
    localStorage.setItem(PREFIX + name, text);
    inMemory.delete(name);
    return true;
  } catch {
    inMemory.set(name, text);
    return false;
  }
}

export function remove(name: string): void {
  inMemory.delete(name);
  if (read(name) !== undefined) localStorage.removeItem(PREFIX + name);
}

export function namesStartingWith(start: string): string[] {
  const names = new Set([...inMemory.keys(), ...storedNames()]);
  return [...names].filter((name) => name.startsWith(start));
}

function storedNames(): string[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return keys.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

export function isAvailable(): boolean {
  return writeNote("trial", "");
}

/** Without this, a second tab would overwrite a newer text with its older one. Returns a function to stop listening. */
export function onChangeInAnotherTab(name: string, onChange: (text: string | undefined) => void): () => void {
  const listen = ({ key, newValue }: StorageEvent): void => {
    if (key === PREFIX + name) onChange(newValue ?? undefined);
  };
  addEventListener("storage", listen);
  return () => removeEventListener("storage", listen);
}
