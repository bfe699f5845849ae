import type { VNode } from "preact";
import type { Program } from "../../engine/program.ts";
import type { GameViews } from "../../platform/game_views.ts";
import { useStrings } from "../../platform/site_context.tsx";
import { libraryStrings } from "./strings.ts";

/** A browser refuses a pattern of tens of thousands of characters. */
const MAX_WORD_LENGTH = 1000;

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
 * The programs that have every word of the query in their name, author or text. Names come first. A
 * text behind a password is not searched. They are found one by one, so a list that shows the first
 * fifty of thousands need not read the rest.
 */
export function* searchPrograms<T extends Program>(
  programs: readonly T[],
  query: string,
  games: readonly GameViews[],
): Generator<T, void> {
  const words = query.split(/\s+/).filter(Boolean).map(patternOf);
  const hasAll = (one: string, other: string): boolean =>
    words.every((word) => word.test(one) || word.test(other));
  const others: T[] = [];
  for (const program of programs) {
    if (hasAll(program.name, program.author ?? "")) yield program;
    else others.push(program);
  }
  for (const program of others) {
    const { game, name, text } = program;
    if (hasAll(name, text) && !games.find(({ id }) => id === game)?.passwords?.hides(text)) {
      yield program;
    }
  }
}

/** In any letter case, and with е for ё. A pattern spares making a lower-case copy of every text. */
function patternOf(word: string): RegExp {
  const literal = word.slice(0, MAX_WORD_LENGTH).replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  return new RegExp(literal.replace(/[её]/gi, "[её]"), "i");
}
