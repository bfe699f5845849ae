import type { Battle, Ending, Standing } from "../contest/game.ts";
import { MAX_TEAMS } from "../contest/scenario.ts";
import { Random } from "../random.ts";
import { MAX_CARDS } from "./card.ts";
import type { CompiledSnake } from "./compile.ts";
import { Field, NOBODY, pointOf } from "./field.ts";
import { directionBetween, DIRECTIONS } from "./geometry.ts";
import { Matcher, NO_CARD } from "./matcher.ts";
import { shuffledStart } from "./position.ts";
import {
  FIELD_SIZE,
  type Firings,
  type Position,
  type SnakesCheckpoint,
  type SnakesPicture,
  type SnakesResult,
  type SnakesScenario,
  type SnakesStep,
  type SnakesTypes,
} from "./types.ts";

/** A snake's counters in `#firings`: blocked turns, moves without a card, then each card. */
const BLOCKED = NO_CARD - 1;
const COUNTERS = MAX_CARDS - BLOCKED;

/** For each set of directions, four entries that list its members. */
const SETS = Array.from({ length: 16 }, (_, bits) => DIRECTIONS.filter((d) => bits >> d & 1));
const SET_SIZES = Uint8Array.from(SETS, (set) => set.length);
const SET_MEMBERS = Uint8Array.from(SETS.flatMap((set) => DIRECTIONS.map((at) => set[at] ?? 0)));

/** A turn is counted as an average one, whatever the cards. */
const EFFORT = { tick: 2, turn: 7, recordedStep: 10 };

export class SnakesBattle implements Battle<SnakesTypes> {
  tick = 0;
  step = 0;
  contacts = 0;
  effort = 0;
  tickLimit: number;

  readonly #programs: readonly CompiledSnake[];
  readonly #drawnStart: Position | undefined;
  readonly #field: Field;
  readonly #matcher: Matcher;
  readonly #random = new Random(0);
  readonly #firings = new Int32Array(MAX_TEAMS * COUNTERS);

  /** This tick's order of moves. `#order[#next…#movers]` have yet to move. */
  readonly #order = new Int32Array(MAX_TEAMS);
  #next = 0;
  #movers = 0;
  #anyMoved = false;
  /** An ending other than the limit. */
  #earlyEnding: Ending | null = null;

  // What the last turn did, for `playStep`.
  #candidates = 0;
  #bitten = NOBODY;

  constructor(scenario: SnakesScenario, programs: readonly CompiledSnake[]) {
    this.tickLimit = scenario.ticks;
    this.#programs = programs;
    this.#drawnStart = scenario.snakes;
    this.#field = new Field(scenario.size ?? FIELD_SIZE, this.#drawStart(scenario.seed));
    this.#matcher = new Matcher(this.#field, scenario.choice);
  }

  get ending(): Ending | null {
    return this.#earlyEnding ?? (this.tick >= this.tickLimit && this.step === 0 ? "limit" : null);
  }

  sizeOf(team: number): number {
    return this.#field.lengths[team];
  }

  isAlive(team: number): boolean {
    return this.sizeOf(team) > 1;
  }

  playTo(tick: number, effortLimit = Infinity): void {
    const lengths = this.#field.lengths;
    while (this.tick < tick && this.effort < effortLimit && this.ending === null) {
      if (this.step === 0) this.#beginTick();
      for (let next = this.#next; next < this.#movers; next++) {
        const snake = this.#order[next];
        if (lengths[snake] > 1) this.#takeTurn(snake);
      }
      this.#endTick();
    }
  }

  playStep(): SnakesStep | null {
    if (this.ending !== null) return null;
    if (this.step === 0) this.#beginTick();
    const step = this.#next < this.#movers ? this.#watchTurn(this.#order[this.#next++]) : null;
    this.effort += EFFORT.recordedStep;
    this.step++;
    while (this.#next < this.#movers && !this.isAlive(this.#order[this.#next])) this.#next++;
    if (this.#next === this.#movers) this.#endTick();
    return step;
  }

  restart(seed: number): void {
    this.#field.arrange(this.#drawStart(seed));
    this.tick = this.step = this.contacts = 0;
    this.#earlyEnding = null;
    this.#firings.fill(0);
  }

  save(): SnakesCheckpoint {
    return {
      position: this.#field.position(),
      tick: this.tick,
      step: this.step,
      contacts: this.contacts,
      random: this.#random.state,
      waiting: this.step === 0 ? [] : [...this.#order.subarray(this.#next, this.#movers)],
      anyMoved: this.step > 0 && this.#anyMoved,
      earlyEnding: this.#earlyEnding,
      firings: this.#firings.slice(),
    };
  }

  restore(checkpoint: SnakesCheckpoint): void {
    this.#field.arrange(checkpoint.position);
    this.tick = checkpoint.tick;
    this.step = checkpoint.step;
    this.contacts = checkpoint.contacts;
    this.#random.state = checkpoint.random;
    this.#order.set(checkpoint.waiting);
    this.#next = 0;
    this.#movers = checkpoint.waiting.length;
    this.#anyMoved = checkpoint.anyMoved;
    this.#earlyEnding = checkpoint.earlyEnding;
    this.#firings.set(checkpoint.firings);
  }

  standing(): Standing {
    const sizes = this.#programs.map((_, snake) => this.sizeOf(snake));
    const longest = Math.max(...sizes);
    const first = sizes.indexOf(longest);
    const winner = first === sizes.lastIndexOf(longest) ? first : null;
    return { winner, sizes, scores: [...sizes] };
  }

  result(): SnakesResult {
    const { winner, sizes } = this.standing();
    return { tick: this.tick, winner, lengths: sizes, snakes: this.#field.position() };
  }

  picture(recent: readonly SnakesStep[]): SnakesPicture {
    const colours = this.#programs.map(({ colour }) => colour);
    return { size: this.#field.size, snakes: this.#field.position(), colours, moves: [...recent] };
  }

  /** The counts for a snake with so many cards. */
  firings(snake: number, cards: number): Firings {
    const [blocked, random, ...counts] = this.#firings.subarray(snake * COUNTERS);
    return { cards: counts.slice(0, cards), random, blocked };
  }

  #drawStart(seed: number): Position {
    this.#random.state = seed;
    return this.#drawnStart ?? shuffledStart(this.#programs.length, this.#random);
  }

  #beginTick(): void {
    const lengths = this.#field.lengths;
    let movers = 0;
    for (let snake = 0; snake < lengths.length; snake++) {
      if (lengths[snake] > 1) this.#order[movers++] = snake;
    }
    this.#random.shuffle(this.#order, movers);
    this.#next = 0;
    this.#movers = movers;
    this.effort += EFFORT.tick + EFFORT.turn * movers;
    this.#anyMoved = false;
  }

  #endTick(): void {
    const lengths = this.#field.lengths;
    let present = 0;
    for (let snake = 0; snake < lengths.length; snake++) if (lengths[snake] > 0) present++;
    if (present === 1 && lengths.length > 1) this.#earlyEnding = "elimination";
    else if (!this.#anyMoved) this.#earlyEnding = "standstill";
    this.tick++;
    this.step = 0;
  }

  #takeTurn(snake: number): void {
    const legal = this.#field.legalMoves(snake);
    if (legal === 0) {
      this.#candidates = 0;
      this.#firings[snake * COUNTERS]++;
      return;
    }
    const candidates = this.#candidates = this.#matcher.decide(snake, this.#programs[snake], legal);
    this.#firings[snake * COUNTERS + this.#matcher.card - BLOCKED]++;
    const count = SET_SIZES[candidates];
    const direction = SET_MEMBERS[4 * candidates + (count > 1 ? this.#random.below(count) : 0)];
    this.#bitten = this.#field.move(snake, direction);
    if (this.#bitten !== NOBODY) this.contacts++;
    this.#anyMoved = true;
  }

  #watchTurn(snake: number): SnakesStep {
    const { heads, tails } = this.#field;
    const [from, tail] = [pointOf(heads[snake]), pointOf(tails[snake])];
    this.#takeTurn(snake);
    const to = pointOf(heads[snake]);
    const moved = this.#candidates !== 0;
    const bitten = moved && this.#bitten !== NOBODY ? this.#bitten : null;
    return {
      team: snake,
      actor: snake,
      direction: directionBetween(from, to) ?? null,
      candidates: [...SETS[this.#candidates]],
      card: moved && this.#matcher.card !== NO_CARD ? this.#matcher.card : null,
      from,
      to,
      vacated: moved && bitten === null ? tail : null,
      bitten,
    };
  }
}
