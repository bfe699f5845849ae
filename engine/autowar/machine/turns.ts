// Runs the interpreter and does its chores: births, deaths and the less frequent commands.
import { RULES } from "../rules.ts";
import { interpret, randomTurn, turned } from "./interpreter.ts";
import { addressOf, AREA, CODE, MARKS, opOf, OPS, ROBOT } from "./layout.ts";
import { addressOfMessage, broadcast, sourceOfMessage } from "./radio.ts";
import { measureAll, occupantAhead } from "./senses.ts";
import { pop, push } from "./stack.ts";
import type { World } from "./world.ts";

const { POSE, ENERGY, PC, MESSAGE, POINTER, STEERING, DEPTH } = ROBOT;
const { ACTOR, UNITS_LEFT, SUBJECT } = AREA;
const { NEXT, JUMP, NUMBER, THEN } = CODE;
const { NOBODY, NONE } = MARKS;
const { WHERE, HEAR, SEND, TRANSFER, ORIENT, KILL } = OPS;

/**
 * Gives turns to `first` and to each younger robot whose birth number is below `bornBefore`. The
 * first has `units` to spend, and the rest a whole tick. Fast play and single steps both come here.
 */
export function playTurns(world: World, first: number, units: number, bornBefore: number): void {
  if (first === NOBODY) return;
  const { memory } = world;
  memory[ACTOR] = first;
  memory[UNITS_LEFT] = units;
  for (;;) {
    const chore = interpret(memory, world.random, bornBefore);
    if (chore === "none") return;
    const robot = memory[ACTOR];
    if (chore === "divide") world.divide(robot, memory[SUBJECT]);
    else if (chore === "remove") world.remove(memory[SUBJECT]);
    else memory[PC + robot] = runCommand(world, robot, memory[PC + robot]);
  }
}

/** Gives the instruction to go on with. WHERE is steered, HEAR has a message and TRANSFER fails. */
function runCommand(world: World, robot: number, instruction: number): number {
  const { memory } = world;
  const at = addressOf(instruction);
  switch (opOf(instruction)) {
    case SEND:
      broadcast(world, robot, at, memory[NUMBER + at]);
      spend(world, robot, RULES.sendLoss);
      return memory[NEXT + at];
    case WHERE:
      return memory[at + (steer(world, robot) ? JUMP : NEXT)];
    case HEAR:
      push(memory, robot, memory[NEXT + at]);
      return takeMessage(memory, robot);
    case TRANSFER:
      spend(world, robot, Math.max(1, memory[NUMBER + at] / 10 | 0));
      return memory[JUMP + at];
    case ORIENT:
      return memory[at + (orient(memory, robot) ? JUMP : NEXT)];
    case KILL:
      return memory[at + (dropReturns(memory, robot, memory[NUMBER + at]) ? JUMP : NEXT)];
    default:
      measureAll(world, robot);
      return memory[THEN + at];
  }
}

function spend(world: World, robot: number, energy: number): void {
  if ((world.memory[ENERGY + robot] -= energy) > 0) return;
  world.remove(robot);
  world.memory[UNITS_LEFT] = 0;
}

/** Points the robot at the message's source, and gives the instruction at its label. */
function takeMessage(memory: Int32Array, robot: number): number {
  const message = memory[MESSAGE + robot];
  memory[MESSAGE + robot] = NONE;
  memory[POINTER + robot] = sourceOfMessage(message);
  memory[STEERING + robot] = 1;
  return memory[JUMP + addressOfMessage(message)];
}

// Each of the rest says whether its command jumps.

function steer({ memory, torus, random }: World, robot: number): boolean {
  const pose = memory[POSE + robot];
  const pointer = memory[POINTER + robot];
  const quarters = pointer === pose >> 2 ? randomTurn(random) : torus.turnsToward(pose, pointer);
  memory[POSE + robot] = turned(pose, quarters);
  return occupantAhead(memory, memory[POSE + robot]) !== 0;
}

function orient(memory: Int32Array, robot: number): boolean {
  memory[POINTER + robot] = memory[POSE + robot] >> 2;
  memory[STEERING + robot] = 1;
  return occupantAhead(memory, memory[POSE + robot]) !== 0;
}

function dropReturns(memory: Int32Array, robot: number, count: number): boolean {
  const depth = memory[DEPTH + robot];
  pop(memory, robot, Math.min(count, depth));
  return depth === 0;
}
