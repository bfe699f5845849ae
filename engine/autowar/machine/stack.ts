// A robot's call stack: a ring of instructions, so that a push on a full one drops the oldest.
import { RULES } from "../rules.ts";
import { ROBOT } from "./layout.ts";

const { DEPTH, TOP, STACK } = ROBOT;
/** A power of two, so that `& LAST` wraps. */
const SIZE = RULES.stackDepth;
const LAST = SIZE - 1;

export function push(memory: Int32Array, robot: number, instruction: number): void {
  const top = memory[TOP + robot];
  memory[STACK + robot + top] = instruction;
  memory[TOP + robot] = (top + 1) & LAST;
  if (memory[DEPTH + robot] < SIZE) memory[DEPTH + robot]++;
}

/** Oldest first. */
export function stackOf(memory: Int32Array, robot: number): number[] {
  const stack: number[] = [];
  for (let back = memory[DEPTH + robot]; back > 0; back--) {
    stack.push(memory[STACK + robot + ((memory[TOP + robot] - back) & LAST)]);
  }
  return stack;
}
