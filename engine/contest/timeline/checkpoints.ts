export interface Checkpoint<State> {
  tick: number;
  state: State;
}

const SPREAD = 64;
const RECENT = 24;

/**
 * A bounded set of saved states: some spread over the whole battle, so that any tick is within
 * reach, and some close behind the latest seeks, so that stepping back is quick in a long battle.
 */
export class Checkpoints<State> {
  readonly #spread = new ThinningSeries<State>(SPREAD);
  readonly #recent = new Map<number, State>();

  constructor(start: State) {
    this.#spread.add(start);
  }

  get count(): number {
    return this.#spread.items.length + this.#recent.size;
  }

  /** The tick at which the spread needs its next state. */
  get due(): number {
    return this.#spread.due;
  }

  addDue(state: State): void {
    this.#spread.add(state);
  }

  addRecent(tick: number, state: State): void {
    this.#recent.delete(tick);
    this.#recent.set(tick, state);
    if (this.#recent.size > RECENT) this.#recent.delete(this.#recent.keys().next().value!);
  }

  /** The last one at or before the tick. */
  nearest(tick: number): Checkpoint<State> {
    const { items, interval } = this.#spread;
    const index = Math.min(items.length - 1, Math.floor(tick / interval));
    let best = { tick: index * interval, state: items[index] };
    for (const [saved, state] of this.#recent) {
      if (saved > best.tick && saved <= tick) best = { tick: saved, state };
    }
    return best;
  }
}

/** Items at evenly spaced ticks. When full, it drops every other one and doubles the spacing. */
export class ThinningSeries<T> {
  #items: T[] = [];
  #interval = 1;

  constructor(readonly capacity: number) {}

  /** Item i is of tick i × interval. */
  get items(): readonly T[] {
    return this.#items;
  }

  get interval(): number {
    return this.#interval;
  }

  /** The tick whose item comes next. */
  get due(): number {
    return this.#items.length * this.#interval;
  }

  add(item: T): void {
    this.#items.push(item);
    if (this.#items.length <= this.capacity) return;
    this.#items = this.#items.filter((_, index) => index % 2 === 0);
    this.#interval *= 2;
  }
}
