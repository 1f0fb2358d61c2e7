// Keeps the student's texts in this browser. Where that is refused, they last as long as the page.

const PREFIX = "turtle-maze/";
const unkept = new Map<string, string>();

export function read(name: string): string | undefined {
  try {
    return unkept.get(name) ?? localStorage.getItem(PREFIX + name) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Says whether the text will be there after a reload. */
export function write(name: string, text: string): boolean {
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
  try {
    const kept = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX + start));
    return kept.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

export function canKeep(): boolean {
  return write("trial", "");
}

/** Else a second tab would write its older text over the newer. Gives the way to stop listening. */
export function onChangeInAnotherTab(name: string, take: (text: string) => void): () => void {
  const listen = ({ key, newValue }: StorageEvent): void => {
    if (key === PREFIX + name && newValue !== null) take(newValue);
  };
  addEventListener("storage", listen);
  return () => removeEventListener("storage", listen);
}
