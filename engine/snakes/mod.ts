import * as v from "valibot";
import type { BattleGame } from "../contest/game.ts";
import { battleScenarioSchema, cached, compileAll } from "../contest/scenario.ts";
import { accept, type Diagnostic, error, type Parsed, refuse, unwrap } from "../diagnostic.ts";
import { readShape, wholeNumber } from "../schema.ts";
import { answers, stopsAt } from "./answers.ts";
import { SnakesBattle } from "./battle.ts";
import { reviewSnake } from "./coach.ts";
import { type CompiledSnake, compileSnake } from "./compile.ts";
import { snakesDescriptor } from "./descriptor.ts";
import { measures } from "./measures.ts";
import { parseSnake } from "./parse.ts";
import { positionError } from "./position.ts";
import { snakesSyntax } from "./syntax.ts";
import {
  FIELD_SIZE,
  MAX_FIELD_SIZE,
  MIN_FIELD_SIZE,
  type SnakesScenario,
  type SnakesTypes,
} from "./types.ts";

export const snakes: BattleGame<SnakesTypes> = {
  id: "snakes",
  syntax: snakesSyntax,
  measures,
  readScenario,
  start,
  stopsAt,
  review: (scenario, plan) => reviewSnake(start(scenario), scenario, plan),
  answers,
};

const coordinate = v.pipe(v.number(`0…size − 1`), v.integer(`0…size − 1`));

const scenarioSchema = battleScenarioSchema<SnakesScenario>("snakes", snakesDescriptor, {
  size: v.optional(wholeNumber(MIN_FIELD_SIZE, MAX_FIELD_SIZE)),
  snakes: v.optional(v.array(v.array(v.strictTuple([coordinate, coordinate], "[x, y]")))),
});

const compileText = cached((text): Parsed<CompiledSnake> => {
  const parsed = parseSnake(text);
  return parsed.ok ? accept(compileSnake(parsed.value)) : parsed;
});

function compilePrograms({ programs }: SnakesScenario): Parsed<CompiledSnake[]> {
  return compileAll(programs, compileText);
}

function start(scenario: SnakesScenario): SnakesBattle {
  return new SnakesBattle(scenario, unwrap(compilePrograms(scenario)));
}

function readScenario(data: unknown): Parsed<SnakesScenario> {
  const scenario = readShape(scenarioSchema, data);
  if (!scenario.ok) return scenario;
  const problem = startError(scenario.value);
  if (problem) return refuse(problem);
  const compiled = compilePrograms(scenario.value);
  return compiled.ok ? scenario : compiled;
}

function startError({ programs, size, snakes }: SnakesScenario): Diagnostic | undefined {
  if (!snakes) return size === undefined ? undefined : error("snakes.size-without-snakes");
  if (snakes.length !== programs.length) {
    return error("snakes.snake-count", { programs: programs.length, snakes: snakes.length });
  }
  return positionError(snakes, size ?? FIELD_SIZE);
}
