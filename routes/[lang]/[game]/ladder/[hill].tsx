import { eachBattleGame } from "../../../../features/contests/pages.ts";
import { slugOf } from "../../../../features/ladder/ladder.ts";
import { laddersOf } from "../../../../features/ladder/outline.ts";

export { default } from "./index.tsx";

/** A game's main hill has the address above these. */
export function staticParams(): Record<string, string>[] {
  return eachBattleGame().flatMap(({ lang, game }) =>
    laddersOf(game, lang).slice(1).map((ladder) => ({ lang, game, hill: slugOf(ladder) }))
  );
}
