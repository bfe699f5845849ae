import * as v from "valibot";
import { accept, error, type Parsed, refuse, warning } from "../diagnostic.ts";
import { LIMITS } from "../limits.ts";
import { readShape, rulesSchema, seedSchema } from "../schema.ts";
import { hexByte, PROGRAM_CELLS } from "./address.ts";
import { mk61Descriptor, type Rules } from "./descriptor.ts";
import { KEY_NAMES, type KeyName } from "./keys.ts";
import { runFor } from "./machine/execute.ts";
import { pressKey } from "./machine/keyboard.ts";
import { machineWith, registersSchema } from "./machine/setup.ts";
import type { Machine } from "./machine/state.ts";
import { noteDiagnostic } from "./machine/unspecified.ts";
import { viewMachine } from "./machine/view.ts";
import { ANGLES, type CalculatorView } from "./types.ts";

/** The calculator after one step's keys. */
export interface Mk61State extends Pick<CalculatorView, "display" | "x" | "y" | "z" | "t" | "x1"> {
  r: CalculatorView["registers"];
  /** The address counter as two hex digits. */
  pc: string;
}

export interface Mk61Result {
  steps: Mk61State[];
}

const ignored = v.optional(v.unknown());

const scenarioSchema = v.strictObject({
  game: v.literal("mk61"),
  rules: rulesSchema(mk61Descriptor) as v.GenericSchema<unknown, Rules>,
  program: v.optional(v.string(), ""),
  registers: v.optional(registersSchema),
  angle: v.optional(v.picklist(ANGLES)),
  seed: v.optional(seedSchema),
  steps: v.array(v.strictObject({
    keys: v.array(v.picklist(KEY_NAMES, KEY_NAMES.join(" "))),
    expect: ignored,
  })),
  id: ignored,
  group: ignored,
  level: ignored,
  expect: ignored,
});

/** Presses each step's keys from power-on. Unspecified behaviour comes back as notes. */
export function runMk61Scenario(data: unknown): Parsed<Mk61Result> {
  const scenario = readShape(scenarioSchema, data);
  if (!scenario.ok) return scenario;
  const program = readBytes(scenario.value.program);
  if (!program.ok) return program;

  const { rules, seed } = scenario.value;
  const machine = machineWith({ ...scenario.value, program: program.value }, rules);
  if (rules === 1) machine.randomState = seed ?? 0;
  const warnings = rules > 1 && seed !== undefined ? [warning("mk61.seed-unused")] : [];
  const steps: Mk61State[] = [];
  for (const { keys } of scenario.value.steps) {
    if (!playKeys(machine, keys, LIMITS.mk61Instructions)) {
      const values = { step: steps.length + 1, limit: LIMITS.mk61Instructions };
      return refuse(error("mk61.endless", values));
    }
    const { display, x, y, z, t, x1, registers, counter } = viewMachine(machine);
    steps.push({ display, x, y, z, t, x1, r: registers, pc: hexByte(counter) });
  }
  return accept({ steps }, [...warnings, ...machine.notes.map(noteDiagnostic)]);
}

/** Lets a started program stop before the next key. False if that takes more than the limit. */
export function playKeys(machine: Machine, keys: readonly KeyName[], limit: number): boolean {
  for (const key of keys) {
    pressKey(machine, key);
    limit -= runFor(machine, limit);
    if (machine.running) return false;
  }
  return true;
}

function readBytes(text: string): Parsed<number[]> {
  const words = text.match(/\S+/g) ?? [];
  const wrong = words.findIndex((word) => !/^[0-9A-F]{2}$/i.test(word));
  if (wrong >= 0) {
    return refuse(
      error("mk61.not-a-byte", { number: wrong + 1, found: words[wrong].slice(0, 20) }),
    );
  }
  if (words.length > PROGRAM_CELLS) {
    return refuse(error("mk61.too-many-bytes", { found: words.length, limit: PROGRAM_CELLS }));
  }
  return accept(words.map((word) => parseInt(word, 16)));
}
