// Which program a game's page has open.
import * as v from "valibot";
import type { GameId } from "../../engine/descriptors.ts";
import { recallInTab, rememberInTab } from "../../platform/store/tab_state.ts";

const choiceSchema = v.union([
  v.object({ id: v.string() }),
  v.object({ name: v.string(), text: v.string(), author: v.optional(v.string()) }),
]);

/** A library record, or a copy that is not in the library yet. */
type Choice = v.InferOutput<typeof choiceSchema>;

export function rememberChoice(game: GameId, choice: Choice): void {
  rememberInTab(`draft.${game}`, choice);
}

export function recallChoice(game: GameId): Promise<Choice | undefined> {
  return recallInTab(`draft.${game}`, choiceSchema);
}
