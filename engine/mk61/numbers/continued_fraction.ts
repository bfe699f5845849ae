import { mantissa, type Value } from "../value.ts";
import { finish, powerOfTen } from "./arithmetic.ts";

/** The ten-level fraction behind each transcendental function, in the machine's own integers. */
export function continuedFraction(argument: Value, kind: "exp" | "tan" | "ln" | "atan"): Value {
  const weighted = kind === "ln" || kind === "atan";
  const direction = kind === "tan" || kind === "ln" ? -1 : 1;
  const unit = mantissa(argument);
  const scale = powerOfTen(2 * argument.exponent);
  let tail = 0;
  for (let level = 10; level > 1; level--) {
    const term = firstEightDigits((2 * level - 1) * unit + (weighted ? level : 1) * tail);
    const numerator = (weighted ? level - 1 : 1) * 1e14;
    tail = direction * Math.floor(numerator / (Math.max(1, term) * scale));
  }
  return finish(unit + tail, argument.exponent);
}

function firstEightDigits(word: number): number {
  return word - word % (word >= 1e9 ? 100 : word >= 1e8 ? 10 : 1);
}
