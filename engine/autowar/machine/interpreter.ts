// The rules of every command. Playing fast and playing step by step both come through here.
import { TICK_UNITS } from "../commands.ts";
import { RULES } from "../rules.ts";
import { CODE, MARKS, type OPS, ROBOT, TERM } from "./layout.ts";
import { addressOfMessage, broadcast, sourceOfMessage } from "./radio.ts";
import { valueOf } from "./senses.ts";
import type { World } from "./world.ts";

const { ID, BADGE, POSE, ENERGY, PC, MESSAGE, POINTER, STEERING, DEPTH, YOUNGER } = ROBOT;
const { OP, UNITS, NEXT, JUMP, LEFT, RIGHT, NUMBER } = CODE;
const { NONE, BADGE_BITS, ALL_BADGES } = MARKS;
const { maxEnergy, divisionEnergy, moveGain, pauseGain, blockedLoss, missLoss, sendLoss } = RULES;
const { behind, side, front } = RULES.damage;
const PLAIN_NUMBER = TERM.NUMBER;
const WHOLE_TICK = TICK_UNITS;

type Op = typeof OPS;

/**
 * Gives turns to `first` and to each younger robot whose birth number is below `bornBefore`.
 * The first has `units` to spend, which its next command must fit in; the rest have a whole tick.
 */
export function playTurns(world: World, first: number, units: number, bornBefore: number): void {
  const { robots, code, cells, torus: { ahead } } = world;
  let left = units;
  for (let robot = first; robots[ID + robot] < bornBefore; robot = robots[YOUNGER + robot]) {
    let pc = robots[PC + robot];
    let pose = robots[POSE + robot];
    left -= code[UNITS + pc];
    do {
      let jumps = false;
      // Only literal cases become a jump table; `satisfies` holds them to their names.
      switch (code[OP + pc]) {
        case 0 satisfies Op["FORWARD"]: {
          const to = ahead[pose];
          jumps = cells[to >> 2] !== 0;
          if (jumps) {
            lose(world, robots, robot, blockedLoss);
            break;
          }
          cells[to >> 2] = cells[pose >> 2];
          cells[pose >> 2] = 0;
          robots[POSE + robot] = to;
          if (gain(robots, robot, moveGain) >= divisionEnergy) world.divide(robot, pose);
          break;
        }
        case 1 satisfies Op["ATTACK"]: {
          const occupant = cells[ahead[pose] >> 2];
          jumps = !isEnemy(robots, robot, occupant);
          if (jumps) {
            lose(world, robots, robot, missLoss);
            break;
          }
          const victim = occupant >> BADGE_BITS;
          const angle = (robots[POSE + victim] - pose) & 3;
          const damage = angle === 0 ? behind : angle === 2 ? front : side;
          gain(robots, robot, damage);
          lose(world, robots, victim, damage);
          world.contacts++;
          break;
        }
        case 2 satisfies Op["WHERE"]:
          pose = robots[POSE + robot] = turned(pose, chooseTurn(world, robot, pose));
          jumps = cells[ahead[pose] >> 2] !== 0;
          break;
        case 3 satisfies Op["PAUSE"]:
          gain(robots, robot, pauseGain);
          jumps = isEnemy(robots, robot, cells[ahead[pose] >> 2]);
          break;
        case 4 satisfies Op["TRANSFER"]:
          jumps = !transfer(world, robot, cells[ahead[pose] >> 2], code[NUMBER + pc]);
          break;
        case 5 satisfies Op["TURN"]:
          pose = robots[POSE + robot] = turned(pose, code[NUMBER + pc]);
          jumps = cells[ahead[pose] >> 2] !== 0;
          break;
        case 6 satisfies Op["IFENEMY"]:
          jumps = isEnemy(robots, robot, cells[ahead[pose] >> 2]);
          break;
        case 7 satisfies Op["GOTO"]:
          jumps = true;
          break;
        case 8 satisfies Op["LESS"]:
          jumps = read(world, robot, pc, LEFT) < read(world, robot, pc, RIGHT);
          break;
        case 9 satisfies Op["GREATER"]:
          jumps = read(world, robot, pc, LEFT) > read(world, robot, pc, RIGHT);
          break;
        case 10 satisfies Op["SET"]:
          jumps = (robots[code[LEFT + pc] + robot] = read(world, robot, pc, RIGHT)) < 0;
          break;
        case 11 satisfies Op["ADD"]:
          jumps = add(robots, code[LEFT + pc] + robot, read(world, robot, pc, RIGHT)) < 0;
          break;
        case 12 satisfies Op["SUBTRACT"]:
          jumps = add(robots, code[LEFT + pc] + robot, -read(world, robot, pc, RIGHT) | 0) < 0;
          break;
        case 13 satisfies Op["SEND"]:
          broadcast(world, robot, pc, code[NUMBER + pc]);
          if (lose(world, robots, robot, sendLoss) <= 0) left = 0;
          break;
        case 14 satisfies Op["HEAR"]:
          jumps = robots[MESSAGE + robot] === NONE;
          robots[STEERING + robot] = +!jumps;
          if (jumps) break;
          world.push(robot, code[NEXT + pc]);
          // The label to call is that of the SEND.
          pc = takeMessage(robots, robot);
          jumps = true;
          break;
        case 15 satisfies Op["ORIENT"]:
          robots[POINTER + robot] = pose >> 2;
          robots[STEERING + robot] = 1;
          jumps = cells[ahead[pose] >> 2] !== 0;
          break;
        case 16 satisfies Op["CALL"]:
          world.push(robot, code[NEXT + pc]);
          jumps = true;
          break;
        case 17 satisfies Op["QUIT"]:
          jumps = robots[DEPTH + robot] === 0;
          if (jumps) break;
          pc = world.pop(robot, 1);
          continue;
        case 18 satisfies Op["KILL"]:
          jumps = robots[DEPTH + robot] === 0;
          if (!jumps) world.pop(robot, code[NUMBER + pc]);
          break;
      }
      pc = code[(jumps ? JUMP : NEXT) + pc];
    } while ((left -= code[UNITS + pc]) >= 0);
    robots[PC + robot] = pc;
    left = WHOLE_TICK;
  }
}

function isEnemy(robots: Int32Array, robot: number, occupant: number): boolean {
  return (occupant & (ALL_BADGES ^ robots[BADGE + robot])) !== 0;
}

function turned(pose: number, quarters: number): number {
  return pose & ~3 | (pose + quarters) & 3;
}

function gain(robots: Int32Array, robot: number, amount: number): number {
  return robots[ENERGY + robot] = Math.min(robots[ENERGY + robot] + amount, maxEnergy);
}

function lose(world: World, robots: Int32Array, robot: number, amount: number): number {
  const energy = robots[ENERGY + robot] -= amount;
  if (energy <= 0) world.remove(robot);
  return energy;
}

function add(robots: Int32Array, register: number, amount: number): number {
  return robots[register] = (robots[register] + amount) | 0;
}

function read(world: World, robot: number, pc: number, side: number): number {
  const term = world.code[side + pc];
  if (term > 0) return world.robots[term + robot];
  return term === PLAIN_NUMBER ? world.code[NUMBER + pc] : valueOf(world, robot, term);
}

function chooseTurn({ robots, torus, random }: World, robot: number, pose: number): number {
  const pointer = robots[POINTER + robot];
  const isSteered = robots[STEERING + robot] !== 0 && pointer !== pose >> 2;
  return isSteered ? torus.turnsToward(pose, pointer) : 3 - 2 * random.below(2);
}

/** Whether there was an ally to give to. */
function transfer(world: World, robot: number, occupant: number, offer: number): boolean {
  const { robots } = world;
  if ((occupant & robots[BADGE + robot]) === 0) {
    lose(world, robots, robot, Math.max(1, offer / 10 | 0));
    return false;
  }
  const amount = Math.min(offer, robots[ENERGY + robot] - 1);
  robots[ENERGY + robot] -= amount;
  gain(robots, occupant >> BADGE_BITS, amount);
  return true;
}

/** Points the robot at the message's source, and gives the address of its SEND. */
function takeMessage(robots: Int32Array, robot: number): number {
  const message = robots[MESSAGE + robot];
  robots[MESSAGE + robot] = NONE;
  robots[POINTER + robot] = sourceOfMessage(message);
  return addressOfMessage(message);
}
