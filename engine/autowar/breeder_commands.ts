// Random commands, and random changes to one.
import { pickWeighted, type Weighted } from "../contest/trainer/breeder.ts";
import type { Random } from "../random.ts";
import { type Command, COMMANDS, type Letter, OPERATORS } from "./commands.ts";
import { RULES } from "./rules.ts";

/** Moves, turns and attacks are useful alone. The rest mostly need a second command. */
// deno-fmt-ignore
const LETTER_WEIGHTS: Weighted<Letter> = [
  [24, "F"], [16, "A"], [8, "L"], [8, "R"], [8, "G"], [6, "I"], [6, "N"], [5, "W"], [5, "P"],
  [4, "E"], [3, "M"], [2, "B"], [1, "S"], [1, "H"], [1, "T"], [1, "O"], [1, "D"], [1, "C"],
  [1, "Q"], [1, "X"],
];

/** One more than the largest operand worth trying. */
const OPERAND_RANGES: Partial<Record<Letter, number>> = {
  E: RULES.divisionEnergy,
  T: RULES.startEnergy,
  M: 4,
  N: 2,
};
const USUAL_RANGE = 8;

export function randomCommand(labels: readonly string[], random: Random): Command {
  const letter = pickWeighted(random, LETTER_WEIGHTS);
  const { operand, needsLabel, units } = COMMANDS[letter];
  // A quick command with no label does nothing but take time.
  const jumps = needsLabel || units < COMMANDS.L.units || random.below(2) === 0;
  return {
    letter,
    operator: random.pick(OPERATORS[operand]) ?? null,
    operand: operand === "none" ? null : random.below(OPERAND_RANGES[letter] ?? USUAL_RANGE),
    label: jumps ? random.pick(labels) ?? null : null,
  };
}

/** The same command with its number nudged, or with another label or none. */
export function tweak(command: Command, labels: readonly string[], random: Random): Command {
  const { operand } = command;
  if (typeof operand !== "number" || random.below(3) === 0) {
    return { ...command, label: random.pick([null, ...labels]) };
  }
  const nudge = 1 + random.below(1 + (Math.min(Math.abs(operand), RULES.maxEnergy) >> 2));
  return { ...command, operand: operand + random.pick([-nudge, nudge]) };
}
