// The engine's one door for the browser. `services/engine.ts` is the other side.
import { expose, proxy, type ProxyMarked } from "comlink";
import type { BattleGames, BattleScenario } from "./contest/game.ts";
import { readBattleScenario } from "./contest/scenario.ts";
import { ArenaSession } from "./contest/timeline/arena_session.ts";
import type { Parsed } from "./diagnostic.ts";
import { shuffleOf } from "./mk61/sea_battle/shuffle.ts";
import { CalculatorSession } from "./mk61/session.ts";
import { snakes } from "./snakes/mod.ts";

const BATTLE_GAMES = { snakes } as unknown as BattleGames;

const api = {
  ping: (): void => {},
  readScenario: (data: unknown): Parsed<BattleScenario> => readBattleScenario(BATTLE_GAMES, data),
  openArena: (): ArenaSession & ProxyMarked =>
    proxy(new ArenaSession(BATTLE_GAMES, () => performance.now())),
  openCalculator: (): CalculatorSession & ProxyMarked => proxy(new CalculatorSession()),
  shuffleOf,
};

export type EngineApi = typeof api;

expose(api);
