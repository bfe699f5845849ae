// A match's margins in words and rows, for the pages and the command line.
import type { Margins, TeamMargins } from "../../../engine/contest/match/margins.ts";
import type { MarginWords } from "../../../platform/game_views.ts";
import { type Bilingual, countEn, type Language } from "../../../platform/language.ts";
import { decimal, percent } from "../report_strings.ts";

const en = {
  title: "On average",
  lasted: "Ticks it lasted then",
  tick: "Tick",
  stalemates: (count: number, rounds: number) =>
    `Most rounds are stalemates: ${decimal(count, "en")} of ${
      decimal(rounds, "en")
    } had no winner.`,
  watchStalemate: "Watch a stalemate",
  firstStalemate: (round: number, seed: number) => `The first is round ${round}, seed ${seed}.`,
  measured: (size: string, rounds: number) =>
    `The row “${size}” uses all the rounds. The other figures use only the first ${
      countEn(rounds, "round")
    }.`,
};

const ru: typeof en = {
  title: "В среднем",
  lasted: "Тактов до гибели",
  tick: "Такт",
  stalemates: (count, rounds) =>
    `Чаще всего выходит ничья. Раундов без победителя: ${decimal(count, "ru")} из ${
      decimal(rounds, "ru")
    }.`,
  watchStalemate: "Посмотреть ничью",
  firstStalemate: (round, seed) => `Первая ничья: раунд ${round}, зерно ${seed}.`,
  measured: (size, rounds) =>
    `Строка «${size}» посчитана по всем раундам, а остальные числа — только по первым ${rounds}.`,
};

export const marginStrings: Bilingual<typeof en> = { en, ru };

/** Each row is a label and a figure for each team. A row that has no figure is left out. */
export function marginRows(
  { teams, measuredRounds }: Margins,
  words: MarginWords,
  lang: Language,
): string[][] {
  const row = (
    label: string | undefined,
    cell: (team: TeamMargins) => string | false,
  ): string[][] => {
    const cells = teams.map(cell);
    return label && cells.some(Boolean) ? [[label, ...cells.map((text) => text || "—")]] : [];
  };
  return [
    ...row(words.size, ({ size }) => decimal(size, lang, 1)),
    ...row(
      words.wipedOut,
      ({ wipedOut }) => wipedOut > 0 && percent(wipedOut / measuredRounds, lang),
    ),
    ...row(marginStrings[lang].lasted, ({ lasted }) => lasted !== null && decimal(lasted, lang, 0)),
    ...row(words.contactShare, ({ contactShare: share }) => share !== null && percent(share, lang)),
  ];
}

const GROWTH_ROWS = 5;

/** The curves as rows: a few ticks, evenly spread, each with the teams' mean sizes. */
export function growthRows({ growthTicks, teams }: Margins, lang: Language): string[][] {
  const picks = Array.from(
    { length: GROWTH_ROWS },
    (_, row) =>
      growthTicks.findIndex((tick) => tick * GROWTH_ROWS >= growthTicks.at(-1)! * (row + 1)),
  );
  return [...new Set(picks)].map((at) => [
    `${marginStrings[lang].tick} ${decimal(growthTicks[at], lang)}`,
    ...teams.map(({ growth }) => decimal(growth[at], lang, 1)),
  ]);
}

/** The round to show if most of the rounds had no winner, or else null. */
export function usualStalemate(margins: Margins | undefined, rounds: number): number | null {
  return margins && 2 * margins.stalemates > rounds ? margins.firstStalemate : null;
}
