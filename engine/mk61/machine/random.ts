// КСЧ: the real generator of rules 2 with its hidden seed, and the stand-in of rules 1.
import { Random } from "../../random.ts";
import { finish } from "../numbers/arithmetic.ts";
import { sumDigits } from "../numbers/hex_words.ts";
import { fractionPartPast99, wholeDigits } from "../numbers/parts.ts";
import { fromMinutes, fromSeconds, secondsToMinutes } from "../numbers/sexagesimal.ts";
import { makeValue, mantissa, normalise, packDigits, type Value, ZERO } from "../value.ts";
import { type Machine, note } from "./state.ts";

const STAND_IN_DIGITS = 1e7;

export function drawStandIn(machine: Machine): void {
  const random = new Random(machine.randomState);
  machine.x = finish(1 + random.next() % (STAND_IN_DIGITS - 1), 0);
  machine.randomState = random.state;
  note(machine, "random");
}

/** Of X only the seventh digit counts. Signs and exponents play no part. */
export function drawRandom(machine: Machine): void {
  const { x, y, randomState } = machine;
  if (machine.seedGuessed) note(machine, "random-seed");
  const pair = sumDigits(sumDigits(y.digits & 0xFF, x.digits & 0xF0 | 7) & 0xFF, 0);
  const total = sumDigits(sumDigits(pair << 24 | 0x212201, y.digits), randomState);
  machine.x = total >>> 28 > 9 ? ZERO : scramble(total);
  machine.randomState = machine.x.digits >>> 0;
}

/** Of the eight digits of a third of the total: the last six, and then the first. */
function scramble(total: number): Value {
  const third = packDigits(mantissa(makeValue(0, total, 0)) / 3);
  return normalise(makeValue(0, third << 8 | third >>> 28 << 4, -1));
}

/** The digits that an operation leaves in the seed, given its operands. Null if they are unknown. */
export type SeedRule = (machine: Machine) => number | null;

/** Several operations use the seed's place as scratch space. */
export const SEED_AFTER = {
  copyOfY: ({ y }) => y.digits,
  xor: ({ y, randomState, seedGuessed }) => seedGuessed ? null : randomState << 4 | y.digits & 15,
  whole: ({ x }) => x.exponent >= 100 ? null : x.exponent < 0 ? x.digits : wholeDigits(x),
  fraction: ({ x }) => fractionPartPast99(x).digits,
  fromMinutes: ({ x, y }) => fromMinutes(x) && (x.exponent >= 7 ? y : x).digits,
  fromSeconds: ({ x, y }) => fromSeconds(x) && (x.exponent >= 7 ? y : secondsToMinutes(x)!).digits,
} satisfies Record<string, SeedRule>;

/** An unknown seed keeps its digits, and the next КСЧ says that they are a guess. */
export function overwriteSeed(machine: Machine, rule: SeedRule): void {
  const digits = rule(machine);
  machine.seedGuessed = digits === null;
  if (digits !== null) machine.randomState = digits >>> 0;
}
