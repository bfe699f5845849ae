import { useEffect, useState } from "preact/hooks";
import type { BattleGameId } from "../../engine/descriptors.ts";
import { useGame } from "../../platform/game_views.ts";
import { useSite } from "../../platform/site_context.tsx";
import { Bench } from "./bench.ts";

/** Makes a contest page's model, and loads what it had stored. */
export function useModel<Model extends { bench: Bench }>(
  game: BattleGameId,
  create: new (bench: Bench) => Model,
): Model {
  const { lang } = useSite();
  const views = useGame(game);
  const [model] = useState(() => new create(new Bench(views, lang)));
  useEffect(() => void model.bench.load(), []);
  return model;
}
