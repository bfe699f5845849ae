import { MAX_TEAMS } from "../../contest/scenario.ts";
import { Random } from "../../random.ts";
import type { Program } from "../commands.ts";
import { RULES } from "../rules.ts";
import { assemble } from "./assemble.ts";
import { MARKS, ROBOT } from "./layout.ts";
import { Torus } from "./torus.ts";

const { ID, BADGE, POSE, ENERGY, PC, X, Y, Z, MESSAGE, SENDER, POINTER, STEERING } = ROBOT;
const { PARENT, BORN_AT, DIVISIONS, DEPTH, TOP, YOUNGER, OLDER } = ROBOT;
const { NOBODY, NONE, BADGE_BITS } = MARKS;
const { stackDepth: STACK_DEPTH } = RULES;

/** `NOBODY`'s birth number, so that one comparison stops a walk at the newborn or at the end. */
const NEVER_BORN = 2 ** 31 - 1;

/** The state of a battle: who stands where, and what each remembers. */
export class World {
  readonly torus: Torus;
  readonly code: Int32Array;
  readonly entries: readonly number[];
  readonly robots = new Int32Array(ROBOT.END);
  readonly cells: Uint16Array;
  readonly headcounts = new Int32Array(MAX_TEAMS);
  readonly random = new Random(0);
  tick = 0;
  births = 0;
  contacts = 0;

  readonly #stacks: Int32Array;
  /** Slots that the dead have left, chained by `OLDER`. */
  #vacant: number = NOBODY;
  #slotsUsed = 0;

  constructor(size: number, readonly programs: readonly Program[]) {
    this.torus = Torus.ofSize(size);
    ({ code: this.code, entries: this.entries } = assemble(programs));
    this.cells = new Uint16Array(size * size);
    this.#stacks = new Int32Array((size * size + 1) * STACK_DEPTH);
  }

  clear(): void {
    this.cells.fill(0);
    this.headcounts.fill(0);
    this.tick =
      this.births =
      this.contacts =
      this.#slotsUsed =
        0;
    this.#vacant = this.robots[YOUNGER + NOBODY] = this.robots[OLDER + NOBODY] = NOBODY;
    this.robots[ID + NOBODY] = NEVER_BORN;
  }

  get oldest(): number {
    return this.robots[YOUNGER + NOBODY];
  }

  get population(): number {
    const { headcounts } = this;
    return headcounts[0] + headcounts[1] + headcounts[2] + headcounts[3];
  }

  /** The living robots, oldest first. Not for the fast path. */
  living(): number[] {
    const living: number[] = [];
    for (let robot = this.oldest; robot !== NOBODY; robot = this.robots[YOUNGER + robot]) {
      living.push(robot);
    }
    return living;
  }

  /** The living robot with this birth number, or `NOBODY`. */
  find(id: number): number {
    const { robots } = this;
    let robot = this.oldest;
    while (robot !== NOBODY && robots[ID + robot] !== id) robot = robots[YOUNGER + robot];
    return robot;
  }

  teamOf(robot: number): number {
    return 31 - Math.clz32(this.robots[BADGE + robot]);
  }

  /** Adds the youngest robot, at its first command and remembering nothing. */
  spawn(team: number, pose: number, energy: number): number {
    const { robots } = this;
    const robot = this.#takeSlot();
    const older = robots[OLDER + NOBODY];
    robots[YOUNGER + older] = robots[OLDER + NOBODY] = robot;
    robots[OLDER + robot] = older;
    robots[YOUNGER + robot] = NOBODY;

    robots[ID + robot] = this.births++;
    robots[BADGE + robot] = 1 << team;
    robots[POSE + robot] = pose;
    robots[ENERGY + robot] = energy;
    robots[PC + robot] = this.entries[team];
    robots[BORN_AT + robot] = this.tick;
    robots[X + robot] = robots[Y + robot] = robots[Z + robot] = 0;
    robots[MESSAGE + robot] = robots[SENDER + robot] = NONE;
    robots[POINTER + robot] = robots[PARENT + robot] = NONE;
    robots[STEERING + robot] = robots[DIVISIONS + robot] = 0;
    robots[DEPTH + robot] = robots[TOP + robot] = 0;

    this.cells[pose >> 2] = robot << BADGE_BITS | 1 << team;
    this.headcounts[team]++;
    return robot;
  }

  #takeSlot(): number {
    const slot = this.#vacant;
    if (slot === NOBODY) return ++this.#slotsUsed;
    this.#vacant = this.robots[OLDER + slot];
    return slot;
  }

  /** Leaves a child in the pose that the parent has just stepped out of. */
  divide(parent: number, pose: number): void {
    const { robots } = this;
    const share = robots[ENERGY + parent] >> 1;
    const child = this.spawn(this.teamOf(parent), pose, share);
    robots[ENERGY + parent] -= share;
    robots[DIVISIONS + parent]++;
    robots[PARENT + child] = robots[ID + parent];
    robots[X + child] = robots[X + parent];
    robots[Y + child] = robots[Y + parent];
    robots[Z + child] = robots[Z + parent];
    robots[MESSAGE + child] = robots[MESSAGE + parent];
    robots[SENDER + child] = robots[SENDER + parent];
    robots[POINTER + child] = robots[POINTER + parent];
    robots[STEERING + child] = robots[STEERING + parent];
  }

  /** Takes a robot off the field. Its `YOUNGER` stays, so that a walk can go on from it. */
  remove(robot: number): void {
    const { robots } = this;
    const older = robots[OLDER + robot];
    const younger = robots[YOUNGER + robot];
    robots[YOUNGER + older] = younger;
    robots[OLDER + younger] = older;
    robots[OLDER + robot] = this.#vacant;
    this.#vacant = robot;
    robots[ENERGY + robot] = 0;
    this.cells[robots[POSE + robot] >> 2] = 0;
    this.headcounts[this.teamOf(robot)]--;
  }

  push(robot: number, address: number): void {
    const { robots } = this;
    const top = robots[TOP + robot];
    this.#stacks[robot * STACK_DEPTH + top] = address;
    robots[TOP + robot] = (top + 1) & (STACK_DEPTH - 1);
    if (robots[DEPTH + robot] < STACK_DEPTH) robots[DEPTH + robot]++;
  }

  /** Drops up to `count` returns, and gives the last one dropped. The stack must not be empty. */
  pop(robot: number, count: number): number {
    const { robots } = this;
    const dropped = Math.min(count, robots[DEPTH + robot]);
    const top = robots[TOP + robot] = (robots[TOP + robot] - dropped) & (STACK_DEPTH - 1);
    robots[DEPTH + robot] -= dropped;
    return this.#stacks[robot * STACK_DEPTH + top];
  }

  /** Return addresses, oldest first. */
  stackOf(robot: number): number[] {
    const stack: number[] = [];
    for (let back = this.robots[DEPTH + robot]; back > 0; back--) {
      const place = (this.robots[TOP + robot] - back) & (STACK_DEPTH - 1);
      stack.push(this.#stacks[robot * STACK_DEPTH + place]);
    }
    return stack;
  }
}
