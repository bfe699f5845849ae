import type { Program } from "../../engine/program.ts";
import { isStillLocked } from "../snakes/locks.ts";

/**
 * The programs that have every word of the query in their name or text. Names come first. A locked
 * snake's text is not searched.
 */
export function searchPrograms<T extends Program>(programs: readonly T[], query: string): T[] {
  const words = fold(query).split(/\s+/).filter(Boolean);
  if (words.length === 0) return [...programs];
  const hasAll = (text: string): boolean => words.every((word) => text.includes(word));
  const byName = programs.filter(({ name }) => hasAll(fold(name)));
  const byText = programs.filter(({ game, name, text }) =>
    hasAll(fold(`${name}\n${text}`)) && !(game === "snakes" && isStillLocked(text))
  );
  return [...new Set([...byName, ...byText])];
}

function fold(text: string): string {
  return text.toLowerCase().replaceAll("ё", "е");
}
