import { cellOf, moveAddress, PROGRAM_CELLS, stepOf } from "../address.ts";
import { DIGIT_KEYS, type KeyName } from "../keys.ts";
import { type Opcode, OPCODES } from "../opcodes.ts";
import { stop } from "./control.ts";
import { showX } from "./entry.ts";
import { execute, executeNext } from "./execute.ts";
import { type Machine, NONE, note } from "./state.ts";

type Keys = readonly KeyName[];

const TYPED = new Map(
  OPCODES.flatMap((opcode) => opcode.keys ? [[opcode.keys.join(), opcode]] : []),
);
const UNFINISHED = new Set(OPCODES.map(({ keys }) => keys?.slice(0, -1).join()));

/** Sequences that control the calculator and are never stored in a program. */
const COMMANDS: Record<string, (machine: Machine) => void> = {
  "F,CX": () => {},
  "F,EE": (machine) => {
    machine.programming = true;
    machine.lift = false;
  },
  "F,CHS": (machine) => {
    machine.programming = false;
    showX(machine);
  },
  "FWD": (machine) => moveCounter(machine, 1),
  "BACK": (machine) => moveCounter(machine, -1),
};

export function pressKey(machine: Machine, key: KeyName): void {
  if (!machine.on) return;
  if (machine.running) return key === "R/S" ? stop(machine) : note(machine, "key-while-running");

  const { pending } = machine;
  machine.pending = [];
  const replacesPrefix = isPrefix(key) && pending.length === 1 && isPrefix(pending[0]);
  const keys = replacesPrefix ? [key] : [...pending, key];
  if (takesAddress(pending) || takesAddress(pending.slice(0, -1))) typeAddress(machine, keys);
  else typeSequence(machine, keys);
}

function isPrefix(key: KeyName): boolean {
  return key === "F" || key === "K";
}

function takesAddress(keys: Keys): boolean {
  return TYPED.get(keys.join())?.length === 2;
}

function typeSequence(machine: Machine, keys: Keys): void {
  const sequence = keys.join();
  const opcode = TYPED.get(sequence);
  if (opcode) (machine.programming ? record : executeKeyed)(machine, opcode);
  else if (UNFINISHED.has(sequence)) machine.pending = keys;
  else if (sequence in COMMANDS) COMMANDS[sequence](machine);
  else note(machine, "not-a-digit");
}

function typeAddress(machine: Machine, keys: Keys): void {
  const [high, low] = keys.slice(-2).map((key) => DIGIT_KEYS.indexOf(key));
  if (low < 0) return note(machine, "not-a-digit");
  if (takesAddress(keys.slice(0, -1))) machine.pending = keys;
  else if (machine.programming) writeCell(machine, high << 4 | low);
  else {
    machine.counter = high << 4 | low;
    machine.lift = true;
    showX(machine);
  }
}

function record(machine: Machine, opcode: Opcode): void {
  writeCell(machine, opcode.code);
  if (opcode.length === 2) machine.pending = opcode.keys!;
}

function writeCell(machine: Machine, byte: number): void {
  if (stepOf(machine.counter) >= PROGRAM_CELLS) note(machine, "past-the-end");
  machine.program = machine.program.with(cellOf(machine.counter), byte);
  machine.counter = moveAddress(machine.counter, 1);
}

function moveCounter(machine: Machine, steps: number): void {
  machine.counter = moveAddress(machine.counter, steps);
  if (!machine.programming) showX(machine);
}

/** Outside a program, four of the keys mean something else. */
function executeKeyed(machine: Machine, { code, family, keys, length }: Opcode): void {
  if (family === "stop") machine.running = true;
  else if (family === "return") machine.counter = 0;
  else if (family === "jump") machine.pending = keys!;
  else if (family === "call") executeNext(machine);
  else if (length === 2) note(machine, "jump-by-key");
  else {
    if (/^indirect(If|Jump|Call)/.test(family)) note(machine, "jump-by-key");
    execute(machine, code);
  }
  if (machine.leftoverDigit !== NONE) showX(machine);
}
