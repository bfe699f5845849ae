import { MAX_TEAMS } from "../../contest/scenario.ts";
import { Random } from "../../random.ts";
import type { Program, Variable } from "../commands.ts";
import { FACINGS, RULES } from "../rules.ts";
import type { Ahead, PlacedRobot } from "../types.ts";
import { assemble, type Assembly, fieldOf } from "./assemble.ts";
import * as layout from "./layout.ts";
import { Torus } from "./torus.ts";

const { AREA, CODE, ROBOT, NOBODY, NONE, NO_RANDOM_TURNS } = layout;
const { addressOf, otherTeams, teamBit, teamOfBit } = layout;
const { ID, TEAM_BIT, CELL, FACING, ENERGY, PC, X, Y, Z, MESSAGE, SENDER, POINTER, STEERING } =
  ROBOT;
const { PARENT, BORN_AT, DIVISIONS, STACK, DEPTH, TOP, YOUNGER, OLDER, FRONT, D, M, N } = ROBOT;
const { OCCUPANTS, CELL_TEAMS, NEIGHBOURS, CONTACTS, RANDOM_TURNS } = AREA;
const { maxEnergy, stackDepth } = RULES;

/** `NOBODY`'s birth number, so that one comparison stops a loop at a newborn or at the end. */
const NEVER_BORN = 2 ** 31 - 1;

const CHECKPOINT_HEADER = 6;
/** A checkpoint keeps a robot's fields from `ID` to `DEPTH`, then its stack. */
const CHECKPOINT_FIELDS = DEPTH - ID + 1;

/** The state of a battle: who stands where, and what each remembers. */
export class World {
  readonly torus: Torus;
  readonly memory: Int32Array;
  readonly headcounts = new Int32Array(MAX_TEAMS);
  readonly random = new Random(0);
  tick = 0;
  births = 0;
  /** See `Battle.effort`. It is no part of the state. */
  effort = 0;

  readonly #assemblies: readonly Assembly[];
  readonly #firstRecord: number;
  /** The records of dead robots, linked by `OLDER`. */
  #freeList: number = NOBODY;
  #recordsUsed = 0;

  constructor(size: number, readonly programs: readonly Program[]) {
    this.torus = Torus.ofSize(size);
    this.#assemblies = assemble(programs);
    this.#firstRecord = this.#assemblies.reduce((end, { code }) => end + code.length, AREA.CODE);
    this.memory = new Int32Array(this.#firstRecord + size * size * ROBOT.STRIDE);
    this.memory.set(this.torus.neighbours, NEIGHBOURS);
    for (const { start, code } of this.#assemblies) this.memory.set(code, start);
  }

  clear(): void {
    const { memory, torus: { size } } = this;
    memory.fill(NOBODY, OCCUPANTS, OCCUPANTS + size * size);
    memory.fill(0, CELL_TEAMS, CELL_TEAMS + size * size);
    memory[CONTACTS] = 0;
    memory[RANDOM_TURNS] = NO_RANDOM_TURNS;
    memory[YOUNGER + NOBODY] = memory[OLDER + NOBODY] = this.#freeList = NOBODY;
    memory[ID + NOBODY] = NEVER_BORN;
    this.headcounts.fill(0);
    this.tick = this.births = this.#recordsUsed = 0;
  }

  /** How many attacks have hit. */
  get contacts(): number {
    return this.memory[CONTACTS];
  }

  set contacts(count: number) {
    this.memory[CONTACTS] = count;
  }

  /** The index of an instruction's command in its own program. */
  indexOf(instruction: number): number {
    return this.memory[CODE.INDEX + addressOf(instruction)];
  }

  get oldest(): number {
    return this.memory[YOUNGER + NOBODY];
  }

  get population(): number {
    const { headcounts } = this;
    return headcounts[0] + headcounts[1] + headcounts[2] + headcounts[3];
  }

  /** The living robots, oldest first. Not for the fast path. */
  living(): number[] {
    const living: number[] = [];
    for (let robot = this.oldest; robot !== NOBODY; robot = this.memory[YOUNGER + robot]) {
      living.push(robot);
    }
    return living;
  }

  /** The living robot with this birth number, or `NOBODY`. */
  find(id: number): number {
    const { memory } = this;
    let robot = this.oldest;
    while (robot !== NOBODY && memory[ID + robot] !== id) robot = memory[YOUNGER + robot];
    return robot;
  }

  teamOf(robot: number): number {
    return teamOfBit(this.memory[TEAM_BIT + robot]);
  }

  /** The robot in the cell that this one faces, or `NOBODY`. */
  robotAhead(robot: number): number {
    return this.memory[OCCUPANTS + this.memory[FRONT + robot]];
  }

  whatIsAhead(robot: number): Ahead {
    const other = this.robotAhead(robot);
    if (other === NOBODY) return "nothing";
    return this.teamOf(other) === this.teamOf(robot) ? "ally" : "enemy";
  }

  /** The value of a register or a sensor. */
  read(robot: number, variable: Variable): number {
    this.updateSensors(robot);
    return this.memory[fieldOf(variable) + robot];
  }

  updateSensors(robot: number): void {
    const { memory, torus } = this;
    const cell = memory[CELL + robot];
    const pointer = memory[POINTER + robot];
    memory[D + robot] = pointer === NONE ? 0 : torus.distance(cell, pointer);
    memory[M + robot] = this.#countNeighbours(cell, memory[TEAM_BIT + robot]);
    memory[N + robot] = this.#countNeighbours(cell, otherTeams(memory[TEAM_BIT + robot]));
  }

  #countNeighbours(cell: number, teams: number): number {
    const { memory } = this;
    let count = 0;
    for (let facing = 0; facing < 4; facing++) {
      const other = memory[OCCUPANTS + memory[NEIGHBOURS + cell * 4 + facing]];
      count += +((memory[TEAM_BIT + other] & teams) !== 0);
    }
    return count;
  }

  /** A push on a full stack drops the oldest entry. */
  push(robot: number, instruction: number): void {
    const { memory } = this;
    const top = memory[TOP + robot];
    memory[STACK + robot + top] = instruction;
    memory[TOP + robot] = (top + 1) % stackDepth;
    if (memory[DEPTH + robot] < stackDepth) memory[DEPTH + robot]++;
  }

  /** The instructions that a robot will return to, oldest first. */
  stackOf(robot: number): number[] {
    const { memory } = this;
    const stack: number[] = [];
    for (let back = memory[DEPTH + robot]; back > 0; back--) {
      stack.push(memory[STACK + robot + (memory[TOP + robot] + stackDepth - back) % stackDepth]);
    }
    return stack;
  }

  /** The standard start: one robot a team, on shuffled start points. */
  placeStartingRobots(): void {
    const { torus: { size }, random } = this;
    const a = Math.floor(size / 4);
    const b = a + Math.floor(size / 2);
    const cells = [a * size + a, b * size + b, a * size + b, b * size + a];
    const teams = this.programs.map((_, team) => team);
    random.shuffle(teams);
    teams.forEach((team, k) => this.spawn(team, cells[k], random.below(4), RULES.startEnergy));
  }

  placeRobots(robots: readonly PlacedRobot[]): void {
    const { memory, torus: { size } } = this;
    for (const { team, x, y, facing, energy, registers } of robots) {
      const robot = this.spawn(team, y * size + x, FACINGS.indexOf(facing), energy);
      [memory[X + robot], memory[Y + robot], memory[Z + robot]] = registers;
    }
  }

  /** Adds the youngest robot, at its first command and remembering nothing. */
  spawn(team: number, cell: number, facing: number, energy: number): number {
    const { memory } = this;
    const robot = this.#allocate();
    const older = memory[OLDER + NOBODY];
    memory[YOUNGER + older] = memory[OLDER + NOBODY] = robot;
    memory[OLDER + robot] = older;
    memory[YOUNGER + robot] = NOBODY;

    memory[ID + robot] = this.births++;
    memory[TEAM_BIT + robot] = teamBit(team);
    memory[CELL + robot] = cell;
    memory[FACING + robot] = facing;
    memory[FRONT + robot] = memory[NEIGHBOURS + cell * 4 + facing];
    memory[ENERGY + robot] = energy;
    memory[PC + robot] = this.#assemblies[team].entry;
    memory[BORN_AT + robot] = this.tick;
    memory[X + robot] = memory[Y + robot] = memory[Z + robot] = 0;
    memory[MESSAGE + robot] = memory[SENDER + robot] = NONE;
    memory[POINTER + robot] = memory[PARENT + robot] = NONE;
    memory[STEERING + robot] = memory[DIVISIONS + robot] = 0;
    memory[DEPTH + robot] = memory[TOP + robot] = 0;

    memory[OCCUPANTS + cell] = robot;
    memory[CELL_TEAMS + cell] = teamBit(team);
    this.headcounts[team]++;
    return robot;
  }

  #allocate(): number {
    const record = this.#freeList;
    if (record === NOBODY) return this.#firstRecord + this.#recordsUsed++ * ROBOT.STRIDE;
    this.#freeList = this.memory[OLDER + record];
    return record;
  }

  /**
   * The child takes the cell just left and half the energy, rounded down. It copies the facing,
   * registers, message, pointer and steering.
   */
  divide(parent: number, cell: number): void {
    const { memory } = this;
    const energy = Math.min(memory[ENERGY + parent], maxEnergy);
    const share = energy >> 1;
    const child = this.spawn(this.teamOf(parent), cell, memory[FACING + parent], share);
    memory[ENERGY + parent] = energy - share;
    memory[DIVISIONS + parent]++;
    memory[PARENT + child] = memory[ID + parent];
    memory[X + child] = memory[X + parent];
    memory[Y + child] = memory[Y + parent];
    memory[Z + child] = memory[Z + parent];
    memory[MESSAGE + child] = memory[MESSAGE + parent];
    memory[SENDER + child] = memory[SENDER + parent];
    memory[POINTER + child] = memory[POINTER + parent];
    memory[STEERING + child] = memory[STEERING + parent];
  }

  /** Takes a robot off the field. Its `YOUNGER` stays, so that a loop can go on from it. */
  remove(robot: number): void {
    const { memory } = this;
    const older = memory[OLDER + robot];
    const younger = memory[YOUNGER + robot];
    memory[YOUNGER + older] = younger;
    memory[OLDER + younger] = older;
    memory[OLDER + robot] = this.#freeList;
    this.#freeList = robot;
    memory[ENERGY + robot] = 0;
    memory[OCCUPANTS + memory[CELL + robot]] = NOBODY;
    memory[CELL_TEAMS + memory[CELL + robot]] = 0;
    this.headcounts[this.teamOf(robot)]--;
  }

  /** A checkpoint: the living robots, packed after the caller's own numbers. */
  save(prefix: readonly number[]): Int32Array {
    const { memory, tick, births, contacts, random } = this;
    const living = this.living();
    const length = living.reduce(
      (sum, robot) => sum + CHECKPOINT_FIELDS + memory[DEPTH + robot],
      0,
    );
    const saved = new Int32Array(prefix.length + CHECKPOINT_HEADER + length);
    const randomTurns = memory[RANDOM_TURNS];
    saved.set([...prefix, tick, births, contacts, random.state, randomTurns, living.length]);
    let at = prefix.length + CHECKPOINT_HEADER;
    for (const robot of living) {
      for (let field = ID; field <= DEPTH; field++) saved[at++] = memory[field + robot];
      if (memory[DEPTH + robot] === 0) continue;
      for (const instruction of this.stackOf(robot)) saved[at++] = instruction;
    }
    return saved;
  }

  /** Takes what `save` made, less the prefix. */
  restore(saved: Int32Array): void {
    const { memory } = this;
    const [tick, births, contacts, randomState, randomTurns, population] = saved;
    this.clear();
    let at = CHECKPOINT_HEADER;
    for (let count = 0; count < population; count++) {
      const team = teamOfBit(saved[at + TEAM_BIT - ID]);
      const robot = this.spawn(team, saved[at + CELL - ID], saved[at + FACING - ID], 0);
      for (let field = ID; field < DEPTH; field++) memory[field + robot] = saved[at++];
      for (let depth = saved[at++]; depth > 0; depth--) this.push(robot, saved[at++]);
    }
    this.tick = tick;
    this.births = births;
    this.contacts = contacts;
    this.random.state = randomState;
    memory[RANDOM_TURNS] = randomTurns;
  }
}
