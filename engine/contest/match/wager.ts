/** Large stakes settle a wide gap in a few rounds; small ones find a narrow gap in the end. */
const STAKES = [0.9, 0.6, 0.4, 0.2, 0.1, 0.05, 0.025, 0.0125];

/**
 * A test that stays valid under repeated looks. A gambler spreads one coin over several purses and
 * stakes a fixed part of each on every observation being positive. If their true mean is not
 * positive, the chance that the wealth ever reaches 1/risk is at most the risk (Ville's inequality).
 */
export class Wager {
  /** Whether the mean has been shown to be positive. Once true, it stays true. */
  isWon = false;
  readonly #purses = new Float64Array(STAKES.length).fill(1 / STAKES.length);

  constructor(private readonly risk: number) {}

  /** Takes an observation of at least −1. */
  add(observation: number): void {
    if (this.isWon) return;
    let wealth = 0;
    for (let purse = 0; purse < STAKES.length; purse++) {
      wealth += this.#purses[purse] *= 1 + STAKES[purse] * observation;
    }
    this.isWon = wealth * this.risk >= 1;
  }
}
