import type { NamedText } from "../../engine/program.ts";

/** The programs that have every word of the query in their name or text. Names come first. */
export function searchPrograms<T extends NamedText>(programs: readonly T[], query: string): T[] {
  const words = fold(query).split(/\s+/).filter(Boolean);
  if (words.length === 0) return [...programs];
  const hasAll = (text: string): boolean => words.every((word) => text.includes(word));
  const byName = programs.filter(({ name }) => hasAll(fold(name)));
  const byText = programs.filter(({ name, text }) => hasAll(fold(`${name}\n${text}`)));
  return [...new Set([...byName, ...byText])];
}

function fold(text: string): string {
  return text.toLowerCase().replaceAll("ё", "е");
}
