import type { BuiltIn } from "../../content/bots/built_in.ts";
import { SNAKE_BOTS } from "../../content/bots/snakes/catalog.ts";
import { starterOf } from "../../content/bots/starters.ts";
import type { Language } from "../../content/language.ts";
import type { NamedText } from "../../engine/program.ts";
import { snakesSyntax } from "../../engine/snakes/syntax.ts";
import { DEFAULT_TICKS, type SnakesTypes } from "../../engine/snakes/types.ts";
import type { WorkshopConfig } from "../workshop/workshop.ts";

/** A first visit: a snake simple enough to read, in a fight with early bites. */
export function snakesConfig(language: Language): WorkshopConfig<SnakesTypes> {
  const inLanguage = ({ name, text }: BuiltIn): NamedText => ({
    name: name[language],
    text: text[language],
  });
  const builtIn = (id: string): BuiltIn => SNAKE_BOTS.find((bot) => bot.id === id)!;
  return {
    game: "snakes",
    syntax: snakesSyntax,
    starter: inLanguage(starterOf("snakes", SNAKE_BOTS)),
    opponents: ["nibbler", "untangler", "drifter"].map(builtIn).map(inLanguage),
    options: { rules: 1, seed: 1, ticks: DEFAULT_TICKS, choice: "random" },
    speed: 8,
    standardStart(options) {
      const { size: _size, snakes, ...standard } = options;
      return snakes ? standard : options;
    },
  };
}
