// The worker's API. `platform/worker/engine.ts` is the other side.
import { expose, proxy, type ProxyMarked } from "comlink";
import type { BattleScenario } from "./contest/game.ts";
import { contestJobs } from "./contest/jobs.ts";
import { ScoreSession } from "./contest/match/score_session.ts";
import { readBattleScenario } from "./contest/scenario.ts";
import { ArenaSession } from "./contest/timeline/arena_session.ts";
import type { Parsed } from "./diagnostic.ts";
import { BATTLE_GAMES } from "./games.ts";
import { checkLevel, GradingSession } from "./levels/grade.ts";
import { recordScript } from "./mk61/recording/record.ts";
import { shuffleOf } from "./mk61/sea_battle/shuffle.ts";
import { CalculatorSession } from "./mk61/session.ts";

const api = {
  ping: (): void => {},
  readScenario: (data: unknown): Parsed<BattleScenario> => readBattleScenario(BATTLE_GAMES, data),
  openArena: (): ArenaSession & ProxyMarked =>
    proxy(new ArenaSession(BATTLE_GAMES, () => performance.now())),
  openScore: (): ScoreSession & ProxyMarked =>
    proxy(new ScoreSession(BATTLE_GAMES, () => performance.now())),
  openCalculator: (): CalculatorSession & ProxyMarked => proxy(new CalculatorSession()),
  openGrading: (): GradingSession & ProxyMarked =>
    proxy(new GradingSession(() => performance.now())),
  checkLevel,
  recordScript,
  shuffleOf,
  ...contestJobs,
};

export type EngineApi = typeof api;

expose(api);
