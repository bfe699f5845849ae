import type { BattleGameId } from "../../engine/game_id.ts";
import type { NamedText } from "../../engine/program.ts";
import type { Language } from "../language.ts";
import type { BuiltIn } from "./built_in.ts";

/** The id of the built-in bot that a first visit opens as the visitor's own. */
const STARTER_IDS: Record<BattleGameId, string> = { autowar: "biter", snakes: "chaser" };
const OPPONENT_IDS: Record<BattleGameId, string[]> = {
  autowar: ["caller"],
  snakes: ["nibbler", "untangler", "drifter"],
};

export function starterOf(game: BattleGameId, builtIns: readonly BuiltIn[]): BuiltIn {
  return builtIns.find(({ id }) => id === STARTER_IDS[game])!;
}

/** Who fights on a first visit to a game's workshop. */
export function firstSides(
  game: BattleGameId,
  builtIns: readonly BuiltIn[],
  lang: Language,
): { starter: NamedText; opponents: NamedText[] } {
  const side = (id: string): NamedText => {
    const { name, text } = builtIns.find((bot) => bot.id === id)!;
    return { name: name[lang], text: text[lang] };
  };
  return { starter: side(STARTER_IDS[game]), opponents: OPPONENT_IDS[game].map(side) };
}
