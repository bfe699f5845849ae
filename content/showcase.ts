import type { Moment } from "../engine/contest/game.ts";
import type { BattleGameId } from "../engine/descriptors.ts";
import type { NamedText } from "../engine/program.ts";
import type { BuiltIn } from "../platform/game_views.ts";
import type { Language } from "../platform/language.ts";
import { AUTOWAR_BOTS } from "./hills/autowar/built_ins.ts";
import { SNAKE_BOTS } from "./hills/snakes/built_ins.ts";
import { botIn, type ScenarioOptions } from "./examples/example.ts";

/** A battle for the home page, as plain JSON. */
export interface Show {
  label: string;
  sides: NamedText[];
  options: ScenarioOptions;
  speed: number;
  /** Where the first round opens, so that the visitor arrives in the thick of it. */
  opening: Moment;
}

export function showsIn(lang: Language): Record<BattleGameId, Show> {
  const sides = (bots: readonly BuiltIn[], ids: string[]): NamedText[] =>
    ids.map((id) => botIn(bots.find((bot) => bot.id === id)!, lang));
  return {
    autowar: {
      label: { en: "Robots", ru: "Роботы" }[lang],
      sides: sides(AUTOWAR_BOTS, ["caller", "clans", "quartermaster", "sprinter"]),
      options: { size: 20, ticks: 600 },
      speed: 8,
      opening: { tick: 150, step: 0 },
    },
    snakes: {
      label: { en: "Snakes", ru: "Змеи" }[lang],
      sides: sides(SNAKE_BOTS, ["chaser", "untangler", "nibbler"]),
      options: { ticks: 300 },
      speed: 8,
      opening: { tick: 0, step: 0 },
    },
  };
}
