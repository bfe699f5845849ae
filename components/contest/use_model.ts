import { useEffect, useState } from "preact/hooks";
import type { BattleGameId } from "../../engine/game_id.ts";
import { Bench } from "../../services/contest/bench.ts";
import { useSite } from "../site.tsx";

/** Makes a contest page's model, and loads what it had stored. */
export function useModel<Model extends { bench: Bench }>(
  game: BattleGameId,
  create: new (bench: Bench) => Model,
): Model {
  const { lang } = useSite();
  const [model] = useState(() => new create(new Bench(game, lang)));
  useEffect(() => void model.bench.load(), []);
  return model;
}
