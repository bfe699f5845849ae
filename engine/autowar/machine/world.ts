import { MAX_TEAMS } from "../../contest/scenario.ts";
import { Random } from "../../random.ts";
import type { Program } from "../commands.ts";
import { RULES } from "../rules.ts";
import { assemble, type Assembly } from "./assemble.ts";
import { addressOf, AREA, CODE, MARKS, ROBOT } from "./layout.ts";
import { Torus } from "./torus.ts";

const { ID, BADGE, POSE, ENERGY, PC, X, Y, Z, MESSAGE, SENDER, POINTER, STEERING } = ROBOT;
const { PARENT, BORN_AT, DIVISIONS, DEPTH, TOP, YOUNGER, OLDER, FRONT } = ROBOT;
const { NOBODY, NONE, BADGE_BITS, NO_COINS } = MARKS;
const { CELLS, AHEAD, CONTACTS, COINS } = AREA;
const { maxEnergy } = RULES;

/** `NOBODY`'s birth number, so that one comparison stops a walk at the newborn or at the end. */
const NEVER_BORN = 2 ** 31 - 1;

/** The state of a battle: who stands where, and what each remembers. */
export class World {
  readonly torus: Torus;
  readonly memory: Int32Array;
  readonly headcounts = new Int32Array(MAX_TEAMS);
  readonly random = new Random(0);
  tick = 0;
  births = 0;

  readonly #assemblies: readonly Assembly[];
  readonly #firstRecord: number;
  /** Records that the dead have left, chained by `OLDER`. */
  #vacant: number = NOBODY;
  #recordsUsed = 0;

  constructor(size: number, readonly programs: readonly Program[]) {
    this.torus = Torus.ofSize(size);
    this.#assemblies = assemble(programs);
    this.#firstRecord = this.#assemblies.reduce((end, { code }) => end + code.length, AREA.CODE);
    this.memory = new Int32Array(this.#firstRecord + size * size * ROBOT.STRIDE);
    this.memory.set(this.torus.ahead, AHEAD);
    for (const { start, code } of this.#assemblies) this.memory.set(code, start);
  }

  clear(): void {
    const { memory, torus: { size } } = this;
    memory.fill(0, CELLS, CELLS + size * size);
    memory[CONTACTS] = 0;
    memory[COINS] = NO_COINS;
    memory[YOUNGER + NOBODY] = memory[OLDER + NOBODY] = this.#vacant = NOBODY;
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

  /** The place of an instruction's command in its own program. */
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
    return 31 - Math.clz32(this.memory[BADGE + robot]);
  }

  /** Adds the youngest robot, at its first command and remembering nothing. */
  spawn(team: number, pose: number, energy: number): number {
    const { memory } = this;
    const robot = this.#takeRecord();
    const older = memory[OLDER + NOBODY];
    memory[YOUNGER + older] = memory[OLDER + NOBODY] = robot;
    memory[OLDER + robot] = older;
    memory[YOUNGER + robot] = NOBODY;

    memory[ID + robot] = this.births++;
    memory[BADGE + robot] = 1 << team;
    memory[POSE + robot] = pose;
    memory[FRONT + robot] = CELLS + (memory[AHEAD + pose] >> 2);
    memory[ENERGY + robot] = energy;
    memory[PC + robot] = this.#assemblies[team].entry;
    memory[BORN_AT + robot] = this.tick;
    memory[X + robot] = memory[Y + robot] = memory[Z + robot] = 0;
    memory[MESSAGE + robot] = memory[SENDER + robot] = NONE;
    memory[POINTER + robot] = memory[PARENT + robot] = NONE;
    memory[STEERING + robot] = memory[DIVISIONS + robot] = 0;
    memory[DEPTH + robot] = memory[TOP + robot] = 0;

    memory[CELLS + (pose >> 2)] = robot << BADGE_BITS | 1 << team;
    this.headcounts[team]++;
    return robot;
  }

  #takeRecord(): number {
    const record = this.#vacant;
    if (record === NOBODY) return this.#firstRecord + this.#recordsUsed++ * ROBOT.STRIDE;
    this.#vacant = this.memory[OLDER + record];
    return record;
  }

  /** Leaves a child in the pose that the parent has just stepped out of, and caps their energy. */
  divide(parent: number, pose: number): void {
    const { memory } = this;
    const energy = Math.min(memory[ENERGY + parent], maxEnergy);
    const child = this.spawn(this.teamOf(parent), pose, energy >> 1);
    memory[ENERGY + parent] = energy - (energy >> 1);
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

  /** Takes a robot off the field. Its `YOUNGER` stays, so that a walk can go on from it. */
  remove(robot: number): void {
    const { memory } = this;
    const older = memory[OLDER + robot];
    const younger = memory[YOUNGER + robot];
    memory[YOUNGER + older] = younger;
    memory[OLDER + younger] = older;
    memory[OLDER + robot] = this.#vacant;
    this.#vacant = robot;
    memory[ENERGY + robot] = 0;
    memory[CELLS + (memory[POSE + robot] >> 2)] = 0;
    this.headcounts[this.teamOf(robot)]--;
  }
}
