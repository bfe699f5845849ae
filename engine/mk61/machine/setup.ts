import * as v from "valibot";
import { wholeNumber } from "../../schema.ts";
import { PROGRAM_CELLS } from "../address.ts";
import { LATEST_RULES, type Rules } from "../descriptor.ts";
import { ANGLES, REGISTER_NAMES, type Setup } from "../types.ts";
import { parseValue } from "../value_text.ts";
import { type Machine, powerOn } from "./state.ts";

export const byteSchema: v.GenericSchema<number> = wholeNumber(0, 0xFF);

const VALUE_EXAMPLES = '"-12.5" | "-8.CEC6ABAe7"';

export const registersSchema: v.GenericSchema<NonNullable<Setup["registers"]>> = v.record(
  v.picklist(REGISTER_NAMES, "0…9, a…e"),
  v.optional(
    v.pipe(v.string(VALUE_EXAMPLES), v.check((text) => parseValue(text) !== null, VALUE_EXAMPLES)),
  ),
);

export const setupSchema: v.GenericSchema<unknown, Setup> = v.object({
  program: v.optional(v.pipe(v.array(byteSchema), v.maxLength(PROGRAM_CELLS))),
  registers: v.optional(registersSchema),
  angle: v.optional(v.picklist(ANGLES)),
});

/** Takes a setup that fits `setupSchema`. */
export function applySetup(machine: Machine, { program, registers, angle }: Setup): void {
  if (program) machine.program = machine.program.map((_, cell) => program[cell] ?? 0);
  REGISTER_NAMES.forEach((name, index) => {
    const text = registers?.[name];
    if (text !== undefined) machine.registers[index] = parseValue(text)!;
  });
  machine.angle = angle ?? machine.angle;
}

export function machineWith(setup: Setup, rules: Rules = LATEST_RULES): Machine {
  const machine = powerOn("rad", rules);
  applySetup(machine, setup);
  return machine;
}
