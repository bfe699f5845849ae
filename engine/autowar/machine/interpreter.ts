// The commands that armies run all the time. The loop calls nothing that V8 does not inline: one
// real call anywhere in it would make every command check the array again. So for anything larger
// it breaks off and leaves a chore to `turns.ts`.
import type { Random } from "../../random.ts";
import { TICK_UNITS } from "../commands.ts";
import { RULES } from "../rules.ts";
import * as layout from "./layout.ts";
import * as senses from "./senses.ts";
import * as stack from "./stack.ts";

const { ID, BADGE, POSE, ENERGY, PC, MESSAGE, STEERING, DEPTH, YOUNGER, M, N } = layout.ROBOT;
const { CELLS, AHEAD, CONTACTS, ACTOR, UNITS_LEFT, SUBJECT } = layout.AREA;
const { NEXT, JUMP, NUMBER, LEFT, RIGHT, RIGHT_MASK, THEN } = layout.CODE;
const { NONE, BADGE_BITS, ALL_BADGES } = layout.MARKS;
const { addressOf, opOf, unitsOfInstruction } = layout;
const { countNeighbours } = senses;
const { push, pop } = stack;
const { maxEnergy, divisionEnergy, moveGain, pauseGain, blockedLoss, missLoss } = RULES;
const { behind, side, front } = RULES.damage;
const WHOLE_TICK = TICK_UNITS;

// Masking a slot or a pose changes nothing, but tells V8 that sums with it cannot overflow.
const ANY_SLOT = 2047;
const ANY_POSE = 8191;

type Op = typeof layout.OPS;

/** `SUBJECT` is the pose just left, the robot that is out of energy, or the instruction to run. */
export type Chore = "none" | "divide" | "remove" | "command";

/** Goes on from `ACTOR` and `UNITS_LEFT`, until a chore or a robot born at `bornBefore` or later. */
export function interpret(memory: Int32Array, random: Random, bornBefore: number): Chore {
  const lastId = bornBefore - 1 | 0;
  let robot = memory[ACTOR] & ANY_SLOT;
  let left = memory[UNITS_LEFT] | 0;
  let pc = memory[PC + robot] | 0;
  let pose = memory[POSE + robot] & ANY_POSE;
  for (;;) {
    left = left - unitsOfInstruction(pc) | 0;
    if (left < 0) {
      memory[PC + robot] = pc;
      robot = memory[YOUNGER + robot] & ANY_SLOT;
      if (memory[ID + robot] > lastId) return "none";
      pc = memory[PC + robot];
      pose = memory[POSE + robot] & ANY_POSE;
      left = WHOLE_TICK - unitsOfInstruction(pc);
    }
    const at = addressOf(pc);
    // Only literal cases become a jump table; `satisfies` holds them to their names.
    switch (opOf(pc)) {
      case 0 satisfies Op["FORWARD"]: {
        const to = memory[AHEAD + pose];
        if (memory[CELLS + (to >> 2)] !== 0) {
          pc = memory[JUMP + at];
          const energy = memory[ENERGY + robot] = memory[ENERGY + robot] - blockedLoss | 0;
          if (energy <= 0) return breakOff(memory, robot, pc, left, "remove", robot);
          break;
        }
        pc = memory[NEXT + at];
        memory[CELLS + (to >> 2)] = memory[CELLS + (pose >> 2)];
        memory[CELLS + (pose >> 2)] = 0;
        memory[POSE + robot] = to;
        const energy = memory[ENERGY + robot] = capped(memory[ENERGY + robot] + moveGain | 0);
        if (energy >= divisionEnergy) return breakOff(memory, robot, pc, left, "divide", pose);
        break;
      }
      case 1 satisfies Op["ATTACK"]: {
        const occupant = memory[CELLS + (memory[AHEAD + pose] >> 2)];
        if ((occupant & ALL_BADGES & ~memory[BADGE + robot]) === 0) {
          pc = memory[JUMP + at];
          const energy = memory[ENERGY + robot] = memory[ENERGY + robot] - missLoss | 0;
          if (energy <= 0) return breakOff(memory, robot, pc, left, "remove", robot);
          break;
        }
        pc = memory[NEXT + at];
        const victim = occupant >> BADGE_BITS;
        const damage = DAMAGES >> ((memory[POSE + victim] - pose & 3) << 3) & 255;
        memory[CONTACTS]++;
        memory[ENERGY + robot] = capped(memory[ENERGY + robot] + damage | 0);
        const energy = memory[ENERGY + victim] = memory[ENERGY + victim] - damage | 0;
        if (energy <= 0) return breakOff(memory, robot, pc, left, "remove", victim);
        break;
      }
      case 2 satisfies Op["WHERE"]:
        if (memory[STEERING + robot] !== 0) return breakOff(memory, robot, pc, left, "command", pc);
        pose = memory[POSE + robot] = turned(pose, randomTurn(random)) & ANY_POSE;
        pc = memory[at + +(memory[CELLS + (memory[AHEAD + pose] >> 2)] !== 0)];
        break;
      case 3 satisfies Op["PAUSE"]:
        memory[ENERGY + robot] = capped(memory[ENERGY + robot] + pauseGain | 0);
        /* falls through */
      case 5 satisfies Op["IFENEMY"]: {
        const occupant = memory[CELLS + (memory[AHEAD + pose] >> 2)];
        pc = memory[at + +((occupant & ALL_BADGES & ~memory[BADGE + robot]) !== 0)];
        break;
      }
      case 4 satisfies Op["TURN"]:
        pose = memory[POSE + robot] = turned(pose, memory[NUMBER + at]) & ANY_POSE;
        pc = memory[at + +(memory[CELLS + (memory[AHEAD + pose] >> 2)] !== 0)];
        break;
      case 6 satisfies Op["GOTO"]:
        pc = memory[JUMP + at];
        break;
      case 7 satisfies Op["LESS"]:
        pc = memory[at + +(memory[memory[LEFT + at] + robot] < rightSide(memory, robot, at))];
        break;
      case 8 satisfies Op["GREATER"]:
        pc = memory[at + +(memory[memory[LEFT + at] + robot] > rightSide(memory, robot, at))];
        break;
      case 9 satisfies Op["SET"]:
      case 10 satisfies Op["ADD"]:
      case 11 satisfies Op["SUBTRACT"]: {
        const register = memory[LEFT + at] + robot;
        const right = rightSide(memory, robot, at);
        const result = opOf(pc) === 9
          ? right
          : opOf(pc) === 10
          ? memory[register] + right | 0
          : memory[register] - right | 0;
        memory[register] = result;
        pc = memory[at + (result >>> 31)];
        break;
      }
      case 12 satisfies Op["COUNT_ALLIES"]:
      case 13 satisfies Op["COUNT_ENEMIES"]: {
        const allies = opOf(pc) === 12;
        const badges = memory[BADGE + robot] ^ (allies ? 0 : ALL_BADGES);
        memory[(allies ? M : N) + robot] = countNeighbours(memory, pose, badges);
        pc = memory[THEN + at];
        break;
      }
      case 14 satisfies Op["HEAR"]:
        if (memory[MESSAGE + robot] !== NONE) {
          return breakOff(memory, robot, pc, left, "command", pc);
        }
        memory[STEERING + robot] = 0;
        pc = memory[JUMP + at];
        break;
      case 15 satisfies Op["CALL"]:
        push(memory, robot, memory[NEXT + at]);
        pc = memory[JUMP + at];
        break;
      case 16 satisfies Op["QUIT"]:
        pc = memory[DEPTH + robot] === 0 ? memory[JUMP + at] : pop(memory, robot, 1);
        break;
      default:
        return breakOff(memory, robot, pc, left, "command", pc);
    }
  }
}

/** A byte for each quarter turn between the attacker's facing and the victim's. */
const DAMAGES = behind | side << 8 | front << 16 | side << 24;

function breakOff(
  memory: Int32Array,
  robot: number,
  pc: number,
  left: number,
  chore: Chore,
  subject: number,
): Chore {
  memory[PC + robot] = pc;
  memory[ACTOR] = robot;
  memory[UNITS_LEFT] = left;
  memory[SUBJECT] = subject;
  return chore;
}

export function capped(energy: number): number {
  return energy < maxEnergy ? energy : maxEnergy;
}

export function turned(pose: number, quarters: number): number {
  return pose & ~3 | (pose + quarters) & 3;
}

/** Left or right as `below(2)` would have it, which is the top bit of a draw. */
export function randomTurn(random: Random): number {
  return 3 - (random.next() >>> 31 << 1);
}

function rightSide(memory: Int32Array, robot: number, at: number): number {
  return memory[memory[RIGHT + at] + (robot & memory[RIGHT_MASK + at])];
}
