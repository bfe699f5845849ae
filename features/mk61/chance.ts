/** A whole number from 0 to 2³²−1. */
export function freshSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}

/** From 0 up to 1, for Rc. */
export function freshFraction(): number {
  return freshSeed() / 2 ** 32;
}
