import type { VNode } from "preact";
import type { Program } from "../../engine/program.ts";
import type { GameViews } from "../../platform/game_views.ts";
import { useStrings } from "../../platform/site_context.tsx";
import { libraryStrings } from "./strings.ts";

export function SearchField(
  { query, onChange }: { query: string; onChange(query: string): void },
): VNode {
  const t = useStrings(libraryStrings);
  return (
    <input
      type="search"
      aria-label={t.search}
      placeholder={t.search}
      autocapitalize="off"
      value={query}
      onInput={(event) => onChange(event.currentTarget.value)}
    />
  );
}

/**
 * The programs that have every word of the query in their name, author or text. Names come first. A text
 * behind a password is not searched.
 */
export function searchPrograms<T extends Program>(
  programs: readonly T[],
  query: string,
  games: readonly GameViews[],
): T[] {
  const words = fold(query).split(/\s+/).filter(Boolean);
  if (words.length === 0) return [...programs];
  const hasAll = (text: string): boolean => words.every((word) => text.includes(word));
  const byName = programs.filter(({ name, author = "" }) => hasAll(fold(`${name}\n${author}`)));
  const byText = programs.filter(({ game, name, text }) =>
    hasAll(fold(`${name}\n${text}`)) && !games.find(({ id }) => id === game)?.passwords?.hides(text)
  );
  return [...new Set([...byName, ...byText])];
}

function fold(text: string): string {
  return text.toLowerCase().replaceAll("ё", "е");
}
