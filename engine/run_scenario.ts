import * as v from "valibot";
import { playFor, SLICE_EFFORT } from "./contest/effort.ts";
import type { BattleGame } from "./contest/game.ts";
import { GAME_IDS, isBattleGame } from "./descriptors.ts";
import { accept, type Parsed } from "./diagnostic.ts";
import { BATTLE_GAMES } from "./games.ts";
import { finish, type Job } from "./job.ts";
import { runMk61Scenario } from "./mk61/scenario.ts";
import { readShape } from "./schema.ts";

const gameSchema = v.object({ game: v.picklist(GAME_IDS) });

/** What turns a scenario into a test case. */
const CASE_FIELDS = ["id", "group", "level", "expect"];

/** Checks a scenario of any game and plays it to its end. */
export function runScenario(data: unknown): Parsed<object> {
  return finish(scenarioJob(data));
}

/** The same, with a battle cut into slices. */
export function* scenarioJob(data: unknown): Job<Parsed<object>> {
  const head = readShape(gameSchema, data);
  if (!head.ok) return head;
  const { game } = head.value;
  const scenario = withoutCaseFields(data as object);
  if (!isBattleGame(game)) return runMk61Scenario(scenario);
  return yield* runBattle(BATTLE_GAMES[game], scenario);
}

export function withoutCaseFields(scenario: object): object {
  return Object.fromEntries(Object.entries(scenario).filter(([key]) => !CASE_FIELDS.includes(key)));
}

function* runBattle(game: BattleGame, data: unknown): Job<Parsed<object>> {
  const scenario = game.readScenario(data);
  if (!scenario.ok) return scenario;
  const battle = game.start(scenario.value);
  while (battle.ending === null) {
    playFor(battle, SLICE_EFFORT);
    yield battle.tick / scenario.value.ticks;
  }
  return accept(battle.result());
}
