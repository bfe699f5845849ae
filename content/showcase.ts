import type { Moment } from "../engine/contest/game.ts";
import type { BattleGameId } from "../engine/descriptors.ts";
import type { BuiltIn } from "../platform/game_views.ts";
import type { Language } from "../platform/language.ts";
import { AUTOWAR_BOTS } from "./hills/autowar/built_ins.ts";
import { SNAKE_BOTS } from "./hills/snakes/built_ins.ts";
import { botIn, type ScenarioOptions } from "./examples/example.ts";

/** A battle for the home page, as plain JSON. */
export interface Show {
  label: string;
  names: string[];
  /** The first round's. Each later one takes the next seed. */
  scenario: ScenarioOptions & { game: BattleGameId; programs: string[] };
  speed: number;
  /** Where the first round opens, so that the visitor arrives in the thick of it. */
  from: Moment;
}

export function showsIn(lang: Language): Record<BattleGameId, Show> {
  const battle = (
    game: BattleGameId,
    bots: readonly BuiltIn[],
    ids: string[],
    options: ScenarioOptions,
  ): Pick<Show, "names" | "scenario"> => {
    const sides = ids.map((id) => botIn(bots.find((bot) => bot.id === id)!, lang));
    return {
      names: sides.map(({ name }) => name),
      scenario: { ...options, game, seed: 1, programs: sides.map(({ text }) => text) },
    };
  };
  return {
    autowar: {
      label: { en: "Robots", ru: "Роботы" }[lang],
      ...battle("autowar", AUTOWAR_BOTS, ["caller", "clans", "quartermaster", "sprinter"], {
        size: 20,
        ticks: 600,
      }),
      speed: 8,
      from: { tick: 150, step: 0 },
    },
    snakes: {
      label: { en: "Snakes", ru: "Змеи" }[lang],
      ...battle("snakes", SNAKE_BOTS, ["chaser", "untangler", "nibbler"], { ticks: 300 }),
      speed: 8,
      from: { tick: 0, step: 0 },
    },
  };
}
