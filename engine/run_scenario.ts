import * as v from "valibot";
import type { BattleGame } from "./contest/game.ts";
import { GAME_IDS, isBattleGame } from "./descriptors.ts";
import { accept, type Parsed } from "./diagnostic.ts";
import { BATTLE_GAMES } from "./games.ts";
import { runMk61Scenario } from "./mk61/scenario.ts";
import { readShape } from "./schema.ts";

const gameSchema = v.object({ game: v.picklist(GAME_IDS) });

/** What turns a scenario into a test case. */
const CASE_FIELDS = ["id", "group", "level", "expect"];

/** Checks a scenario of any game and plays it to its end. */
export function runScenario(data: unknown): Parsed<object> {
  const head = readShape(gameSchema, data);
  if (!head.ok) return head;
  const { game } = head.value;
  const scenario = withoutCaseFields(data as object);
  return isBattleGame(game) ? runBattle(BATTLE_GAMES[game], scenario) : runMk61Scenario(scenario);
}

export function withoutCaseFields(scenario: object): object {
  return Object.fromEntries(Object.entries(scenario).filter(([key]) => !CASE_FIELDS.includes(key)));
}

function runBattle(game: BattleGame, data: unknown): Parsed<object> {
  const scenario = game.readScenario(data);
  if (!scenario.ok) return scenario;
  const battle = game.start(scenario.value);
  battle.playTo(scenario.value.ticks);
  return accept(battle.result());
}
