import type { AutoWarResult, AutoWarScenario } from "../autowar/types.ts";
import type { KeyName } from "../mk61/keys.ts";
import type { Mk61Result } from "../mk61/mod.ts";
import type { Setup } from "../mk61/types.ts";
import type { SnakesResult, SnakesScenario } from "../snakes/types.ts";

type WithDefaults<S extends { game: unknown; programs: unknown }> =
  & Pick<S, "game" | "programs">
  & Partial<S>;

/** A battle as a caller writes it. What is left out takes the game's default. */
export type BattleInput = WithDefaults<AutoWarScenario> | WithDefaults<SnakesScenario>;

export interface Mk61Input extends Omit<Setup, "program"> {
  game: "mk61";
  rules?: number;
  /** Hex bytes, with spaces between them. */
  program?: string;
  steps: { keys: KeyName[] }[];
}

export type ScenarioInput = BattleInput | Mk61Input;

export type ResultOf<S extends ScenarioInput> = {
  autowar: AutoWarResult;
  snakes: SnakesResult;
  mk61: Mk61Result;
}[S["game"]];
