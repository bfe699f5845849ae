import { SNAKE_BOTS } from "../../content/bots/snakes/catalog.ts";
import { firstSides } from "../../content/bots/starters.ts";
import type { Language } from "../../content/language.ts";
import { snakesSyntax } from "../../engine/snakes/syntax.ts";
import { DEFAULT_TICKS, type SnakesTypes } from "../../engine/snakes/types.ts";
import type { WorkshopConfig } from "../workshop/workshop.ts";

/** A first visit: a snake simple enough to read, in a fight with early bites. */
export function snakesConfig(language: Language): WorkshopConfig<SnakesTypes> {
  return {
    game: "snakes",
    syntax: snakesSyntax,
    ...firstSides("snakes", SNAKE_BOTS, language),
    options: { rules: 1, seed: 1, ticks: DEFAULT_TICKS, choice: "random" },
    speed: 8,
    standardStart(options) {
      const { size: _size, snakes, ...standard } = options;
      return snakes ? standard : options;
    },
  };
}
