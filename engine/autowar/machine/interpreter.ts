// The commands that armies run all the time. The loop calls only what it calls on every pass, which
// V8 is sure to inline: one real call anywhere in it would slow every command by a tenth or more.
// So for anything larger it breaks off and leaves a chore to `turns.ts`.
import { TICK_UNITS } from "../commands.ts";
import { RULES } from "../rules.ts";
import * as layout from "./layout.ts";
import type { Torus } from "./torus.ts";

const { ID, POSE, FRONT, ENERGY, PC, MESSAGE, POINTER, STEERING, D, YOUNGER } = layout.ROBOT;
const { STACK, TOP, DEPTH } = layout.ROBOT;
const { CELLS, AHEAD, CONTACTS, COINS, ACTOR, UNITS_LEFT, SUBJECT } = layout.AREA;
const { NEXT, JUMP, NUMBER, BADGES, VERDICTS, LEFT, RIGHT, KEEP, SIGN, THEN } = layout.CODE;
const { OFFSET, MASK } = layout.SIDE;
const { NONE, BADGE_BITS, NO_COINS, DISTANCE_SHIFT } = layout.MARKS;
const { FORWARD } = layout.OPS;
const { addressOf, opOf, unitsOfInstruction } = layout;
const { maxEnergy, divisionEnergy, moveGain, pauseGain, blockedLoss, missLoss, stackDepth } = RULES;
const { behind, side, front } = RULES.damage;
const WHOLE_TICK = TICK_UNITS;

// Masking an address or a pose changes nothing, but tells V8 that sums with it cannot overflow.
const ANY_ROBOT = 2 ** 20 - 1;
const ANY_POSE = 2 ** 13 - 1;
/** The bits of a pose that name its cell. */
const CELL_PART = ANY_POSE - 3;
/** The stack's size is a power of two, so this wraps a place in its ring. */
const RING = stackDepth - 1;

/** A byte for each quarter turn between the attacker's facing and the victim's. */
const DAMAGES = behind | side << 8 | front << 16 | side << 24;

type Op = typeof layout.OPS;

/**
 * What the loop leaves to its caller: a child for the pose in `SUBJECT`, the removal of the robot
 * in `SUBJECT`, or the command that the actor stands at and has already paid for.
 */
export type Chore = "none" | "divide" | "remove" | "command";

/** Goes on from `ACTOR` and `UNITS_LEFT`, until a chore or a robot born at `bornBefore` or later. */
export function interpret(memory: Int32Array, torus: Torus, bornBefore: number): Chore {
  const lastId = bornBefore - 1 | 0;
  let left = memory[UNITS_LEFT] | 0;
  // Read a turn early, so that a wrong guess at the next opcode is found out sooner.
  let next = memory[ACTOR] & ANY_ROBOT;
  let nextPc = memory[PC + next] | 0;
  let robot = next;
  let pc = nextPc;
  let chore: Chore = "command";

  turns: for (;; memory[PC + robot] = pc, left = WHOLE_TICK) {
    robot = next;
    if (memory[ID + robot] > lastId) return "none";
    pc = nextPc;
    next = memory[YOUNGER + robot] & ANY_ROBOT;
    nextPc = memory[PC + next] | 0;

    // Half of all turns are this one command, and it leaves no time for another.
    if (opOf(pc) === FORWARD && left === WHOLE_TICK) {
      const at = addressOf(pc);
      const cell = memory[FRONT + robot];
      left = 0;
      if (memory[cell] !== 0) {
        pc = memory[JUMP + at];
        if ((memory[ENERGY + robot] -= blockedLoss) > 0) continue;
        chore = "remove";
        memory[SUBJECT] = robot;
        break;
      }
      pc = memory[NEXT + at];
      const from = memory[POSE + robot] & ANY_POSE;
      const to = memory[POSE + robot] = memory[AHEAD + from] & ANY_POSE;
      memory[cell] = memory[CELLS + (from >> 2)];
      memory[CELLS + (from >> 2)] = 0;
      memory[FRONT + robot] = CELLS + (memory[AHEAD + to] >> 2);
      if ((memory[ENERGY + robot] += moveGain) < divisionEnergy) continue;
      chore = "divide";
      memory[SUBJECT] = from;
      break;
    }

    while ((left = left - unitsOfInstruction(pc) | 0) >= 0) {
      const at = addressOf(pc);
      // A case breaks to leave a chore. One that takes a whole tick goes straight to the next turn.
      // Only literal cases become a jump table; `satisfies` holds them to their names.
      switch (opOf(pc)) {
        case 1 satisfies Op["ATTACK"]: {
          const occupant = memory[memory[FRONT + robot]];
          let loser = robot;
          let loss: number = missLoss;
          if ((occupant & memory[BADGES + at]) === 0) pc = memory[JUMP + at];
          else {
            pc = memory[NEXT + at];
            loser = occupant >>> BADGE_BITS;
            loss = DAMAGES >> ((memory[POSE + loser] - memory[POSE + robot] & 3) << 3) & 255;
            memory[CONTACTS]++;
            memory[ENERGY + robot] = Math.min(memory[ENERGY + robot] + loss | 0, maxEnergy);
          }
          if ((memory[ENERGY + loser] -= loss) > 0) continue turns;
          chore = "remove";
          memory[SUBJECT] = loser;
          break;
        }
        case 2 satisfies Op["PAUSE"]: {
          memory[ENERGY + robot] = Math.min(memory[ENERGY + robot] + pauseGain | 0, maxEnergy);
          const occupant = memory[memory[FRONT + robot]];
          pc = occupant & memory[BADGES + at] ? memory[JUMP + at] : memory[NEXT + at];
          continue turns;
        }
        case 3 satisfies Op["IFENEMY"]: {
          const occupant = memory[memory[FRONT + robot]];
          pc = occupant & memory[BADGES + at] ? memory[JUMP + at] : memory[NEXT + at];
          continue;
        }
        case 4 satisfies Op["GOTO"]:
          pc = memory[JUMP + at];
          continue;
        case 5 satisfies Op["TURN"]: {
          const pose = memory[POSE + robot];
          const turned = memory[POSE + robot] = pose & CELL_PART | pose + memory[NUMBER + at] & 3;
          const cell = memory[FRONT + robot] = CELLS + (memory[AHEAD + turned] >> 2);
          pc = memory[NEXT + at];
          // Without a label, there is no guess to get wrong.
          if (pc !== memory[JUMP + at] && memory[cell] !== 0) pc = memory[JUMP + at];
          continue;
        }
        case 6 satisfies Op["WHERE"]: {
          const pose = memory[POSE + robot];
          const { bearings, centre, places } = torus;
          const bearing = memory[STEERING + robot] === 0
            ? 0
            : bearings[centre + places[memory[POINTER + robot]] - places[pose >> 2]];
          let quarters = bearing >> 2 * (pose & 3);
          if (bearing === 0) {
            if (memory[COINS] === NO_COINS) break;
            quarters = 3 - 2 * (memory[COINS] & 1);
            memory[COINS] >>= 1;
          }
          const turned = memory[POSE + robot] = pose & CELL_PART | pose + quarters & 3;
          const cell = memory[FRONT + robot] = CELLS + (memory[AHEAD + turned] >> 2);
          pc = memory[(memory[cell] === 0 ? NEXT : JUMP) + at];
          continue turns;
        }
        case 7 satisfies Op["COUNT"]: {
          const north = AHEAD + (memory[POSE + robot] & CELL_PART);
          const badges = memory[BADGES + at];
          const count = +((memory[CELLS + (memory[north] >> 2)] & badges) !== 0) +
            +((memory[CELLS + (memory[north + 1] >> 2)] & badges) !== 0) +
            +((memory[CELLS + (memory[north + 2] >> 2)] & badges) !== 0) +
            +((memory[CELLS + (memory[north + 3] >> 2)] & badges) !== 0);
          pc = memory[VERDICTS + at] >> count & 1 ? memory[JUMP + at] : memory[NEXT + at];
          continue;
        }
        case 8 satisfies Op["DISTANCE"]: {
          const { bearings, centre, places } = torus;
          const pointer = memory[POINTER + robot];
          const here = places[memory[POSE + robot] >> 2];
          const bearing = pointer === NONE ? 0 : bearings[centre + places[pointer] - here];
          memory[D + robot] = bearing >> DISTANCE_SHIFT;
          pc = memory[THEN + at];
          continue;
        }
        case 9 satisfies Op["LESS"]: {
          const lesser = memory[LEFT + OFFSET + at] + (robot & memory[LEFT + MASK + at]) | 0;
          const greater = memory[RIGHT + OFFSET + at] + (robot & memory[RIGHT + MASK + at]) | 0;
          pc = memory[lesser] < memory[greater] ? memory[JUMP + at] : memory[NEXT + at];
          continue;
        }
        case 10 satisfies Op["ASSIGN"]: {
          const register = memory[LEFT + OFFSET + at] + robot | 0;
          const term = memory[RIGHT + OFFSET + at] + (robot & memory[RIGHT + MASK + at]) | 0;
          const change = Math.imul(memory[term], memory[SIGN + at]);
          const result = memory[register] = (memory[register] & memory[KEEP + at]) + change | 0;
          pc = result < 0 ? memory[JUMP + at] : memory[NEXT + at];
          continue;
        }
        case 11 satisfies Op["HEAR"]:
          if (memory[MESSAGE + robot] !== NONE) break;
          memory[STEERING + robot] = 0;
          pc = memory[JUMP + at];
          continue;
        case 12 satisfies Op["CALL"]: {
          const top = memory[TOP + robot] & RING;
          memory[STACK + robot + top] = memory[NEXT + at];
          memory[TOP + robot] = top + 1 & RING;
          memory[DEPTH + robot] = Math.min(memory[DEPTH + robot] + 1 | 0, stackDepth);
          pc = memory[JUMP + at];
          continue;
        }
        case 13 satisfies Op["QUIT"]: {
          pc = memory[JUMP + at];
          if (memory[DEPTH + robot] === 0) continue;
          const top = memory[TOP + robot] = memory[TOP + robot] - 1 & RING;
          memory[DEPTH + robot]--;
          pc = memory[STACK + robot + top];
          continue;
        }
        case 14 satisfies Op["KILL"]: {
          const depth = memory[DEPTH + robot];
          const dropped = Math.min(memory[NUMBER + at], depth);
          memory[TOP + robot] = memory[TOP + robot] - dropped & RING;
          memory[DEPTH + robot] = depth - dropped;
          pc = depth === 0 ? memory[JUMP + at] : memory[NEXT + at];
          continue;
        }
        case 15 satisfies Op["TRANSFER"]: {
          const occupant = memory[memory[FRONT + robot]];
          if ((occupant & memory[BADGES + at]) === 0) break;
          const ally = occupant >>> BADGE_BITS;
          const amount = Math.min(memory[NUMBER + at], memory[ENERGY + robot] - 1 | 0);
          memory[ENERGY + robot] -= amount;
          memory[ENERGY + ally] = Math.min(memory[ENERGY + ally] + amount | 0, maxEnergy);
          pc = memory[NEXT + at];
          continue turns;
        }
      }
      break turns;
    }
  }
  memory[PC + robot] = pc;
  memory[ACTOR] = robot;
  memory[UNITS_LEFT] = left;
  return chore;
}
