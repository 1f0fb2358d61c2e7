// Makes a lesson's page for one language. The README has all of the lesson, with marks around what is only for Rust.

export const EXTENSIONS = { rust: "rs", python: "py" };

const RUST_PART = /<!-- rust: ([\w-]+) -->([^]*?)<!-- end rust -->/g;
const PYTHON_HEADING = /^<!-- python: ([\w-]+) -->$/m;

export function pageInRust(readme: string): string {
  return readme.replace(RUST_PART, "$2");
}

/** `replacements` has a part for each of the README's Rust parts, under the same name. */
export function pageInPython(readme: string, replacements: string, file: string): string {
  const [, ...namesAndTexts] = replacements.split(PYTHON_HEADING);
  const unused = new Map<string, string>();
  for (let index = 0; index < namesAndTexts.length; index += 2) {
    unused.set(namesAndTexts[index]!, namesAndTexts[index + 1]!.trim());
  }
  const page = readme.replace(RUST_PART, (_part, name: string) => {
    const text = unused.get(name);
    if (text === undefined) throw new Error(`${file} has the Rust part "${name}", but python.md has no such part.`);
    unused.delete(name);
    return text;
  });
  for (const name of unused.keys()) throw new Error(`python.md has the part "${name}", but ${file} has no such part.`);
  return page.replaceAll("exercise.rs", "exercise.py");
}
