// The course is in two languages. A page's name is what follows `#lesson=`, such as `8` or `8&code=python`.

export type Language = "rust" | "python";

export const LANGUAGE_LABELS: Record<Language, string> = { rust: "Rust", python: "Python" };
export const LANGUAGES = Object.keys(LANGUAGE_LABELS) as Language[];

const PYTHON_SUFFIX = "&code=python";

export function languageOf(name: string): Language {
  return name.endsWith(PYTHON_SUFFIX) ? "python" : "rust";
}

export function withoutLanguage(name: string): string {
  return name.replace(PYTHON_SUFFIX, "");
}

export function inLanguage(name: string, language: Language): string {
  return withoutLanguage(name) + (language === "python" ? PYTHON_SUFFIX : "");
}

/** Returns the name of the page that an address asks for, if that is a page of the course. */
export function pageNameIn(address: string): string | undefined {
  if (!address.startsWith("#lesson=")) return undefined;
  return address
    .slice("#lesson=".length)
    .replace(/&code=python$/i, PYTHON_SUFFIX)
    .replace(/&code=rust$/i, "");
}
