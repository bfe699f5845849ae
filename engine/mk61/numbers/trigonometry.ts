import type { Angle } from "../types.ts";
import {
  abs,
  isNegative,
  isZero,
  makeValue,
  mantissa,
  ONE,
  type Value,
  withSign,
  ZERO,
} from "../value.ts";
import {
  add,
  continuedFraction,
  finish,
  multiply,
  powerOfTen,
  quotient,
  reciprocal,
  root,
  square,
  subtract,
  type ValueOrError,
} from "./arithmetic.ts";

const DEGREES_IN_RADIAN = makeValue(0, 0x57295780, 1);
const DEGREES_IN_GRAD = makeValue(0, 0x90000000, -1);

/** A right angle as a word and its exponent. */
const RIGHT_ANGLES: Record<Angle, { word: number; exponent: number }> = {
  rad: { word: 15_707_963, exponent: 0 },
  deg: { word: 90_000_000, exponent: 1 },
  grad: { word: 100_000_000, exponent: 1 },
};

/** An angle as whole right angles and a rest, which counts from the next one if `fromAbove`. */
interface Reduced {
  quadrant: number;
  rest: Value;
  fromAbove: boolean;
}

/** Long division by a right angle, with a remainder of either sign. */
function reduce(x: Value, unit: "rad" | "deg"): Reduced {
  const { word: right, exponent } = RIGHT_ANGLES[unit];
  if (x.exponent < exponent) return { quadrant: 0, rest: x, fromAbove: false };

  const half = unit === "rad" ? 1e7 : 5e7;
  const passes = unit === "deg" && x.exponent === 1 ? 0 : x.exponent - exponent + 1;
  let rest = mantissa(x);
  let quadrant = 0;
  const take = (rightAngles: number): void => {
    rest -= rightAngles * right;
    quadrant += rightAngles;
  };
  for (let pass = 0; pass < passes; pass++) {
    if (pass > 0) [rest, quadrant] = [rest * 10, quadrant * 10];
    if (rest >= 1e7) { do take(1); while (rest >= half); }
    else if (rest < -1e7) { do take(-1); while (rest < -half); }
  }
  if (rest >= half) take(1);
  else if (rest < -half) take(-1);
  const fromAbove = rest < 0;
  return {
    quadrant: quadrant - Number(fromAbove),
    rest: finish(Math.abs(rest), exponent),
    fromAbove,
  };
}

/** The angle's quadrant, and a ratio that is its tangent if `direct`, or else its cotangent. */
interface Slope {
  quadrant: number;
  ratio: Value;
  direct: boolean;
}

function slopeOf(x: Value, angle: Angle, extraQuadrants: number): Slope | null {
  if (x.exponent >= 10) return null;
  const size = angle === "grad" ? multiply(DEGREES_IN_GRAD, abs(x)) : abs(x);
  const reduced = reduce(size, angle === "rad" ? "rad" : "deg");
  const radians = angle === "rad" ? reduced.rest : quotient(reduced.rest, DEGREES_IN_RADIAN);
  const ratio = isZero(radians) ? ZERO : continuedFraction(quotient(ONE, radians), "tan");
  const quadrant = ((reduced.quadrant + extraQuadrants) % 4 + 4) % 4;
  const swapped = reduced.fromAbove !== isZero(radians);
  return { quadrant, ratio, direct: swapped !== (quadrant % 2 === 1) };
}

function sineOf({ quadrant, ratio, direct }: Slope, negative: boolean): Value {
  const size = quotient(direct ? ratio : ONE, root(add(ONE, square(ratio))));
  return isZero(size) ? ZERO : withSign(size, negative !== quadrant >= 2);
}

export function sin(x: Value, angle: Angle): ValueOrError {
  const slope = slopeOf(x, angle, 0);
  return slope && sineOf(slope, isNegative(x));
}

export function cos(x: Value, angle: Angle): ValueOrError {
  const slope = slopeOf(x, angle, 1);
  return slope && sineOf(slope, false);
}

export function tan(x: Value, angle: Angle): ValueOrError {
  const slope = slopeOf(x, angle, 0);
  if (!slope) return null;
  const size = slope.direct ? slope.ratio : reciprocal(slope.ratio);
  return size && withSign(size, isNegative(x) !== (slope.quadrant % 2 === 1));
}

/** An angle as `rightAngles` + `direction` × `offset`. */
interface Arc {
  rightAngles: number;
  direction: number;
  offset: Value;
}

/** The arc with this tangent; null stands for an infinite one. */
function arcOf(tangent: Value | null, negative: boolean, angle: Angle): Arc {
  const flat = tangent === null || isZero(tangent);
  const steep = tangent === null || (!flat && tangent.exponent >= 0);
  let offset = flat
    ? ZERO
    : quotient(ONE, continuedFraction(steep ? tangent : quotient(ONE, tangent), "atan"));
  if (angle === "grad") offset = quotient(offset, DEGREES_IN_GRAD);
  if (angle !== "rad") offset = multiply(DEGREES_IN_RADIAN, offset);
  const side = negative ? -1 : 1;
  return { rightAngles: steep ? side : 0, direction: steep ? -side : side, offset };
}

function measure({ rightAngles, direction, offset }: Arc, angle: Angle): Value {
  const { word: right, exponent } = RIGHT_ANGLES[angle];
  if (rightAngles === 0 && isZero(offset)) return makeValue(0, 0, exponent);
  if (rightAngles === 0 && direction === 1) return offset;
  const aligned = mantissa(offset) / powerOfTen(exponent - offset.exponent);
  const word = rightAngles * right + Math.floor(direction * aligned);
  return finish(Math.abs(word), exponent, word < 0);
}

function arcOfSine(x: Value, angle: Angle): Arc | null {
  const cosineSquared = subtract(ONE, square(x));
  if (isNegative(cosineSquared)) return null;
  const tangent = isZero(cosineSquared) ? null : quotient(abs(x), root(cosineSquared));
  return arcOf(tangent, isNegative(x), angle);
}

export function atan(x: Value, angle: Angle): Value {
  return measure(arcOf(abs(x), isNegative(x), angle), angle);
}

export function asin(x: Value, angle: Angle): ValueOrError {
  const arc = arcOfSine(x, angle);
  return arc && measure(arc, angle);
}

export function acos(x: Value, angle: Angle): ValueOrError {
  const arc = arcOfSine(x, angle);
  if (!arc) return null;
  return measure({ ...arc, rightAngles: 1 - arc.rightAngles, direction: -arc.direction }, angle);
}
