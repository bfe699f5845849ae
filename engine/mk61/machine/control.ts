// Jumps, calls, loops and the registers: opcodes 40 to FF.
import { cellOf, moveAddress } from "../address.ts";
import { addToDigits } from "../numbers/hex_words.ts";
import type { Family } from "../opcodes.ts";
import { isNegative, isZero, makeValue, type Value } from "../value.ts";
import { show, showX } from "./entry.ts";
import { type Machine, note, push, RETURN_STACK_DEPTH } from "./state.ts";

export type Instruction = (machine: Machine, code: number) => void;

const LOOP_REGISTERS: Record<number, number> = { 0x5D: 0, 0x5B: 1, 0x58: 2, 0x5A: 3 };
const FIRST_F_ADDRESS = 0xF0;
const LAST_ADDRESS = 0xF9;
const LEFT_BY_INDIRECT_JUMP = 7;

export function fetchByte(machine: Machine): number {
  const byte = machine.program[cellOf(machine.counter)];
  machine.counter = moveAddress(machine.counter, 1);
  return byte;
}

function jump(machine: Machine): void {
  machine.counter = fetchByte(machine);
  machine.leftoverGuessed = true;
}

function stepOverAddress(machine: Machine): void {
  fetchByte(machine);
  showX(machine);
}

/** The real machine keeps the address before the one to come back to. */
function call(machine: Machine, target: number): void {
  const { returnStack } = machine;
  if (returnStack[RETURN_STACK_DEPTH - 1] >= FIRST_F_ADDRESS) note(machine, "dark-call");
  for (let slot = RETURN_STACK_DEPTH - 1; slot > 0; slot--) {
    returnStack[slot] = returnStack[slot - 1];
  }
  returnStack[0] = moveAddress(machine.counter, -1);
  machine.counter = target;
  machine.leftoverGuessed = true;
}

function returnFromCall(machine: Machine): void {
  const { returnStack } = machine;
  const bottom = RETURN_STACK_DEPTH - 1;
  machine.counter = moveAddress(returnStack[0], 1);
  for (let slot = 0; slot < bottom; slot++) returnStack[slot] = returnStack[slot + 1];
  returnStack[bottom] = (returnStack[bottom] & 15) * 0x11;
  showX(machine);
}

function loop(machine: Machine, code: number): void {
  const register = LOOP_REGISTERS[code];
  const counted = advancePointer(machine.registers[register], register);
  if (isZero(counted)) return stepOverAddress(machine);
  machine.registers[register] = counted;
  jump(machine);
}

function registerIn(code: number): number {
  return registerNamedBy(code & 15);
}

/** Rewrites the opcode's register, and returns its last two digits. */
function followPointer(machine: Machine, code: number): number {
  const register = registerIn(code);
  machine.registers[register] = advancePointer(machine.registers[register], register);
  return machine.registers[register].digits & 0xFF;
}

function jumpIndirectly(machine: Machine, code: number): void {
  machine.counter = followPointer(machine, code);
  machine.leftoverDigit = LEFT_BY_INDIRECT_JUMP;
}

function callIndirectly(machine: Machine, code: number): void {
  if (machine.executing === LAST_ADDRESS) note(machine, "dark-call");
  call(machine, followPointer(machine, code));
}

function store(machine: Machine, register: number): void {
  machine.registers[register] = machine.x;
  machine.leftoverDigit = machine.x.sign;
}

function recall(machine: Machine, register: number): void {
  push(machine);
  show(machine, machine.registers[register]);
}

export function stop(machine: Machine): void {
  machine.running = false;
  showX(machine);
}

function hang(machine: Machine): void {
  note(machine, "hang");
  stop(machine);
}

// A condition that holds carries on; it is the false one that jumps.
function unless(holds: (x: Value) => boolean): Instruction {
  return (machine) => holds(machine.x) ? stepOverAddress(machine) : jump(machine);
}

function indirectUnless(holds: (x: Value) => boolean): Instruction {
  return (machine, code) => {
    if (!holds(machine.x)) jumpIndirectly(machine, code);
  };
}

export const CONTROL = {
  store: (machine, code) => store(machine, registerIn(code)),
  recall: (machine, code) => recall(machine, registerIn(code)),
  indirectStore: (machine, code) => store(machine, registerNamedBy(followPointer(machine, code))),
  indirectRecall: (machine, code) => recall(machine, registerNamedBy(followPointer(machine, code))),

  jump,
  indirectJump: jumpIndirectly,
  call: (machine) => call(machine, fetchByte(machine)),
  indirectCall: callIndirectly,
  return: returnFromCall,
  loop,

  ifZero: unless(isZero),
  ifNotZero: unless((x) => !isZero(x)),
  ifNegative: unless(isNegative),
  ifNotNegative: unless((x) => !isNegative(x)),
  indirectIfZero: indirectUnless(isZero),
  indirectIfNotZero: indirectUnless((x) => !isZero(x)),
  indirectIfNegative: indirectUnless(isNegative),
  indirectIfNotNegative: indirectUnless((x) => !isNegative(x)),

  stop,
  hang,
  show: showX,
  nothing: () => {},
} satisfies Partial<Record<Family, Instruction>>;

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
function advancePointer(value: Value, register: number): Value {
  const aligned = alignRight(value);
  if (register <= 3) return decrement(aligned);
  return register <= 6 ? addToDigits(aligned, 1) : aligned;
}

/** The register that a pointer's last two digits name. */
function registerNamedBy(byte: number): number {
  const number = (byte < 0x10 ? byte : byte + 10) & 15;
  return number === 15 ? 0 : number;
}
