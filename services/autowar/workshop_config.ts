import { AUTOWAR_BOTS } from "../../content/bots/autowar/catalog.ts";
import type { BuiltIn } from "../../content/bots/built_in.ts";
import { starterOf } from "../../content/bots/starters.ts";
import type { Language } from "../../content/language.ts";
import { autowarSyntax } from "../../engine/autowar/syntax.ts";
import { type AutoWarTypes, DEFAULT_SIZE, DEFAULT_TICKS } from "../../engine/autowar/types.ts";
import type { NamedText } from "../../engine/program.ts";
import type { WorkshopConfig } from "../workshop/workshop.ts";

/** A first visit shows a three-line bot against one that calls for help. */
export function autowarConfig(lang: Language): WorkshopConfig<AutoWarTypes> {
  const named = ({ name, text }: BuiltIn): NamedText => ({ name: name[lang], text: text[lang] });
  return {
    game: "autowar",
    syntax: autowarSyntax,
    starter: named(starterOf("autowar", AUTOWAR_BOTS)),
    opponents: AUTOWAR_BOTS.filter(({ id }) => id === "caller").map(named),
    options: { rules: 1, size: DEFAULT_SIZE, seed: 1, ticks: DEFAULT_TICKS },
    speed: 15,
    standardStart(options): typeof options {
      const { robots, ...standard } = options;
      return robots ? standard : options;
    },
  };
}
