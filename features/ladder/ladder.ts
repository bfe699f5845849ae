// A built-in hill as a ladder: its rungs, their addresses and levels, and which are beaten.
import * as v from "valibot";
import { withDistinctNames } from "../../engine/contest/entrant.ts";
import type { TournamentPlan } from "../../engine/contest/tournament/plan.ts";
import type { BattleLevel } from "../../engine/levels/level.ts";
import { asMatch } from "../../engine/levels/match.ts";
import type { NamedText } from "../../engine/program.ts";
import type { BattleViews } from "../../platform/game_views.ts";
import type { Language } from "../../platform/language.ts";
import { storedSignal } from "../../platform/store/stored_signal.ts";
import { isSolved } from "../levels/progress.ts";
import { ladderStrings } from "./strings.ts";

/** A hill's bot in the page's language. */
export interface Rung extends NamedText {
  id: string;
  author?: string;
  summary: string;
}

/** A hill in the page's language, without its matches. */
export interface Ladder extends Omit<TournamentPlan, "name" | "entrants"> {
  /** The hill's, such as `autowar/open`. */
  id: string;
  /** Its page. */
  path: string;
  name: string;
  about: string;
  /** Of a rung's match. */
  rounds: number;
  /** Weakest first. */
  rungs: Rung[];
}

/** The part of a hill's id after its game. */
export function slugOf({ id }: { id: string }): string {
  return id.split("/")[1];
}

export function rungFragment(ladder: Ladder, rung: number): string {
  return `#${[slugOf(ladder), ladder.rungs[rung].id].map(encodeURIComponent).join("/")}`;
}

export function rungPath(ladder: Ladder, rung: number): string {
  return `/play/${ladder.conditions.game}/climb${rungFragment(ladder, rung)}`;
}

/** The reverse of `rungFragment`. */
export function findRung(
  ladders: readonly Ladder[],
  fragment: string,
): { ladder: Ladder; rung: number } | undefined {
  return ladders.flatMap((ladder) => ladder.rungs.map((_, rung) => ({ ladder, rung })))
    .find(({ ladder, rung }) => rungFragment(ladder, rung) === fragment);
}

/** The id of a rung's level. A win is stored under it. */
export function rungId({ id, rungs }: Ladder, rung: number): string {
  return `climb/${id}/${rungs[rung].id}`;
}

export function isBeaten(ladder: Ladder, rung: number): boolean {
  // Earlier releases had one ladder a game, and stored its bots' ids, which are unique in the game.
  const key = `${ladder.conditions.game}/ladder/beaten`;
  const earlier = storedSignal(key, v.array(v.string()), [], "progress");
  return isSolved(rungId(ladder, rung)) || earlier.value.includes(ladder.rungs[rung].id);
}

/** The rung above the highest that is beaten. Undefined at the top. */
export function nextRung(ladder: Ladder): number | undefined {
  const next = ladder.rungs.findLastIndex((_, rung) => isBeaten(ladder, rung)) + 1;
  return next < ladder.rungs.length ? next : undefined;
}

/** A match with the rung's bot, and in a group with those just below it. */
export function rungLevel(
  game: BattleViews,
  ladders: readonly Ladder[],
  ladder: Ladder,
  rung: number,
  lang: Language,
): BattleLevel {
  const t = ladderStrings[lang];
  const { conditions: { game: _, seed, ...options }, groupSize, rounds, cap, rungs } = ladder;
  const namedText = ({ name, text }: Rung): NamedText => ({ name, text });
  const opponents = Array.from({ length: groupSize - 1 }, (_, below) => {
    return namedText(rungs[Math.max(0, rung - below)]);
  });
  const barred = ladders.flatMap(({ rungs }) => rungs.map(namedText));
  return {
    game: game.id,
    title: `${rung + 1}. ${rungs[rung].name}`,
    task: groupSize > 2 ? t.groupTask(rounds) : t.duelTask(rounds),
    hints: [`${rungs[rung].name}. ${rungs[rung].summary}`, ...t.hints],
    start: "",
    ...cap !== undefined && { cap },
    opponents: withDistinctNames(opponents),
    options,
    speed: game.firstVisit.speed,
    ...asMatch({ seed, barred }, rounds),
  };
}
