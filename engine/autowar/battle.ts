import type { Battle, Ending, Standing } from "../contest/game.ts";
import { type Program, TICK_UNITS } from "./commands.ts";
import { playTurns } from "./machine/interpreter.ts";
import { costOf, NOBODY, ROBOT } from "./machine/layout.ts";
import { recordStep } from "./machine/step.ts";
import { World } from "./machine/world.ts";
import { pictureOf, resultOf, standingOf, totalsOf } from "./result.ts";
import type { AutoWarResult, AutoWarScenario, AutoWarTypes, Picture, Step } from "./types.ts";

const { ID, PC, YOUNGER } = ROBOT;

/** A turn counts 1. The interpreter adds the radio, and 1 for each exit from its fast path. */
const EFFORT = { tick: 2, recordedStep: 10 };

/** A running battle: whose turn it is, how much of the turn is left, and when the battle ends. */
export class AutoWarBattle implements Battle<AutoWarTypes> {
  readonly world: World;
  tickLimit: number;
  step = 0;

  readonly #placed: AutoWarScenario["robots"];
  /** The robot whose command comes next. That command always fits in `#unitsLeft`. */
  #actor: number = NOBODY;
  #unitsLeft = TICK_UNITS;
  /** Robots from this birth number on were born in the current tick, and do not act in it. */
  #firstNewborn = 0;

  constructor({ size, seed, ticks, robots }: AutoWarScenario, programs: readonly Program[]) {
    this.world = new World(size, programs);
    this.tickLimit = ticks;
    this.#placed = robots;
    this.restart(seed);
  }

  get tick(): number {
    return this.world.tick;
  }

  get contacts(): number {
    return this.world.contacts;
  }

  get effort(): number {
    return this.world.effort;
  }

  get ending(): Ending | null {
    if (this.step > 0) return null;
    if (this.tick > 0 && this.#isDecided()) return "elimination";
    return this.tick >= this.tickLimit ? "limit" : null;
  }

  sizeOf(team: number): number {
    return this.world.headcounts[team];
  }

  isAlive(team: number): boolean {
    return this.sizeOf(team) > 0;
  }

  restart(seed: number): void {
    const { world } = this;
    world.clear();
    world.random.state = seed;
    if (this.#placed) world.placeRobots(this.#placed);
    else world.placeStartingRobots();
    this.#beginTick();
  }

  playTo(tick: number, effortLimit = Infinity): void {
    while (this.tick < tick && this.effort < effortLimit && this.ending === null) {
      this.world.effort += this.world.population;
      playTurns(this.world, this.#actor, this.#unitsLeft, this.#firstNewborn);
      this.#endTick();
    }
  }

  playStep(): Step | null {
    if (this.ending !== null) return null;
    const actor = this.#actor;
    if (actor === NOBODY) {
      this.#endTick();
      return null;
    }
    const { memory } = this.world;
    const step = recordStep(this.world, actor);
    this.world.effort += EFFORT.recordedStep;
    this.step++;
    this.#unitsLeft -= step.units;
    if (step.energy === 0) this.#endTurn();
    else if (costOf(memory[PC + actor]) > this.#unitsLeft) {
      step.waited = this.#unitsLeft;
      this.#endTurn();
    }
    return step;
  }

  /** What the robot may still spend in the current tick. */
  unitsLeftTo(robot: number): number {
    const { memory } = this.world;
    if (robot === this.#actor) return this.#unitsLeft;
    const id = memory[ID + robot];
    return id > memory[ID + this.#actor] && id < this.#firstNewborn ? TICK_UNITS : 0;
  }

  save(): Int32Array {
    const actorId = this.world.memory[ID + this.#actor];
    return this.world.save([this.step, this.#unitsLeft, this.#firstNewborn, actorId]);
  }

  restore(checkpoint: Int32Array): void {
    const [step, unitsLeft, firstNewborn, actorId] = checkpoint;
    this.world.restore(checkpoint.subarray(4));
    this.step = step;
    this.#unitsLeft = unitsLeft;
    this.#firstNewborn = firstNewborn;
    this.#actor = this.world.find(actorId);
  }

  standing(): Standing {
    return standingOf(totalsOf(this.world));
  }

  result(): AutoWarResult {
    return resultOf(this.world);
  }

  picture(recent: readonly Step[]): Picture {
    const isRunning = this.ending === null && this.#actor !== NOBODY;
    return pictureOf(this.world, recent, isRunning ? this.world.memory[ID + this.#actor] : null);
  }

  /** One army is left, or none in a practice run. */
  #isDecided(): boolean {
    const { headcounts, programs } = this.world;
    let armies = 0;
    for (let team = 0; team < programs.length; team++) if (headcounts[team] > 0) armies++;
    return armies < Math.min(programs.length, 2);
  }

  #endTurn(): void {
    const { memory } = this.world;
    this.#actor = memory[YOUNGER + this.#actor];
    this.#unitsLeft = TICK_UNITS;
    if (memory[ID + this.#actor] >= this.#firstNewborn) this.#endTick();
  }

  #endTick(): void {
    this.world.effort += EFFORT.tick;
    this.world.tick++;
    this.#beginTick();
  }

  #beginTick(): void {
    this.step = 0;
    this.#actor = this.world.oldest;
    this.#unitsLeft = TICK_UNITS;
    this.#firstNewborn = this.world.births;
  }
}
