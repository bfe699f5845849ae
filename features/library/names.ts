// Programs' names: tidying them, and telling namesakes and twins apart.
import type { GameId } from "../../engine/descriptors.ts";
import type { Program } from "../../engine/program.ts";
import { tidyAuthor } from "../links/author.tsx";
import type { SavedProgram } from "./records.ts";

export const MAX_NAME_LENGTH = 80;

/** One line of a length that lists can show. */
export function tidyName(name: string): string {
  return [...name.replace(/[\s\p{Cc}]+/gu, " ").trim()].slice(0, MAX_NAME_LENGTH).join("").trim();
}

/** Whether two names differ at most in the number that tells namesakes apart. */
export function isNamedAfter(name: string, wanted: string): boolean {
  return stemOf(name) === stemOf(wanted);
}

/** "Hunter" for "Hunter (2)". A long one is cut, to leave room for a number. */
function stemOf(name: string): string {
  const stem = tidyName(name.replace(/ \(\d+\)$/, ""));
  return [...stem].slice(0, MAX_NAME_LENGTH - " (99999)".length).join("").trim() || "?";
}

/** Programs by name and by text, so that adding thousands does not search them all for each. */
export class ProgramIndex {
  readonly #names = new Set<string>();
  readonly #twins = new Map<string, SavedProgram[]>();
  /** For each stem, a number below which all are taken. */
  readonly #numbers = new Map<string, number>();

  constructor(programs: readonly SavedProgram[]) {
    for (const program of programs) this.add(program);
  }

  add(program: SavedProgram): void {
    this.#names.add(`${program.game} ${program.name}`);
    const key = twinKey(program);
    if (!this.#twins.get(key)?.push(program)) this.#twins.set(key, [program]);
  }

  /**
   * Those with the same text under the same name, or under a name that adding it gave. Two authors'
   * programs are never twins.
   */
  twinsOf(program: Program): readonly SavedProgram[] {
    const twins = this.#twins.get(twinKey(program)) ?? [];
    const author = tidyAuthor(program.author);
    return author ? twins.filter((twin) => !twin.author || twin.author === author) : twins;
  }

  hasName(game: GameId, name: string): boolean {
    return this.#names.has(`${game} ${name}`);
  }

  /** "Hunter", or if that is taken "Hunter (2)", "Hunter (3)" and so on. */
  freeName(game: GameId, wanted: string): string {
    const stem = stemOf(wanted);
    let name = tidyName(wanted) || stem;
    let number = this.#numbers.get(`${game} ${stem}`) ?? 2;
    for (; this.hasName(game, name); number++) {
      this.#numbers.set(`${game} ${stem}`, number);
      name = `${stem} (${number})`;
    }
    return name;
  }
}

function twinKey({ game, name, text }: Program): string {
  return `${game} ${stemOf(name)}\n${text}`;
}
