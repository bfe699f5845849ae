// What indirect addressing and the loop instructions do to a register.
import { makeValue, type Value } from "../value.ts";
import { addToDigits } from "./hex_words.ts";

/** Moves the whole part to the right-hand end, judging by the exponent's last digit alone. */
function alignRight(value: Value): Value {
  const places = 7 - (value.exponent + 1000) % 10;
  if (places <= 0) return value;
  const fill = value.sign * 0x11111111 << 32 - 4 * places;
  return makeValue(value.sign, fill | value.digits >>> 4 * places, value.exponent + places);
}

function decrement({ sign, digits, exponent }: Value): Value {
  if (digits === 0) return makeValue(sign === 0 ? 9 : sign - 1, 0x99999999, exponent);
  const zeroBits = 31 - Math.clz32(digits & -digits) & ~3;
  const borrowedSixes = 0x66666666 & (1 << zeroBits) - 1;
  return makeValue(sign, digits - 1 - borrowedSixes, exponent);
}

/** The register's new value: R0 to R3 count down, R4 to R6 count up. */
export function advancePointer(value: Value, register: number): Value {
  const aligned = alignRight(value);
  if (register <= 3) return decrement(aligned);
  return register <= 6 ? addToDigits(aligned, 1) : aligned;
}

/** The register that a pointer's last two digits name. */
export function registerNamedBy(byte: number): number {
  const number = (byte < 0x10 ? byte : byte + 10) & 15;
  return number === 15 ? 0 : number;
}
