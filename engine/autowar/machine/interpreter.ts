// The commands that armies run all the time. The loop calls nothing that V8 does not inline: one
// real call anywhere in it would make every command check the array again. So for anything larger
// it breaks off and leaves a chore to `turns.ts`.
import type { Random } from "../../random.ts";
import { TICK_UNITS } from "../commands.ts";
import { RULES } from "../rules.ts";
import * as layout from "./layout.ts";
import * as senses from "./senses.ts";
import * as stack from "./stack.ts";

const { ID, POSE, ENERGY, PC, MESSAGE, STEERING, DEPTH, YOUNGER } = layout.ROBOT;
const { CELLS, AHEAD, CONTACTS, ACTOR, UNITS_LEFT, SUBJECT } = layout.AREA;
const { NEXT, JUMP, NUMBER, BADGES, VERDICTS, LEFT, RIGHT, KEEP, SIGN } = layout.CODE;
const { OFFSET, MASK } = layout.SIDE;
const { NONE, BADGE_BITS } = layout.MARKS;
const { addressOf, opOf, unitsOfInstruction } = layout;
const { countNeighbours, matches } = senses;
const { push, pop } = stack;
const { maxEnergy, divisionEnergy, moveGain, pauseGain, blockedLoss, missLoss } = RULES;
const { behind, side, front } = RULES.damage;
const WHOLE_TICK = TICK_UNITS;

// Masking an address or a pose changes nothing, but tells V8 that sums with it cannot overflow.
const ANY_ROBOT = 2 ** 20 - 1;
const ANY_POSE = 2 ** 13 - 1;

/** A byte for each quarter turn between the attacker's facing and the victim's. */
const DAMAGES = behind | side << 8 | front << 16 | side << 24;

type Op = typeof layout.OPS;

/**
 * What the loop leaves to its caller: a child for the pose in `SUBJECT`, the removal of the robot
 * in `SUBJECT`, or the command that the actor stands at and has already paid for.
 */
export type Chore = "none" | "divide" | "remove" | "command";

/** Goes on from `ACTOR` and `UNITS_LEFT`, until a chore or a robot born at `bornBefore` or later. */
export function interpret(memory: Int32Array, random: Random, bornBefore: number): Chore {
  const lastId = bornBefore - 1 | 0;
  let robot = memory[ACTOR] & ANY_ROBOT;
  let left = memory[UNITS_LEFT] | 0;
  let pc = memory[PC + robot] | 0;
  // Read a turn early, so that a wrong guess at the next opcode is found out sooner.
  let next = memory[YOUNGER + robot] & ANY_ROBOT;
  let nextPc = memory[PC + next] | 0;
  let chore: Chore = "command";
  for (;;) {
    left = left - unitsOfInstruction(pc) | 0;
    if (left < 0) {
      memory[PC + robot] = pc;
      robot = next;
      if (memory[ID + robot] > lastId) return "none";
      pc = nextPc;
      left = WHOLE_TICK - unitsOfInstruction(pc);
      next = memory[YOUNGER + robot] & ANY_ROBOT;
      nextPc = memory[PC + next] | 0;
    }
    const at = addressOf(pc);
    const pose = memory[POSE + robot] & ANY_POSE;
    const to = memory[AHEAD + pose] & ANY_POSE;
    const occupant = memory[CELLS + (to >> 2)];
    // A case continues when it is done, and breaks to leave a chore. `memory[at + 1]` is `JUMP`.
    // Only literal cases become a jump table; `satisfies` holds them to their names.
    switch (opOf(pc)) {
      case 0 satisfies Op["FORWARD"]:
        if (occupant !== 0) {
          pc = memory[JUMP + at];
          if (addEnergy(memory, robot, -blockedLoss) > 0) continue;
          chore = "remove";
          memory[SUBJECT] = robot;
          break;
        }
        pc = memory[NEXT + at];
        memory[CELLS + (to >> 2)] = memory[CELLS + (pose >> 2)];
        memory[CELLS + (pose >> 2)] = 0;
        memory[POSE + robot] = to;
        if (addEnergy(memory, robot, moveGain) < divisionEnergy) continue;
        chore = "divide";
        memory[SUBJECT] = pose;
        break;
      case 1 satisfies Op["ATTACK"]: {
        let loser = robot;
        let loss: number = missLoss;
        if ((occupant & memory[BADGES + at]) === 0) pc = memory[JUMP + at];
        else {
          pc = memory[NEXT + at];
          loser = occupant >>> BADGE_BITS;
          loss = DAMAGES >> ((memory[POSE + loser] - pose & 3) << 3) & 255;
          memory[CONTACTS]++;
          memory[ENERGY + robot] = capped(memory[ENERGY + robot] + loss | 0);
        }
        if (addEnergy(memory, loser, 0 - loss) > 0) continue;
        chore = "remove";
        memory[SUBJECT] = loser;
        break;
      }
      case 2 satisfies Op["PAUSE"]:
        memory[ENERGY + robot] = capped(memory[ENERGY + robot] + pauseGain | 0);
        pc = memory[at + matches(occupant, memory[BADGES + at])];
        continue;
      case 3 satisfies Op["LOOK"]: {
        const facing = memory[POSE + robot] = turned(pose, memory[NUMBER + at]) & ANY_POSE;
        const seen = memory[CELLS + (memory[AHEAD + facing] >> 2)];
        pc = memory[at + matches(seen, memory[BADGES + at])];
        continue;
      }
      case 4 satisfies Op["COUNT"]: {
        const count = countNeighbours(memory, pose, memory[BADGES + at]);
        pc = memory[at + (memory[VERDICTS + at] >> count & 1)];
        continue;
      }
      case 5 satisfies Op["LESS"]:
        pc = memory[at + +(sideOf(memory, robot, LEFT + at) < sideOf(memory, robot, RIGHT + at))];
        continue;
      case 6 satisfies Op["ASSIGN"]: {
        const register = memory[LEFT + at] + robot;
        const change = Math.imul(sideOf(memory, robot, RIGHT + at), memory[SIGN + at]);
        const result = memory[register] = (memory[register] & memory[KEEP + at]) + change | 0;
        pc = memory[at + (result >>> 31)];
        continue;
      }
      case 7 satisfies Op["HEAR"]:
        if (memory[MESSAGE + robot] !== NONE) break;
        memory[STEERING + robot] = 0;
        pc = memory[JUMP + at];
        continue;
      case 8 satisfies Op["CALL"]:
        push(memory, robot, memory[NEXT + at]);
        pc = memory[JUMP + at];
        continue;
      case 9 satisfies Op["QUIT"]:
        pc = memory[DEPTH + robot] === 0 ? memory[JUMP + at] : pop(memory, robot, 1);
        continue;
      case 10 satisfies Op["WHERE"]: {
        if (memory[STEERING + robot] !== 0) break;
        const facing = memory[POSE + robot] = turned(pose, randomTurn(random)) & ANY_POSE;
        pc = memory[at + +(memory[CELLS + (memory[AHEAD + facing] >> 2)] !== 0)];
        continue;
      }
      case 11 satisfies Op["TRANSFER"]: {
        if ((occupant & memory[BADGES + at]) === 0) break;
        const ally = occupant >>> BADGE_BITS;
        const amount = Math.min(memory[NUMBER + at], memory[ENERGY + robot] - 1 | 0);
        addEnergy(memory, robot, 0 - amount);
        memory[ENERGY + ally] = capped(memory[ENERGY + ally] + amount | 0);
        pc = memory[NEXT + at];
        continue;
      }
    }
    memory[PC + robot] = pc;
    memory[ACTOR] = robot;
    memory[UNITS_LEFT] = left;
    return chore;
  }
}

export function capped(energy: number): number {
  const over = energy - maxEnergy | 0;
  return maxEnergy + (over & over >> 31) | 0;
}

export function turned(pose: number, quarters: number): number {
  return pose & ~3 | (pose + quarters) & 3;
}

/** Left or right as `below(2)` would have it, which is the top bit of a draw. */
export function randomTurn(random: Random): number {
  return 3 - (random.next() >>> 31 << 1);
}

function addEnergy(memory: Int32Array, robot: number, amount: number): number {
  return memory[ENERGY + robot] = memory[ENERGY + robot] + amount | 0;
}

function sideOf(memory: Int32Array, robot: number, side: number): number {
  return memory[memory[OFFSET + side] + (robot & memory[MASK + side]) | 0];
}
