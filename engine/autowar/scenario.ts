import * as v from "valibot";
import { battleScenarioSchema, cached, compileAll } from "../contest/scenario.ts";
import { accept, type Diagnostic, error, type Parsed, refuse } from "../diagnostic.ts";
import { readShape, wholeNumber } from "../schema.ts";
import type { Program } from "./commands.ts";
import { autowarDescriptor } from "./descriptor.ts";
import { FACINGS, RULES } from "./rules.ts";
import { autowarSyntax } from "./syntax.ts";
import type { AutoWarScenario, Registers } from "./types.ts";

const int32 = wholeNumber(-(2 ** 31), 2 ** 31 - 1);

const registersSchema = v.pipe(
  v.array(int32),
  v.length(3, "3"),
  v.transform((registers) => registers as Registers),
);

const robotSchema = v.strictObject({
  team: int32,
  x: int32,
  y: int32,
  facing: v.picklist(FACINGS),
  energy: v.optional(wholeNumber(1, RULES.maxEnergy), RULES.startEnergy),
  registers: v.optional(registersSchema, [0, 0, 0]),
});

const scenarioSchema = battleScenarioSchema<AutoWarScenario>("autowar", autowarDescriptor, {
  robots: v.optional(v.array(robotSchema)),
});

const parseOnce = cached(autowarSyntax.parse);

export function readPrograms({ programs }: AutoWarScenario): Parsed<Program[]> {
  return compileAll(programs, parseOnce);
}

export function readScenario(data: unknown): Parsed<AutoWarScenario> {
  const shape = readShape(scenarioSchema, data);
  if (!shape.ok) return shape;
  const misplaced = placementError(shape.value);
  if (misplaced) return refuse(misplaced);
  const programs = readPrograms(shape.value);
  return programs.ok ? accept(shape.value) : programs;
}

function placementError({ size, programs, robots = [] }: AutoWarScenario): Diagnostic | undefined {
  const taken = new Map<number, number>();
  for (const [robot, { team, x, y }] of robots.entries()) {
    if (team < 0 || team >= programs.length) {
      return error("autowar.robot-without-program", { robot, team });
    }
    if (Math.min(x, y) < 0 || Math.max(x, y) >= size) {
      return error("autowar.robot-off-field", { robot, x, y, size });
    }
    const other = taken.get(y * size + x);
    if (other !== undefined) return error("autowar.robots-share-cell", { robot, other, x, y });
    taken.set(y * size + x, robot);
  }
}
