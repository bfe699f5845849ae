import * as v from "valibot";
import { battleScenarioSchema, cached, compileAll } from "../contest/scenario.ts";
import { accept, type Diagnostic, error, type Parsed, refuse } from "../diagnostic.ts";
import { readShape, wholeNumber } from "../schema.ts";
import { type Brain, compileBrain } from "./brain.ts";
import { snakesDescriptor } from "./descriptor.ts";
import { parseSnake } from "./parse.ts";
import { positionError } from "./position.ts";
import { FIELD_SIZE, MAX_FIELD_SIZE, MIN_FIELD_SIZE, type SnakesScenario } from "./types.ts";

const coordinate = v.pipe(v.number(`0…size − 1`), v.integer(`0…size − 1`));

const scenarioSchema = battleScenarioSchema<SnakesScenario>("snakes", snakesDescriptor, {
  size: v.optional(wholeNumber(MIN_FIELD_SIZE, MAX_FIELD_SIZE)),
  snakes: v.optional(v.array(v.array(v.strictTuple([coordinate, coordinate], "[x, y]")))),
});

const compileText = cached((text): Parsed<Brain> => {
  const parsed = parseSnake(text);
  return parsed.ok ? accept(compileBrain(parsed.value)) : parsed;
});

export function compilePrograms({ programs }: SnakesScenario): Parsed<Brain[]> {
  return compileAll(programs, compileText);
}

export function readScenario(data: unknown): Parsed<SnakesScenario> {
  const scenario = readShape(scenarioSchema, data);
  if (!scenario.ok) return scenario;
  const problem = startError(scenario.value);
  if (problem) return refuse(problem);
  const brains = compilePrograms(scenario.value);
  return brains.ok ? scenario : brains;
}

function startError({ programs, size, snakes }: SnakesScenario): Diagnostic | undefined {
  if (!snakes) return size === undefined ? undefined : error("snakes.size-without-snakes");
  if (snakes.length !== programs.length) {
    return error("snakes.snake-count", { programs: programs.length, snakes: snakes.length });
  }
  return positionError(snakes, size ?? FIELD_SIZE);
}
