import { autowarBreeder } from "./autowar/breeder.ts";
import type { Breeder } from "./contest/trainer/breeder.ts";
import type { BattleGameId } from "./descriptors.ts";
import { snakesBreeder } from "./snakes/breeder.ts";

export const BREEDERS: Readonly<Record<BattleGameId, Breeder>> = {
  autowar: autowarBreeder,
  snakes: snakesBreeder,
};
