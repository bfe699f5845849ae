import type { TournamentPlan } from "../engine/contest/tournament/plan.ts";
import type { TournamentReport } from "../engine/contest/tournament/tournament.ts";
import { contestStrings, percent } from "../features/contests/report_strings.ts";
import type { Language } from "../platform/language.ts";
import { cliStrings } from "./strings.ts";
import { alignColumns, shortName } from "./terminal.ts";

/**
 * A hill's standings, for a plan that admits all its entrants. `ranksBefore` is by entrant, with 0
 * for a newcomer.
 */
export function hillTable(
  { entrants }: TournamentPlan,
  { standings, matrix }: TournamentReport,
  ranksBefore: readonly number[],
  lang: Language,
): string[] {
  const { bot, share } = contestStrings[lang];
  const words = cliStrings[lang].hill;
  const change = (rank: number, before: number): string =>
    before === 0
      ? words.newcomer
      : before === rank
      ? ""
      : `${before > rank ? "↑" : "↓"}${Math.abs(before - rank)}`;
  return alignColumns([
    ["", bot, words.author, share, words.step, ""],
    ...standings.map(({ rank, name, entrant, share }, row) => {
      const step = matrix[row][row + 1];
      return [
        String(rank),
        shortName(name),
        shortName(entrants[entrant].author ?? ""),
        percent(share.value, lang),
        step ? percent(step.share, lang) : "",
        change(row + 1, ranksBefore[entrant]),
      ];
    }),
  ], [1, 2, 5]);
}
