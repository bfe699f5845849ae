import type { Rules } from "../descriptor.ts";
import { type Family, type Opcode, OPCODES } from "../opcodes.ts";
import { firstDigit, ZERO } from "../value.ts";
import { CONTROL, fetchByte, type Instruction } from "./control.ts";
import { changeSign, show, showX, typeDigit, typeExponent, typePoint } from "./entry.ts";
import { OPERATIONS } from "./operations.ts";
import { type Machine, NONE, note, push } from "./state.ts";

const LAST_ENTRY_CODE = 0x0D;
const FIRST_OPERATION = 0x10;
const LAST_OPERATION = 0x3F;

function enter(machine: Machine): void {
  push(machine);
  showX(machine);
  machine.lift = false;
}

function recallLastX(machine: Machine): void {
  push(machine);
  show(machine, machine.x1);
}

/** By opcode. */
function instructionsOf(rules: Rules): Instruction[] {
  const byFamily: Record<Family, Instruction> = {
    digit: typeDigit,
    point: typePoint,
    negate: changeSign,
    exponent: typeExponent,
    clear: (machine) => show(machine, ZERO),
    enter,
    lastX: recallLastX,
    ...OPERATIONS[rules],
    ...CONTROL,
  };
  return OPCODES.map(({ family }) => byFamily[family]);
}

const USUAL_CENTISECONDS = 22;

// deno-fmt-ignore
const BY_DURATION: [number, Family[]][] = [
  [17, ["nothing"]],
  [30, ["digit", "negate", "clear", "jump", "call", "return", "indirectJump", "indirectCall"]],
  [40, [
    "recall", "indirectStore", "enter", "lastX", "loop",
    "ifZero", "ifNotZero", "ifNegative", "ifNotNegative",
    "indirectIfZero", "indirectIfNotZero", "indirectIfNegative", "indirectIfNotNegative",
  ]],
  [50, ["sqrt", "indirectRecall", "random", "fromMinutes"]],
  [130, ["tenToX", "exp", "lg", "ln"]],
  [135, ["sin", "cos", "tan", "asin", "acos", "atan"]],
  [220, ["fromSeconds"]],
  [250, ["power"]],
];

/** Roughly how long the real machine takes over an instruction, at its nominal 100 kHz. */
function centisecondsOf({ family }: Opcode): number {
  return BY_DURATION.find(([, families]) => families.includes(family))?.[0] ?? USUAL_CENTISECONDS;
}

const INSTRUCTIONS: Record<Rules, Instruction[]> = { 1: instructionsOf(1), 2: instructionsOf(2) };
const CENTISECONDS = OPCODES.map(centisecondsOf);

export function execute(machine: Machine, code: number): void {
  if (code > LAST_ENTRY_CODE) {
    machine.typing = false;
    machine.lift = true;
    machine.leftoverDigit = firstDigit(machine.x);
    machine.leftoverGuessed = false;
    if (machine.leftoverDigit === 0xF) note(machine, "hex-digits");
    if (code >= FIRST_OPERATION && code <= LAST_OPERATION) machine.x1 = machine.x;
  }
  INSTRUCTIONS[machine.rules][code](machine, code);
}

/** Executes the instruction at the counter. */
export function executeNext(machine: Machine): void {
  machine.executing = machine.counter;
  const code = fetchByte(machine);
  execute(machine, code);
  machine.executing = NONE;
  machine.instructions++;
  machine.centiseconds += CENTISECONDS[code];
}

/** Runs until the program stops or the limit is reached, and returns the instructions executed. */
export function runFor(machine: Machine, limit: number): number {
  let executed = 0;
  for (; machine.running && executed < limit; executed++) executeNext(machine);
  return executed;
}
