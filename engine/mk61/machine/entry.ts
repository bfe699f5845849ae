// The instructions that write to the display register X2.
import { addressOf } from "../address.ts";
import { firstDigit, makeValue, negate, normalise, type Value, ZERO } from "../value.ts";
import {
  displayedValue,
  type DisplayRegister,
  errorLetter,
  type ErrorState,
  layOut,
  wholeExponent,
} from "./display_register.ts";
import { checkExponent, isFarOverflow } from "./operand_checks.ts";
import { type Machine, NONE, note, push } from "./state.ts";

const OVERFLOW = 100;

/** The digit E, which is what ВП makes of the first letter of ЕГГ0Г. */
const ERROR_LETTER = makeValue(0, 0xE0000000, 0);

function raiseError(machine: Machine, error: ErrorState): void {
  machine.x2.error = error;
  machine.running = machine.typing = false;
  forgetLeftover(machine);
}

/** A failed operation hides the number on the display, and leaves it as it is. */
export function showFailure(machine: Machine): void {
  const { x2 } = machine;
  const isIntact = x2.error === "none" || x2.error === "retyped" ||
    x2.error === "covering" && !x2.exponentOpen;
  x2.exponentOpen = false;
  raiseError(machine, isIntact ? "covering" : "plain");
}

function forgetLeftover(machine: Machine): void {
  machine.leftoverDigit = NONE;
  machine.leftoverGuessed = false;
}

/** Puts a value on the display and into X. Only here is the exponent's range checked. */
export function show(machine: Machine, value: Value): void {
  if (Math.abs(value.exponent) >= OVERFLOW) return showOutOfRange(machine, value);
  layOut(machine.x2, value);
  machine.typing = false;
  forgetLeftover(machine);
  if (firstDigit(value) === 0xF) note(machine, "hex-digits");
  machine.x = normalise(value);
}

function showOutOfRange(machine: Machine, value: Value): void {
  noteExponent(machine, value);
  if (value.exponent < 0) return show(machine, ZERO);
  if (firstDigit(value) === 0xF) note(machine, "hex-digits");
  machine.x = value;
  if (isFarOverflow(value, machine.rules)) return showFarOverflow(machine, value);
  layOut(machine.x2, value);
  machine.x2.pointLost = true;
  raiseError(machine, "plain");
}

/** 3ГГ0Г: the value spills into the counter and the return stack, and the point stays put. */
function showFarOverflow(machine: Machine, value: Value): void {
  const { x2 } = machine;
  const { sign, digits, exponent } = value;
  const { point } = x2;
  const pointLost = x2.pointLost || x2.error === "far-overflow";
  layOut(x2, value);
  Object.assign(x2, { point, pointLost, baseExponent: exponent - point + 1 });
  machine.counter = addressOf(Math.floor(exponent / 10));
  const pairs = [24, 16, 8, 0].map((shift) => digits >>> shift & 0xFF);
  machine.returnStack = [exponent % 10 << 4 | sign, ...pairs];
  raiseError(machine, "far-overflow");
}

function noteExponent(machine: Machine, value: Value): void {
  const kind = checkExponent(value, machine.rules);
  if (kind) note(machine, kind);
}

export function showX(machine: Machine): void {
  show(machine, machine.x);
}

function copyDisplayToX(machine: Machine): void {
  const { x2 } = machine;
  const value = displayedValue(x2);
  if (value.exponent >= OVERFLOW) {
    x2.pointLost = true;
    return raiseError(
      machine,
      x2.error === "none" || x2.error === "retyped" ? "covering" : "plain",
    );
  }
  if (value.exponent < 0) noteExponent(machine, value);
  machine.x = value;
  if (x2.error === "none" || x2.error === "retyped" || x2.error === "edited") return;
  x2.error = "none";
  x2.pointLost = false;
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
  if (x2.exponentOpen) return raiseError(machine, "plain");
  x2.pointTyped = true;
  if (machine.leftoverDigit !== NONE) machine.leftoverGuessed = true;
  copyDisplayToX(machine);
}

export function changeSign(machine: Machine): void {
  const { x2 } = machine;
  if (!x2.exponentOpen) return show(machine, negate(machine.x));
  if (x2.error !== "none" && x2.error !== "retyped") note(machine, "edited-error");
  x2.typedNegative = !x2.typedNegative;
  forgetLeftover(machine);
  copyDisplayToX(machine);
}

export function typeExponent(machine: Machine): void {
  const { x2, leftoverDigit } = machine;
  if (x2.error === "none") {
    if (machine.leftoverGuessed) note(machine, "exponent-key");
    rewriteFirstDigit(x2, leftoverDigit);
  } else if (canRetypeError(machine)) retypeError(x2);
  else guessAtError(machine);
  x2.baseExponent = makeValue(0, 0, wholeExponent(x2)).exponent;
  x2.typedExponent = 0;
  x2.typedNegative = false;
  x2.exponentOpen = machine.typing = true;
  machine.lift = false;
  machine.leftoverDigit = NONE;
  machine.leftoverGuessed = leftoverDigit !== NONE;
  copyDisplayToX(machine);
}

/** Whether the rules say what ВП does on top of this error. */
function canRetypeError({ rules, x2, leftoverDigit }: Machine): boolean {
  return rules >= 2 && leftoverDigit === NONE &&
    (x2.error === "covering" || x2.error === "retyped");
}

/** The error's first letter becomes the first digit of the number under it. */
function retypeError(x2: DisplayRegister): void {
  const typedTooMuch = x2.error === "covering" && x2.exponentOpen;
  if (typedTooMuch) x2.typedExponent = 0;
  rewriteFirstDigit(x2, errorLetter(x2));
  x2.error = "retyped";
}

function guessAtError(machine: Machine): void {
  layOut(machine.x2, ERROR_LETTER);
  machine.x2.error = "edited";
  note(machine, "edited-error");
}

/** ВП takes in the digit that was left behind, and then turns a zero into a one. */
function rewriteFirstDigit(x2: DisplayRegister, leftoverDigit: number): void {
  const wasZero = x2.digits === 0;
  if (leftoverDigit !== NONE) x2.digits = leftoverDigit << 28 | x2.digits & 0x0FFFFFFF;
  if (!wasZero) return;
  x2.digits = x2.digits + 0x10000000 | 0;
  x2.baseExponent += x2.point - 1;
  x2.point = 1;
}
