import type { Moment } from "../engine/contest/game.ts";
import type { BattleGameId } from "../engine/game_id.ts";
import type { NamedText } from "../engine/program.ts";
import { BUILT_INS } from "./bots/built_ins.ts";
import { type ScenarioOptions, sideIn } from "./examples/example.ts";
import type { Language } from "./language.ts";

/** A battle for the home page, as plain JSON. */
export interface Show {
  sides: NamedText[];
  options: ScenarioOptions;
  speed: number;
  /** Where the first round opens, so that the visitor arrives in the thick of it. */
  opening: Moment;
}

export function showsIn(lang: Language): Record<BattleGameId, Show> {
  const sides = (game: BattleGameId, ids: string[]): NamedText[] =>
    ids.map((id) => sideIn(BUILT_INS[game].find((bot) => bot.id === id)!, lang));
  return {
    autowar: {
      sides: sides("autowar", ["caller", "clans", "quartermaster", "sprinter"]),
      options: { size: 20, ticks: 600 },
      speed: 8,
      opening: { tick: 150, step: 0 },
    },
    snakes: {
      sides: sides("snakes", ["chaser", "untangler", "nibbler"]),
      options: { ticks: 300 },
      speed: 8,
      opening: { tick: 0, step: 0 },
    },
  };
}
