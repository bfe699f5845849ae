// The instructions that write to the display register X2.
import { firstDigit, makeValue, negate, normalise, type Value, ZERO } from "../value.ts";
import { displayedValue, layOut, wholeExponent } from "./display_register.ts";
import { type Machine, NONE, note, push } from "./state.ts";

const OVERFLOW = 100;

/** The digit E, which is what ВП makes of the first letter of ЕГГ0Г. */
const ERROR_LETTER = makeValue(0, 0xE0000000, 0);

export function raiseError(machine: Machine): void {
  machine.x2.error = "plain";
  machine.running = machine.typing = false;
  forgetLeftover(machine);
}

function forgetLeftover(machine: Machine): void {
  machine.leftoverDigit = NONE;
  machine.leftoverGuessed = false;
}

/** Puts a value on the display and into X. Only here is the exponent's range checked. */
export function show(machine: Machine, value: Value): void {
  const shown = value.exponent <= -OVERFLOW ? ZERO : value;
  layOut(machine.x2, shown);
  machine.typing = false;
  forgetLeftover(machine);
  if (firstDigit(shown) === 0xF) note(machine, "hex-digits");
  machine.x = shown.exponent >= OVERFLOW ? shown : normalise(shown);
  if (shown.exponent >= OVERFLOW) raiseError(machine);
}

export function showX(machine: Machine): void {
  show(machine, machine.x);
}

function copyDisplayToX(machine: Machine): void {
  const value = displayedValue(machine.x2);
  if (value.exponent >= OVERFLOW) return raiseError(machine);
  machine.x = value;
  if (machine.x2.error === "plain") machine.x2.error = "none";
}

export function typeDigit(machine: Machine, digit: number): void {
  const { x2 } = machine;
  if (!machine.typing) {
    if (machine.lift) push(machine);
    layOut(x2, makeValue(0, digit << 28, 0));
  } else if (x2.exponentOpen) {
    x2.typedExponent = x2.typedExponent % 10 * 10 + digit;
  } else if (x2.length < 8) {
    x2.digits |= digit << 28 - 4 * x2.length++;
    if (!x2.pointTyped) x2.point = x2.length;
  }
  machine.typing = true;
  machine.lift = false;
  forgetLeftover(machine);
  copyDisplayToX(machine);
}

export function typePoint(machine: Machine): void {
  const { x2 } = machine;
  if (x2.error !== "none") {
    x2.error = "edited";
    return note(machine, "edited-error");
  }
  if (x2.exponentOpen) return raiseError(machine);
  x2.pointTyped = true;
  if (machine.leftoverDigit !== NONE) machine.leftoverGuessed = true;
  copyDisplayToX(machine);
}

export function changeSign(machine: Machine): void {
  const { x2 } = machine;
  if (!x2.exponentOpen) return show(machine, negate(machine.x));
  if (x2.error !== "none") note(machine, "edited-error");
  x2.typedNegative = !x2.typedNegative;
  forgetLeftover(machine);
  copyDisplayToX(machine);
}

export function typeExponent(machine: Machine): void {
  const { x2, leftoverDigit } = machine;
  if (x2.error !== "none") uncoverErrorLetter(machine);
  else {
    if (machine.leftoverGuessed) note(machine, "exponent-key");
    rewriteFirstDigit(machine);
  }
  x2.baseExponent = makeValue(0, 0, wholeExponent(x2)).exponent;
  x2.typedExponent = 0;
  x2.typedNegative = false;
  x2.exponentOpen = machine.typing = true;
  machine.lift = false;
  machine.leftoverDigit = NONE;
  machine.leftoverGuessed = leftoverDigit !== NONE;
  copyDisplayToX(machine);
}

function uncoverErrorLetter(machine: Machine): void {
  layOut(machine.x2, ERROR_LETTER);
  machine.x2.error = "edited";
  note(machine, "edited-error");
}

/** ВП takes in the digit that was left behind, and then turns a zero into a one. */
function rewriteFirstDigit({ x2, leftoverDigit }: Machine): void {
  const wasZero = x2.digits === 0;
  if (leftoverDigit !== NONE) x2.digits = leftoverDigit << 28 | x2.digits & 0x0FFFFFFF;
  if (!wasZero) return;
  x2.digits = x2.digits + 0x10000000 | 0;
  x2.baseExponent += x2.point - 1;
  x2.point = 1;
}
