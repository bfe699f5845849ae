// The words of a table of marks. The command line prints them too.
import type { Diagnostic } from "../../engine/diagnostic.ts";
import type { Entry, Fault, Mark } from "../../engine/levels/gradebook.ts";
import { type Level, neededTrials } from "../../engine/levels/level.ts";
import type { BattleViews, GameViews } from "../../platform/game_views.ts";
import { type Bilingual, countRu, type Language } from "../../platform/language.ts";
import { describeMiss, type LevelWords } from "../levels/words.ts";

const en = {
  author: "Author",
  passed: "Passed",
  stars: "Stars",
  size: "Size",
  notes: "Notes",
  yes: "yes",
  no: "no",
  noAuthor: (name: string) => `${name} (no author)`.trim(),
  total: (passed: number, all: number) => `Passed: ${passed} of ${all}.`,
  mistake: (line: number) => `A mistake on line ${line}.`,
  overCap: (size: string, cap: number) => `Too long: ${size}, and the limit is ${cap}.`,
  trial: (trial: number) => `Trial ${trial}`,
  trialsPassed: (passed: number, all: number, needed: number) =>
    `Trials passed: ${passed} of ${all}${needed < all ? `, with ${needed} needed` : ""}.`,
  twins: (names: string) => `The same program as: ${names}.`,
  others: (count: number) => `and ${count} more`,
  unchanged: "The starting text, unchanged.",
  latest: (versions: number) => `The latest of ${versions} answers.`,
};

const ru: typeof en = {
  author: "Автор",
  passed: "Зачёт",
  stars: "Звёзды",
  size: "Размер",
  notes: "Замечания",
  yes: "да",
  no: "нет",
  noAuthor: (name) => `${name} (без автора)`.trim(),
  total: (passed, all) => `Справились: ${passed} из ${all}.`,
  mistake: (line) => `Ошибка в строке ${line}.`,
  overCap: (size, cap) => `Слишком длинно: ${size} при пределе ${cap}.`,
  trial: (trial) => `Испытание ${trial}`,
  trialsPassed: (passed, all, needed) =>
    `Пройдено испытаний: ${passed} из ${all}${needed < all ? `, нужно ${needed}` : ""}.`,
  twins: (names) => `Такая же программа: ${names}.`,
  others: (count) => `и ещё ${count}`,
  unchanged: "Заготовка без изменений.",
  latest: (versions) => `Последний из ${countRu(versions, "ответа", "ответов", "ответов")}.`,
};

export const reportStrings: Bilingual<typeof en> = { en, ru };

const NAMED_TWINS = 3;

/** Words the marks for one level. */
export class Report {
  readonly #t: typeof en;

  constructor(
    readonly level: Level,
    readonly words: LevelWords,
    lang: Language,
    readonly word: (diagnostic: Diagnostic) => string,
    /** Makes a name from a link fit to show. */
    readonly tidy: (name: string) => string = (name) => name,
  ) {
    this.#t = reportStrings[lang];
  }

  who({ author, name }: Entry): string {
    return author === null ? this.#t.noAuthor(this.tidy(name)) : this.tidy(author);
  }

  /** Empty for a program that passed. */
  reason({ faults }: Mark): string {
    return faults.map((fault) => this.#describe(fault)).join(" ");
  }

  /** What else a teacher should know of a row. */
  remarks(row: Entry, all: readonly Entry[]): string[] {
    const t = this.#t;
    const twins = all.filter((other) => other.twins && other.twins === row.twins && other !== row);
    const names = twins.slice(0, NAMED_TWINS).map((twin) => this.who(twin)).join(", ");
    const more = twins.length > NAMED_TWINS ? ` ${t.others(twins.length - NAMED_TWINS)}` : "";
    return [
      twins.length > 0 ? t.twins(names + more) : "",
      row.isUnchanged ? t.unchanged : "",
      row.versions > 1 ? t.latest(row.versions) : "",
    ].filter(Boolean);
  }

  #describe(fault: Fault): string {
    const t = this.#t;
    if (fault.kind === "mistake") return `${t.mistake(fault.line)} ${this.word(fault.mistake)}`;
    if (fault.kind === "size") return t.overCap(this.words.size(fault.size), fault.cap);
    const { keys } = fault.missed.values;
    const all = this.level.trials.length;
    const where = t.trial(fault.trial + 1) + (keys === undefined ? "" : ` (${keys})`);
    const count = all > 1 ? t.trialsPassed(fault.passedTrials, all, neededTrials(this.level)) : "";
    return `${where}. ${describeMiss(this.words, fault.missed)} ${count}`.trim();
  }
}

/** The texts of a game's built-in bots, for `EntryRules`. */
export function samplesOf(game: GameViews | BattleViews): string[] {
  return "builtIns" in game ? game.builtIns.flatMap(({ text }) => Object.values(text)) : [];
}
