import { type Diagnostic, error, isError } from "../diagnostic.ts";
import { groupBy } from "../group_by.ts";
import type { Syntax } from "./game.ts";

/** Names that differ only in case count as equal. */
export function nameKey(name: string): string {
  return name.normalize("NFKC").trim().toLowerCase();
}

/** Numbers the repeats: Ant, Ant (2), Ant (3). */
export function withDistinctNames<E extends { name: string }>(entrants: readonly E[]): E[] {
  const taken = new Set(entrants.map(({ name }) => nameKey(name)));
  const seen = new Set<string>();
  /** For each repeated name, the number to try next. */
  const numbers = new Map<string, number>();
  return entrants.map((entrant) => {
    const key = nameKey(entrant.name);
    if (seen.size < seen.add(key).size) return { ...entrant };
    let name: string;
    let number = numbers.get(key) ?? 2;
    do name = `${entrant.name.trimEnd()} (${number++})`; while (taken.has(nameKey(name)));
    numbers.set(key, number);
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

/** One author may type their name in several ways: case, spaces, invisible marks, е for ё. */
export function authorKey(author: string = ""): string {
  return author.normalize("NFKC").toLowerCase().replaceAll("ё", "е").replace(/\p{Cf}/gu, "")
    .replace(/[\s\p{Cc}]+/gu, " ").trim();
}

/** The author that a program's own text names, in a game whose programs have one. */
export function authorIn(text: string, syntax: Syntax<unknown>): string {
  const parsed = syntax.parse(text);
  const author = parsed.ok && (parsed.value as { author?: unknown }).author;
  return typeof author === "string" ? author : "";
}

/** Equal for programs that differ only in comments, notes and layout. */
export function behaviourOf(text: string, syntax: Syntax<unknown>): string {
  const { parse, printBehaviour, strip } = syntax;
  const parsed = parse(text);
  return parsed.ok && printBehaviour ? printBehaviour(parsed.value) : strip(text).trim();
}

/** Identical programs share a number, from 1. The others, and copies of `common`, get null. */
export function twinNumbers(
  texts: readonly string[],
  syntax: Syntax<unknown>,
  common?: string,
): (number | null)[] {
  const ignored = common === undefined ? undefined : behaviourOf(common, syntax);
  const behaviours = texts.map((text) => behaviourOf(text, syntax));
  const shared = [...groupBy(behaviours, (behaviour) => behaviour)]
    .filter(([behaviour, all]) => all.length > 1 && behaviour !== ignored);
  const numbers = new Map(shared.map(([behaviour], index) => [behaviour, index + 1]));
  return behaviours.map((behaviour) => numbers.get(behaviour) ?? null);
}
