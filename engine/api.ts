// The functions and input types of the public API. `mod.ts` lists what is exported.
import type { AutoWarResult, AutoWarScenario } from "./autowar/types.ts";
import type { Ending } from "./contest/game.ts";
import { contestJobs } from "./contest/jobs.ts";
import { type MatchPlan, type MatchReport, playMatch as playOn } from "./contest/match/match.ts";
import type { Pool } from "./contest/rounds/pool.ts";
import { readBattleScenario } from "./contest/scenario.ts";
import { planSchema, type TournamentPlan } from "./contest/tournament/plan.ts";
import { playRoundRobin, type TournamentReport } from "./contest/tournament/tournament.ts";
import type { GameId } from "./descriptors.ts";
import { accept, type Parsed, unwrap } from "./diagnostic.ts";
import { BATTLE_GAMES } from "./games.ts";
import type { KeyName } from "./mk61/keys.ts";
import type { Mk61Result } from "./mk61/scenario.ts";
import type { Setup } from "./mk61/types.ts";
import { runScenario as runAnything } from "./run_scenario.ts";
import { readShape } from "./schema.ts";
import type { SnakesResult, SnakesScenario } from "./snakes/types.ts";
import { SYNTAXES } from "./syntaxes.ts";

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

export interface RunningBattle<Result> {
  /** Whole ticks played. */
  readonly tick: number;
  /** Null while the battle goes on. */
  readonly ending: Ending | null;
  /** Plays on until so many ticks are done, or the battle ends. */
  playTo(tick: number): void;
  /** How things stand, as if the battle ended now. */
  result(): Result;
}

/** Checks a scenario of any game and plays it to its end. */
export function runScenario<const S extends ScenarioInput>(scenario: S): Parsed<ResultOf<S>> {
  return runAnything(scenario) as Parsed<ResultOf<S>>;
}

/** Checks a scenario and sets up its battle, to be played at the caller's pace. */
export function startBattle<const S extends BattleInput>(
  scenario: S,
): Parsed<RunningBattle<ResultOf<S>>> {
  const read = readBattleScenario(BATTLE_GAMES, scenario);
  if (!read.ok) return read;
  const battle = BATTLE_GAMES[read.value.game].start(read.value);
  return accept(battle as RunningBattle<unknown> as RunningBattle<ResultOf<S>>);
}

export interface ContestOptions<Report> {
  /** Aborting it ends the contest with the rounds that are done. */
  signal?: AbortSignal;
  /** Call `report` for the results so far. */
  onProgress?(report: () => Report): void;
}

/** Each batch is a task of its own, so that the caller's timers and events get their turn. */
function callingThread(signal?: AbortSignal): Pool {
  return {
    size: 1,
    play: (batch) =>
      new Promise((resolve) => setTimeout(resolve))
        .then(() => contestJobs.playBatch(batch, signal)),
  };
}

/** Rejects with an `InputError` if the plan or a program is wrong. */
export async function playMatch(
  plan: MatchPlan,
  options: ContestOptions<MatchReport> = {},
): Promise<MatchReport> {
  const scenario = unwrap(readBattleScenario(BATTLE_GAMES, plan.scenario));
  return await playOn({ ...plan, scenario }, { ...options, pool: callingThread(options.signal) });
}

/** Rejects with an `InputError` if the plan is wrong. A bot with a mistake is only left out. */
export async function playTournament(
  plan: TournamentPlan,
  options: ContestOptions<TournamentReport> = {},
): Promise<TournamentReport> {
  const { syntax } = BATTLE_GAMES[unwrap(readShape(planSchema, plan)).conditions.game];
  return await playRoundRobin(plan, syntax, { ...options, pool: callingThread(options.signal) });
}

/** A program's canonical text, with any warnings, or its errors. */
export function checkProgram(game: GameId, text: string): Parsed<string> {
  const parsed = SYNTAXES[game].parse(text);
  return parsed.ok ? { ...parsed, value: SYNTAXES[game].print(parsed.value) } : parsed;
}
