export const MAX_SEED = 2 ** 32 - 1;

/** Mulberry32. Every draw is part of the rules: links replay only while this stays the same. */
export class Random {
  // A typed array, because a 32-bit field would be boxed on each draw where pointers are compressed.
  readonly #word = new Int32Array(1);

  constructor(seed: number) {
    this.state = seed;
  }

  get state(): number {
    return this.#word[0] >>> 0;
  }

  set state(state: number) {
    this.#word[0] = state;
  }

  next(): number {
    const s = this.#word[0] = (this.#word[0] + 0x6D2B79F5) | 0;
    let t = Math.imul(s ^ (s >>> 15), s | 1);
    t ^= t + Math.imul(t ^ (t >>> 7), t | 61);
    return (t ^ (t >>> 14)) >>> 0;
  }

  /** A whole number from 0 to n − 1. Exact for n up to 2²¹. */
  below(n: number): number {
    return (this.next() * n / 2 ** 32) | 0;
  }

  /** Shuffles the first `length` items in place. */
  shuffle<T>(items: { [index: number]: T; length: number }, length: number = items.length): void {
    for (let i = length - 1; i > 0; i--) {
      const other = this.below(i + 1);
      const item = items[i];
      items[i] = items[other];
      items[other] = item;
    }
  }

  pick<T>(items: readonly T[]): T {
    return items[this.below(items.length)];
  }
}

/** The seed of a match's round (from 0). Matches with neighbouring seeds share no rounds. */
export function roundSeed(matchSeed: number, round: number): number {
  return (matchSeed + Math.imul(round, 0x9E3779B9)) >>> 0;
}
