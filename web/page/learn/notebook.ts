// Keeps the student's texts in this browser. Where that is refused, they last as long as the page.

const PREFIX = "turtle-maze/";
const unkept = new Map<string, string>();
let hasAskedToPersist = false;

export function read(name: string): string | undefined {
  try {
    return unkept.get(name) ?? localStorage.getItem(PREFIX + name) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Says whether the text will be there after a reload. */
export function write(name: string, text: string): boolean {
  // A browser may delete the storage of a site that has not asked. Over plain http there is no way to ask.
  if (!hasAskedToPersist && "storage" in navigator) void navigator.storage.persist().catch(() => false);
  hasAskedToPersist = true;
  return store(name, text);
}

function store(name: string, text: string): boolean {
  try {
    localStorage.setItem(PREFIX + name, text);
    unkept.delete(name);
    return true;
  } catch {
    unkept.set(name, text);
    return false;
  }
}

export function remove(name: string): void {
  unkept.delete(name);
  if (read(name) !== undefined) localStorage.removeItem(PREFIX + name);
}

export function namesBeginning(start: string): string[] {
  const names = new Set([...unkept.keys(), ...storedNames()]);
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

export function canKeep(): boolean {
  return store("trial", "");
}

/** Else a second tab would write its older text over the newer. Gives the way to stop listening. */
export function onChangeInAnotherTab(name: string, take: (text: string | undefined) => void): () => void {
  const listen = ({ key, newValue }: StorageEvent): void => {
    if (key === PREFIX + name) take(newValue ?? undefined);
  };
  addEventListener("storage", listen);
  return () => removeEventListener("storage", listen);
}
