import { AUTOWAR_BOTS } from "../../content/bots/autowar/catalog.ts";
import { firstSides } from "../../content/bots/starters.ts";
import type { Language } from "../../content/language.ts";
import { autowarSyntax } from "../../engine/autowar/syntax.ts";
import { type AutoWarTypes, DEFAULT_SIZE, DEFAULT_TICKS } from "../../engine/autowar/types.ts";
import type { WorkshopConfig } from "../workshop/workshop.ts";

/** A first visit shows a three-line bot against one that calls for help. */
export function autowarConfig(lang: Language): WorkshopConfig<AutoWarTypes> {
  return {
    game: "autowar",
    syntax: autowarSyntax,
    ...firstSides("autowar", AUTOWAR_BOTS, lang),
    options: { rules: 1, size: DEFAULT_SIZE, seed: 1, ticks: DEFAULT_TICKS },
    speed: 15,
    standardStart(options): typeof options {
      const { robots, ...standard } = options;
      return robots ? standard : options;
    },
  };
}
