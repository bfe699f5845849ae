// The worker's API. `platform/worker/engine.ts` is the other side.
import { expose, proxy, type ProxyMarked } from "comlink";
import type { BattleScenario } from "./contest/game.ts";
import { contestJobs } from "./contest/jobs.ts";
import { ScoreSession } from "./contest/match/score_session.ts";
import { readBattleScenario } from "./contest/scenario.ts";
import { ArenaSession } from "./contest/timeline/arena_session.ts";
import type { Parsed } from "./diagnostic.ts";
import { BATTLE_GAMES } from "./games.ts";
import type { Level } from "./levels/level.ts";
import type { RecordResult, Script } from "./mk61/recording/recording.ts";
import type { CalculatorSession, GradingSession } from "./worker_on_request.ts";

type OnRequest = typeof import("./worker_on_request.ts");

const PREFETCH_AFTER_MS = 1500;

/** A failed import is remembered, so the failure ends this worker and the page starts another. */
function onRequest(): Promise<OnRequest> {
  return import("./worker_on_request.ts").catch((cause) => new Promise(() => reportError(cause)));
}

const api = {
  ping: (): void => {},
  readScenario: (data: unknown): Parsed<BattleScenario> => readBattleScenario(BATTLE_GAMES, data),
  openArena: (): ArenaSession & ProxyMarked =>
    proxy(new ArenaSession(BATTLE_GAMES, () => performance.now())),
  openScore: (): ScoreSession & ProxyMarked =>
    proxy(new ScoreSession(BATTLE_GAMES, () => performance.now())),
  openCalculator: async (): Promise<CalculatorSession & ProxyMarked> =>
    proxy(new (await onRequest()).CalculatorSession()),
  openGrading: async (): Promise<GradingSession & ProxyMarked> =>
    proxy(new (await onRequest()).GradingSession(() => performance.now())),
  checkLevel: async (level: Level): Promise<Parsed<Level>> => (await onRequest()).checkLevel(level),
  recordScript: async (script: Script): Promise<RecordResult> =>
    (await onRequest()).recordScript(script),
  shuffleOf: async (
    ...request: Parameters<OnRequest["shuffleOf"]>
  ): Promise<ReturnType<OnRequest["shuffleOf"]>> => (await onRequest()).shuffleOf(...request),
  ...contestJobs,
};

export type EngineApi = typeof api;

expose(api);

// By then the first battle is on the page, and a level's first Run need not wait for the network.
setTimeout(() => import("./worker_on_request.ts").catch(() => {}), PREFETCH_AFTER_MS);
