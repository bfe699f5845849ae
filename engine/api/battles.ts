import type { Ending } from "../contest/game.ts";
import { readBattleScenario } from "../contest/scenario.ts";
import { accept, type Parsed } from "../diagnostic.ts";
import { BATTLE_GAMES } from "../games.ts";
import { runScenario as runAnything } from "../run_scenario.ts";
import type { BattleInput, ResultOf, ScenarioInput } from "./scenarios.ts";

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
