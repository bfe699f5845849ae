// The random commands from which mutations are made.
import { pickWeighted, type Weighted } from "../contest/trainer/breeder.ts";
import type { Random } from "../random.ts";
import { type Command, COMMANDS, type Letter, OPERATORS } from "./commands.ts";
import { RULES } from "./rules.ts";

/** Commands that act on the field are useful alone. The rest mostly need a second command. */
// deno-fmt-ignore
const LETTER_WEIGHTS: Weighted<Letter> = [
  [16, "F"], [12, "A"], [12, "P"], [8, "L"], [8, "R"], [8, "T"], [6, "G"], [6, "I"], [6, "N"],
  [5, "E"], [4, "W"], [4, "M"], [2, "B"], [1, "S"], [1, "H"], [1, "O"], [1, "D"], [1, "C"],
  [1, "Q"], [1, "X"],
];

/** The commands that only look, and jump if they see something. */
const TESTS: readonly Letter[] = ["I", "N", "M", "E"];

/** One more than the largest operand worth trying. */
const OPERAND_RANGES: Partial<Record<Letter, number>> = {
  E: RULES.divisionEnergy,
  T: RULES.divisionEnergy,
  M: 4,
  N: 2,
};
const USUAL_RANGE = 8;

export function randomCommand(
  labels: readonly string[],
  random: Random,
  letter: Letter = pickWeighted(random, LETTER_WEIGHTS),
): Command {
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

export function randomTest(label: string, random: Random): Command {
  return randomCommand([label], random, random.pick(TESTS));
}

export function goto(label: string): Command {
  return { letter: "G", operator: null, operand: null, label };
}

export function repeated(commands: readonly Command[], times: number): Command[] {
  return Array(times).fill(commands).flat();
}

/** A few different commands, or one or a pair of them several times over. */
export function randomBlock(labels: readonly string[], random: Random): Command[] {
  const some = (length: number): Command[] =>
    Array.from({ length }, () => randomCommand(labels, random));
  return pickWeighted<() => Command[]>(random, [
    [3, () => some(1)],
    [2, () => some(2 + random.below(2))],
    [1, () => repeated(some(1), 2 + random.below(7))],
    [2, () => repeated(some(2), 2 + random.below(3))],
  ])();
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
