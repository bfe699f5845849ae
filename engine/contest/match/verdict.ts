// The significance tests behind a match's verdict. docs/contests.md explains the method.
import { centred, Sample, Z_95 } from "./statistics.ts";

/**
 * - `better`: the leader outscores every other bot, with 95% confidence.
 * - `level`: the leader and the runner-up differ by less than `LEVEL_MARGIN`, as confidently.
 * - `too-close`: neither has been shown.
 */
export interface Verdict {
  kind: "better" | "level" | "too-close";
  leader: number;
  runnerUp: number;
}

/** As a part of all the points: in a duel, 52.5 against 47.5. */
export const LEVEL_MARGIN = 0.05;

const RISK = 0.05;

/** Any of the teams might lead by luck, so they share the risk: quantiles for 5% ÷ teams. */
const Z_FOR_TEAMS: Record<number, number> = { 2: Z_95, 3: 2.128, 4: 2.241 };

/** The evidence on one team's lead over another. */
interface Lead {
  sample: Sample;
  isPositive: Wager;
  isBelowMargin: Wager;
}

/** Weighs the rounds of a match. */
export class Judge {
  readonly #leads: Lead[][];
  readonly #points: number[];

  constructor(private readonly teams: number) {
    const newLead = (): Lead => ({
      sample: new Sample(),
      isPositive: new Wager(RISK / teams),
      isBelowMargin: new Wager(RISK / (teams * (teams - 1) / 2)),
    });
    this.#leads = Array.from({ length: teams }, () => Array.from({ length: teams }, newLead));
    this.#points = new Array(teams).fill(0);
  }

  /** Takes each team's share of one round's points. */
  add(shares: readonly number[]): void {
    shares.forEach((share, team) => {
      this.#points[team] += share;
      shares.forEach((rivalShare, rival) => {
        if (rival === team) return;
        const { sample, isPositive, isBelowMargin } = this.#leads[team][rival];
        const lead = share - rivalShare;
        sample.add(centred(lead));
        isPositive.add(lead);
        isBelowMargin.add(LEVEL_MARGIN - lead);
      });
    });
  }

  /** Valid at any moment, however often it is asked for. */
  runningVerdict(): Verdict {
    return this.#verdict((lead) => lead.isPositive.isWon);
  }

  /** Keener, but valid only at a number of rounds that was fixed beforehand. */
  finalVerdict(): Verdict {
    return this.#verdict((lead) => lead.sample.estimate(Z_FOR_TEAMS[this.teams]).low > centred(0));
  }

  #verdict(isShown: (lead: Lead) => boolean): Verdict {
    const [leader, ...rivals] = [...this.#points.keys()]
      .sort((a, b) => this.#points[b] - this.#points[a]);
    const [runnerUp] = rivals;
    const isBetter = rivals.every((rival) => isShown(this.#leads[leader][rival]));
    const isLevel = this.#leads[leader][runnerUp].isBelowMargin.isWon &&
      this.#leads[runnerUp][leader].isBelowMargin.isWon;
    return { kind: isBetter ? "better" : isLevel ? "level" : "too-close", leader, runnerUp };
  }
}

/** Large stakes settle a wide gap in a few rounds; small ones find a narrow gap in the end. */
const STAKES = [0.9, 0.6, 0.4, 0.2, 0.1, 0.05, 0.025, 0.0125];

/**
 * A test that stays valid under repeated looks. A gambler spreads one coin over several purses and
 * stakes a fixed part of each on every observation being positive. If their true mean is not
 * positive, the chance that the wealth ever reaches 1/risk is at most the risk (Ville's inequality).
 */
class Wager {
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
