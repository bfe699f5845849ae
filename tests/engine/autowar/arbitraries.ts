import * as fc from "fast-check";
import {
  COMMANDS,
  LETTERS,
  OPERATORS,
  REGISTERS,
  SENSORS,
} from "../../../engine/autowar/commands.ts";
import { FACINGS, FIELD_SIZES } from "../../../engine/autowar/rules.ts";
import { autowarSyntax } from "../../../engine/autowar/syntax.ts";

const LABEL_NAMES = ["start", "l1", "бой", "ёж_2", "_x", "s"];

const count = fc.oneof(
  { weight: 6, arbitrary: fc.nat(6) },
  { weight: 3, arbitrary: fc.nat(220) },
  { weight: 1, arbitrary: fc.maxSafeNat().map((n) => n % 2 ** 31) },
);
const value = fc.oneof(count, fc.integer(), fc.constantFrom(...REGISTERS, ...SENSORS));
const OPERANDS = {
  "none": fc.constant(null),
  "optional-number": fc.option(count),
  "number": count,
  "comparison": value,
  "arithmetic": value,
};

function command(names) {
  // Plenty of steps and attacks, so that armies grow and meet.
  return fc.constantFrom(...LETTERS, ..."FFFFFFFFAAAWHS").chain((letter) => {
    const { operand, needsLabel } = COMMANDS[letter];
    const operators = OPERATORS[operand];
    return fc.record({
      letter: fc.constant(letter),
      operator: fc.constantFrom(...operators.length > 0 ? operators : [null]),
      operand: OPERANDS[operand],
      label: fc.constantFrom(...names, ...needsLabel ? [] : [null, null]),
    }, { noNullPrototype: true });
  });
}

export const program = fc.subarray(LABEL_NAMES, { minLength: 1 }).chain((names) =>
  fc.tuple(
    fc.array(command(names), { minLength: 1, maxLength: 24, size: "max" }),
    fc.array(fc.nat(), { minLength: names.length, maxLength: names.length }),
  ).map(([commands, labelIndices]) => ({
    commands,
    labels: names.map((name, k) => ({ name, index: labelIndices[k] % (commands.length + 1) }))
      .sort((a, b) => a.index - b.index),
  }))
);

/** A crowd about the corner where the edges meet. */
function crowd(size, teams) {
  const coordinate = fc.integer({ min: -4, max: 4 }).map((offset) => (offset + size) % size);
  const robot = fc.record({
    team: fc.nat(teams - 1),
    x: coordinate,
    y: coordinate,
    facing: fc.constantFrom(...FACINGS),
    energy: fc.integer({ min: 1, max: 200 }),
    registers: fc.tuple(fc.integer(), fc.nat(5), fc.nat(200)),
  });
  return fc.uniqueArray(robot, {
    selector: ({ x, y }) => y * size + x,
    maxLength: 60,
    size: "max",
  });
}

export const scenario = fc.record({
  size: fc.constantFrom(...FIELD_SIZES),
  seed: fc.nat(),
  ticks: fc.nat(80),
  programs: fc.array(program.map(autowarSyntax.print), { minLength: 1, maxLength: 4 }),
}).chain((fields) =>
  fc.option(crowd(fields.size, fields.programs.length), { freq: 6 })
    .map((robots) => robots ? { ...fields, robots } : fields)
);
