// AutoWar's commands, run on a battle's packed memory (`layout.ts`).
//
// The specification is `tests/engine/autowar/plain_model.ts`, which has the same rules with an object to a
// robot. Read that first; property tests hold this file to it.
//
// The commands come in two groups. `runFastPath` is one loop for what armies do all the time. For a
// birth, a death or a rarer command it returns to `playTurns`, which calls ordinary functions.
//
// The loop's cases must call nothing. V8 does not inline a call that seldom runs, and one real call
// costs the whole loop up to half its speed. Calls that run on every pass are free. An `| 0` keeps
// a sum a 32-bit integer, with no overflow check.
import { TICK_UNITS } from "../commands.ts";
import { RULES } from "../rules.ts";
import * as layout from "./layout.ts";
import type { Torus } from "./torus.ts";
import type { World } from "./world.ts";

const { ID, TEAM_BIT, CELL, FACING, FRONT, ENERGY, PC, YOUNGER } = layout.ROBOT;
const { MESSAGE, SENDER, POINTER, STEERING, D, STACK, TOP, DEPTH } = layout.ROBOT;
const { OCCUPANTS, CELL_TEAMS, NEIGHBOURS, CONTACTS, RANDOM_TURNS } = layout.AREA;
const { ACTOR, UNITS_LEFT, EXIT_ARGUMENT } = layout.AREA;
const { NEXT, JUMP, NUMBER, TEAMS, VARIABLE, OPERAND, THEN } = layout.CODE;
const { FORWARD, WHERE, COUNT_LESS, LESS, SET, ADD, HEAR, SEND, TRANSFER, ORIENT } = layout.OPS;
const { NOBODY, NONE, NO_RANDOM_TURNS, addressOf, costOf, instructionOf, opOf } = layout;
const { messageOf, addressOfMessage, sourceOfMessage, drawRandomTurns } = layout;
const { maxEnergy, divisionEnergy, moveGain, pauseGain, blockedLoss, missLoss, stackDepth } = RULES;
const { behind, side, front } = RULES.damage;
const WHOLE_TICK = TICK_UNITS;

/** By the quarter turns from the attacker's facing to the victim's. */
const DAMAGE = Uint8Array.of(behind, side, front, side);
/** Left for a draw of 0 and right for 1, in quarter turns to the right. */
const TURN_FOR_DRAW = Uint8Array.of(3, 1);

// Both sizes are powers of two, so `& WRAP_…` is a remainder that is never negative.
const WRAP_FACING = 3;
const WRAP_STACK = stackDepth - 1;

type Op = typeof layout.OPS;

/** Why `runFastPath` returned. */
type Exit =
  | "done"
  /** The actor divides, and its child takes the cell in `EXIT_ARGUMENT`. */
  | "birth"
  /** The robot in `EXIT_ARGUMENT` has no energy left. */
  | "death"
  /** The actor has paid for its command, and `runSlowCommand` must run it. */
  | "slow-command";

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
    const exit = runFastPath(memory, world.torus, bornBefore);
    if (exit === "done") return;
    world.effort++;
    const robot = memory[ACTOR];
    if (exit === "birth") world.divide(robot, memory[EXIT_ARGUMENT]);
    else if (exit === "death") world.remove(memory[EXIT_ARGUMENT]);
    else memory[PC + robot] = runSlowCommand(world, robot, memory[PC + robot]);
  }
}

/**
 * Plays on from `ACTOR` and `UNITS_LEFT`. A command ends with `continue` for the robot's next
 * command, `continue turns` if it took the whole tick, or `break turns` to exit.
 */
function runFastPath(memory: Int32Array, torus: Torus, bornBefore: number): Exit {
  const lastId = bornBefore - 1 | 0;
  let unitsLeft = memory[UNITS_LEFT] | 0;
  // The next robot's instruction is fetched a turn early, so a mispredicted branch costs less.
  let nextRobot = asRobot(memory[ACTOR]);
  let nextPc = memory[PC + nextRobot] | 0;
  let robot = nextRobot;
  let pc = nextPc;
  let exit: Exit = "slow-command";

  // Robots act oldest first. One born in this tick first acts in the next.
  turns: for (;; memory[PC + robot] = pc, unitsLeft = WHOLE_TICK) {
    robot = nextRobot;
    if (memory[ID + robot] > lastId) return "done";
    pc = nextPc;
    nextRobot = asRobot(memory[YOUNGER + robot]);
    nextPc = memory[PC + nextRobot] | 0;

    const cell = asCell(memory[CELL + robot]);
    const around = neighboursOf(cell);

    // FORWARD: if blocked, lose 1 and jump. Else move, gain 2, and divide at 100 or more.
    // It comes before the switch because it is half of all turns.
    if (opOf(pc) === FORWARD && unitsLeft === WHOLE_TICK) {
      const at = addressOf(pc);
      const target = memory[FRONT + robot];
      unitsLeft = 0;
      if (memory[OCCUPANTS + target] !== NOBODY) {
        pc = memory[JUMP + at];
        if ((memory[ENERGY + robot] -= blockedLoss) > 0) continue turns;
        exit = "death";
        memory[EXIT_ARGUMENT] = robot;
        break turns;
      }
      pc = memory[NEXT + at];
      memory[OCCUPANTS + cell] = NOBODY;
      memory[OCCUPANTS + target] = robot;
      memory[CELL_TEAMS + cell] = 0;
      memory[CELL_TEAMS + target] = memory[TEAM_BIT + robot];
      memory[CELL + robot] = target;
      memory[FRONT + robot] = memory[NEIGHBOURS + target * 4 + memory[FACING + robot]];
      if ((memory[ENERGY + robot] += moveGain) < divisionEnergy) continue turns;
      exit = "birth";
      memory[EXIT_ARGUMENT] = cell;
      break turns;
    }

    // A robot runs commands while the next one's whole cost fits in what is left of its tick.
    while ((unitsLeft = unitsLeft - costOf(pc) | 0) >= 0) {
      const op = opOf(pc);
      const at = addressOf(pc);
      // Only literal cases become a jump table; `satisfies` holds them to their names.
      switch (op) {
        // Take 20, 10 or 5 from an enemy ahead, even if it has less. With none, lose 2 and jump.
        case 1 satisfies Op["ATTACK"]: {
          const isEnemy = (memory[CELL_TEAMS + memory[FRONT + robot]] & memory[TEAMS + at]) !== 0;
          let loser = robot;
          let loss: number = missLoss;
          if (isEnemy) {
            loser = memory[OCCUPANTS + memory[FRONT + robot]];
            loss = DAMAGE[(memory[FACING + loser] - memory[FACING + robot]) & WRAP_FACING];
            memory[ENERGY + robot] = Math.min(memory[ENERGY + robot] + loss | 0, maxEnergy);
            memory[CONTACTS]++;
          }
          pc = isEnemy ? memory[NEXT + at] : memory[JUMP + at];
          if ((memory[ENERGY + loser] -= loss) > 0) continue turns;
          exit = "death";
          memory[EXIT_ARGUMENT] = loser;
          break turns;
        }

        // Gain 2. Jump if an enemy is ahead.
        case 2 satisfies Op["PAUSE"]: {
          const isEnemy = (memory[CELL_TEAMS + memory[FRONT + robot]] & memory[TEAMS + at]) !== 0;
          memory[ENERGY + robot] = Math.min(memory[ENERGY + robot] + pauseGain | 0, maxEnergy);
          pc = isEnemy ? memory[JUMP + at] : memory[NEXT + at];
          continue turns;
        }

        // Jump if an enemy is ahead.
        case 3 satisfies Op["IFENEMY"]: {
          const isEnemy = (memory[CELL_TEAMS + memory[FRONT + robot]] & memory[TEAMS + at]) !== 0;
          pc = isEnemy ? memory[JUMP + at] : memory[NEXT + at];
          continue;
        }

        // Always jump.
        case 4 satisfies Op["GOTO"]:
          pc = memory[JUMP + at];
          continue;

        // LEFT, RIGHT and BACK: turn, and jump if any robot is then ahead.
        case 5 satisfies Op["TURN"]: {
          const facing = (memory[FACING + robot] + memory[NUMBER + at]) & WRAP_FACING;
          const ahead = memory[around + facing];
          memory[FACING + robot] = facing;
          memory[FRONT + robot] = ahead;
          // Testing for a label first spares an unpredictable branch.
          const hasLabel = memory[JUMP + at] !== memory[NEXT + at];
          const jumps = hasLabel && memory[OCCUPANTS + ahead] !== NOBODY;
          pc = jumps ? memory[JUMP + at] : memory[NEXT + at];
          continue;
        }

        // Turn toward the pointer. With steering off, or on the pointer, turn left or right at
        // random. Jump if any robot is then ahead.
        case 6 satisfies Op["WHERE"]: {
          const pointer = memory[POINTER + robot];
          let quarters: number;
          if (memory[STEERING + robot] !== 0 && pointer !== cell) {
            const displacement = torus.centre + torus.tiledIndices[pointer] -
              torus.tiledIndices[cell];
            quarters = torus.turnsToward[displacement * 4 + memory[FACING + robot]];
          } else {
            if (memory[RANDOM_TURNS] === NO_RANDOM_TURNS) break turns;
            const draw = memory[RANDOM_TURNS] & 1;
            memory[RANDOM_TURNS] >>= 1;
            quarters = TURN_FOR_DRAW[draw];
          }
          const facing = (memory[FACING + robot] + quarters) & WRAP_FACING;
          const ahead = memory[around + facing];
          memory[FACING + robot] = facing;
          memory[FRONT + robot] = ahead;
          pc = memory[OCCUPANTS + ahead] !== NOBODY ? memory[JUMP + at] : memory[NEXT + at];
          continue turns;
        }

        // M or N: count the allies or enemies in the four neighbouring cells, and compare.
        case 7 satisfies Op["COUNT_LESS"]:
        case 8 satisfies Op["COUNT_GREATER"]: {
          const teams = memory[TEAMS + at];
          const count = +((memory[CELL_TEAMS + memory[around]] & teams) !== 0) +
            +((memory[CELL_TEAMS + memory[around + 1]] & teams) !== 0) +
            +((memory[CELL_TEAMS + memory[around + 2]] & teams) !== 0) +
            +((memory[CELL_TEAMS + memory[around + 3]] & teams) !== 0);
          const number = memory[NUMBER + at];
          const holds = op === COUNT_LESS ? count < number : count > number;
          pc = holds ? memory[JUMP + at] : memory[NEXT + at];
          continue;
        }

        // D is the distance to the pointer, or 0 if there is none.
        case 9 satisfies Op["DISTANCE"]: {
          const pointer = memory[POINTER + robot] === NONE ? cell : memory[POINTER + robot];
          const displacement = torus.centre + torus.tiledIndices[pointer] -
            torus.tiledIndices[cell];
          memory[D + robot] = torus.distances[displacement];
          pc = memory[THEN + at];
          continue;
        }

        // Jump if the comparison holds.
        case 10 satisfies Op["LESS"]:
        case 11 satisfies Op["GREATER"]: {
          const operand = memory[OPERAND + at];
          const left = memory[memory[VARIABLE + at] + robot];
          const right = operand === NONE ? memory[NUMBER + at] : memory[operand + robot];
          const holds = op === LESS ? left < right : left > right;
          pc = holds ? memory[JUMP + at] : memory[NEXT + at];
          continue;
        }

        // Change a register, wrapping at 32 bits. Jump if it is then below 0.
        case 12 satisfies Op["SET"]:
        case 13 satisfies Op["ADD"]:
        case 14 satisfies Op["SUBTRACT"]: {
          const register = memory[VARIABLE + at] + robot;
          const operand = memory[OPERAND + at];
          const left = memory[register];
          const right = operand === NONE ? memory[NUMBER + at] : memory[operand + robot];
          const result = op === SET ? right : op === ADD ? left + right | 0 : left - right | 0;
          memory[register] = result;
          pc = result < 0 ? memory[JUMP + at] : memory[NEXT + at];
          continue;
        }

        // With no message, switch steering off and jump.
        case 15 satisfies Op["HEAR"]:
          if (memory[MESSAGE + robot] !== NONE) break turns;
          memory[STEERING + robot] = 0;
          pc = memory[JUMP + at];
          continue;

        // Push the next command, dropping the oldest from a full stack, and jump.
        case 16 satisfies Op["CALL"]: {
          const top = memory[TOP + robot];
          memory[STACK + robot + top] = memory[NEXT + at];
          memory[TOP + robot] = (top + 1) & WRAP_STACK;
          memory[DEPTH + robot] = Math.min(memory[DEPTH + robot] + 1 | 0, stackDepth);
          pc = memory[JUMP + at];
          continue;
        }

        // Return, or jump if the stack is empty.
        case 17 satisfies Op["QUIT"]:
          if (memory[DEPTH + robot] === 0) pc = memory[JUMP + at];
          else {
            const top = (memory[TOP + robot] - 1) & WRAP_STACK;
            memory[TOP + robot] = top;
            memory[DEPTH + robot]--;
            pc = memory[STACK + robot + top];
          }
          continue;

        // Drop up to n returns. Jump if the stack was empty.
        case 18 satisfies Op["KILL"]: {
          const depth = memory[DEPTH + robot];
          const dropped = Math.min(memory[NUMBER + at], depth);
          memory[TOP + robot] = (memory[TOP + robot] - dropped) & WRAP_STACK;
          memory[DEPTH + robot] = depth - dropped;
          pc = depth === 0 ? memory[JUMP + at] : memory[NEXT + at];
          continue;
        }

        // Give up to n to an ally ahead, even a full one, and keep at least 1.
        case 19 satisfies Op["TRANSFER"]: {
          const other = memory[OCCUPANTS + memory[FRONT + robot]];
          if (memory[TEAM_BIT + other] !== memory[TEAM_BIT + robot]) break turns;
          const amount = Math.min(memory[NUMBER + at], memory[ENERGY + robot] - 1 | 0);
          memory[ENERGY + robot] -= amount;
          memory[ENERGY + other] = Math.min(memory[ENERGY + other] + amount | 0, maxEnergy);
          pc = memory[NEXT + at];
          continue turns;
        }

        default:
          break turns;
      }
    }
  }
  memory[PC + robot] = pc;
  memory[ACTOR] = robot;
  memory[UNITS_LEFT] = unitsLeft;
  return exit;
}

/** Runs a command that the fast path left, and returns the instruction to go on with. */
function runSlowCommand(world: World, robot: number, instruction: number): number {
  const { memory } = world;
  const at = addressOf(instruction);
  switch (opOf(instruction)) {
    // Every other ally within n gets the message. Then lose 1, even if that kills.
    case SEND:
      broadcast(world, robot, at, memory[NUMBER + at]);
      loseEnergy(world, robot, RULES.sendLoss);
      return memory[NEXT + at];

    // With a message: clear it, steer toward its source, and call its label.
    case HEAR: {
      const message = memory[MESSAGE + robot];
      memory[MESSAGE + robot] = NONE;
      steerToward(memory, robot, sourceOfMessage(message));
      world.push(robot, memory[NEXT + at]);
      return memory[JUMP + addressOfMessage(message)];
    }

    // With no ally ahead: lose a tenth of n, at least 1, and jump.
    case TRANSFER:
      loseEnergy(world, robot, Math.max(1, Math.floor(memory[NUMBER + at] / 10)));
      return memory[JUMP + at];

    // Steer toward the robot's own cell. Jump if any robot is ahead.
    case ORIENT:
      steerToward(memory, robot, memory[CELL + robot]);
      return world.robotAhead(robot) !== NOBODY ? memory[JUMP + at] : memory[NEXT + at];

    // The random turns have run out: draw more, and run WHERE again at no cost. Once a battle has
    // begun only WHERE draws, so drawing early changes nothing.
    case WHERE:
      memory[RANDOM_TURNS] = drawRandomTurns(() => world.random.below(2));
      return instructionOf(WHERE, 0, at);

    // MEASURE: fill in D, M and N for the rest of the command.
    default:
      world.updateSensors(robot);
      return memory[THEN + at];
  }
}

function steerToward(memory: Int32Array, robot: number, cell: number): void {
  memory[POINTER + robot] = cell;
  memory[STEERING + robot] = 1;
}

/** An actor at 0 or less leaves at once, and its turn ends. */
function loseEnergy(world: World, actor: number, amount: number): void {
  if ((world.memory[ENERGY + actor] -= amount) > 0) return;
  world.remove(actor);
  world.memory[UNITS_LEFT] = 0;
}

/** So many cells are scanned in the time of a turn. A robot takes as long as two cells. */
const VISITS_PER_EFFORT = 8;

/** Delivers the SEND at `address`, scanning the robots if they are few, else the cells in range. */
function broadcast(world: World, sender: number, address: number, radius: number): void {
  const { memory, torus } = world;
  const message = messageOf(address, memory[CELL + sender]);
  const reach = Math.min(radius, torus.size);
  const hasFewRobots = world.population * 2 < torus.cellsWithin[reach];
  if (hasFewRobots) deliverByRobot(world, sender, message, reach);
  else deliverByCell(world, sender, message, reach);
  const visits = hasFewRobots ? world.population * 2 : torus.cellsWithin[reach];
  world.effort += visits / VISITS_PER_EFFORT | 0;
}

function deliverByRobot(world: World, sender: number, message: number, reach: number): void {
  const { memory, torus } = world;
  const source = memory[CELL + sender];
  for (let robot = world.oldest; robot !== NOBODY; robot = memory[YOUNGER + robot]) {
    if (robot === sender || memory[TEAM_BIT + robot] !== memory[TEAM_BIT + sender]) continue;
    if (torus.distance(source, memory[CELL + robot]) > reach) continue;
    memory[MESSAGE + robot] = message;
    memory[SENDER + robot] = memory[ID + sender];
  }
}

function deliverByCell(world: World, sender: number, message: number, reach: number): void {
  const { memory, torus: { tiledIndices, cells, offsets, cellsWithin } } = world;
  const source = tiledIndices[memory[CELL + sender]];
  const team = memory[TEAM_BIT + sender];
  const id = memory[ID + sender];
  for (let near = cellsWithin[reach] - 1; near >= 0; near--) {
    const occupant = memory[OCCUPANTS + cells[source + offsets[near]]];
    if (memory[TEAM_BIT + occupant] !== team) continue;
    memory[MESSAGE + occupant] = message;
    memory[SENDER + occupant] = id;
  }
}

/** Where a cell's four neighbours are listed, in the order of the facings. */
function neighboursOf(cell: number): number {
  return NEIGHBOURS + cell * 4;
}

// These masks change no value. They tell V8 its range, so that sums need no overflow check.

function asRobot(address: number): number {
  return address & 0xfffff;
}

function asCell(cell: number): number {
  return cell & 0x7ff;
}
