import type { BattleGame } from "../contest/game.ts";
import { unwrap } from "../diagnostic.ts";
import { answers, stopsAt } from "./answers.ts";
import { SnakesBattle } from "./battle.ts";
import { compilePrograms, readScenario } from "./scenario.ts";
import { snakesSyntax } from "./syntax.ts";
import type { SnakesTypes } from "./types.ts";

export const snakes: BattleGame<SnakesTypes> = {
  id: "snakes",
  syntax: snakesSyntax,
  readScenario,
  start: (scenario) => new SnakesBattle(scenario, unwrap(compilePrograms(scenario))),
  stopsAt,
  answers,
};
