// Programs' names: tidying them, and telling namesakes and twins apart.
import { forEachInSlices, type Job } from "../../engine/job.ts";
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

type Named = Pick<Program, "game" | "name">;

/** The names that each game's programs have. */
export class TakenNames {
  readonly #names = new Set<string>();
  /** For each stem, a number below which all are taken. */
  readonly #numbers = new Map<string, number>();

  constructor(programs: readonly Named[] = []) {
    for (const program of programs) this.add(program);
  }

  add({ game, name }: Named): void {
    this.#names.add(`${game} ${name}`);
  }

  has({ game, name }: Named): boolean {
    return this.#names.has(`${game} ${name}`);
  }

  /** "Hunter", or if that is taken "Hunter (2)", "Hunter (3)" and so on. */
  free({ game, name: wanted }: Named): string {
    const stem = stemOf(wanted);
    let name = tidyName(wanted) || stem;
    let number = this.#numbers.get(`${game} ${stem}`) ?? 2;
    for (; this.has({ game, name }); number++) {
      this.#numbers.set(`${game} ${stem}`, number);
      name = `${stem} (${number})`;
    }
    return name;
  }
}

/** Programs that are twins of each other, and how many of the first of them are taken. */
interface Twins {
  programs: SavedProgram[];
  skipped: number;
}

/** Programs by name and by text, so that adding thousands does not search them all for each. */
export class ProgramIndex {
  readonly names: TakenNames = new TakenNames();
  readonly #twins = new Map<string, Twins>();

  constructor(programs: readonly SavedProgram[] = []) {
    for (const program of programs) this.add(program);
  }

  /** The constructor as a job. */
  static *of(programs: readonly SavedProgram[]): Job<ProgramIndex> {
    const index = new ProgramIndex();
    yield* forEachInSlices(programs, 200, (program) => index.add(program));
    return index;
  }

  add(program: SavedProgram): void {
    this.names.add(program);
    for (const key of twinKeys(program, [ANY_AUTHOR, program.author ?? ""])) {
      if (!this.#twins.has(key)) this.#twins.set(key, { programs: [], skipped: 0 });
      this.#twins.get(key)!.programs.push(program);
    }
  }

  /**
   * One with the same text under the same name, or under a name that adding it gave. Two authors'
   * programs are never twins. Those in `taken` are passed over, now and in later calls.
   */
  twinOf(program: Program, taken?: ReadonlySet<unknown>): SavedProgram | undefined {
    const author = tidyAuthor(program.author);
    for (const key of twinKeys(program, author ? [author, ""] : [ANY_AUTHOR])) {
      const twins = this.#twins.get(key);
      if (!twins) continue;
      const { programs } = twins;
      while (twins.skipped < programs.length && taken?.has(programs[twins.skipped])) {
        twins.skipped++;
      }
      if (twins.skipped < programs.length) return programs[twins.skipped];
    }
  }
}

/** No author's name has a control character. */
const ANY_AUTHOR = "\0";

function twinKeys({ game, name, text }: Program, authors: string[]): string[] {
  const stem = stemOf(name);
  return authors.map((author) => `${game} ${stem}\n${author}\n${text}`);
}
