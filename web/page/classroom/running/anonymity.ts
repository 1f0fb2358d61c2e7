/** Each letter of the name becomes a dot, so that every column stays where it was. */
export function withoutName(text: string, name: string): string {
  const parts = new Set(name.toLowerCase().match(/\p{L}{2,}/gu));
  const hidden = (word: string): string => (parts.has(word.toLowerCase()) ? "•".repeat([...word].length) : word);
  // The second round finds the parts of AdaByron.
  return text.replace(/\p{L}+/gu, hidden).replace(/\p{Lu}?\p{Ll}+/gu, hidden);
}
