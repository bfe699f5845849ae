import { type Diagnostic, error, isError } from "../diagnostic.ts";
import type { Syntax } from "./game.ts";

/** Names that differ only in case count as equal. */
export function nameKey(name: string): string {
  return name.normalize("NFKC").trim().toLowerCase();
}

/** Numbers the repeats: Ant, Ant (2), Ant (3). */
export function withDistinctNames<E extends { name: string }>(entrants: readonly E[]): E[] {
  const given = new Set(entrants.map(({ name }) => nameKey(name)));
  const taken = new Set<string>();
  return entrants.map((entrant) => {
    let name = entrant.name;
    for (let copy = 2; taken.has(nameKey(name)) || (copy > 2 && given.has(nameKey(name))); copy++) {
      name = `${entrant.name.trimEnd()} (${copy})`;
    }
    taken.add(nameKey(name));
    return { ...entrant, name };
  });
}

/** Whether a text is without errors and has at least one command or card. */
export function isProgram(syntax: Syntax<unknown>, text: string): boolean {
  const parsed = syntax.parse(text);
  return parsed.ok && syntax.size(parsed.value) > 0;
}

/** Why a bot may not take part: its first error, or its size if there is a cap. */
export function entryError(
  text: string,
  syntax: Syntax<unknown>,
  cap?: number,
): Diagnostic | undefined {
  const parsed = syntax.parse(text);
  if (!parsed.ok) return parsed.diagnostics.find(isError);
  const size = syntax.size(parsed.value);
  return cap !== undefined && size > cap ? error("contest.over-cap", { size, cap }) : undefined;
}
