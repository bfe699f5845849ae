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

/** As a share of all the points: in a duel, 52.5 against 47.5. */
const LEVEL_MARGIN = 0.05;

const RISK = 0.05;

/** Normal quantiles for a risk of 5% ÷ teams (the Bonferroni correction). */
const Z_FOR_TEAMS: Record<number, number> = { 2: Z_95, 3: 2.128, 4: 2.241 };

/** The evidence on one team's lead over another. */
interface Lead {
  sample: Sample;
  isPositive: SequentialTest;
  isBelowMargin: SequentialTest;
}

/** Tests each team's lead over each other team, as the rounds come in. */
export class VerdictTracker {
  readonly #leads: Lead[][];
  readonly #points: number[];

  constructor(private readonly teams: number) {
    const newLead = (): Lead => ({
      sample: new Sample(),
      isPositive: new SequentialTest(RISK / teams),
      isBelowMargin: new SequentialTest(RISK / (teams * (teams - 1) / 2)),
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
    return this.#verdict((lead) => lead.isPositive.isSignificant);
  }

  /** More powerful, but valid only at a number of rounds that was fixed beforehand. */
  finalVerdict(): Verdict {
    return this.#verdict((lead) => lead.sample.estimate(Z_FOR_TEAMS[this.teams]).low > centred(0));
  }

  #verdict(isShown: (lead: Lead) => boolean): Verdict {
    const [leader, ...rivals] = [...this.#points.keys()]
      .sort((a, b) => this.#points[b] - this.#points[a]);
    const [runnerUp] = rivals;
    const isBetter = rivals.every((rival) => isShown(this.#leads[leader][rival]));
    const isLevel = this.#leads[leader][runnerUp].isBelowMargin.isSignificant &&
      this.#leads[runnerUp][leader].isBelowMargin.isSignificant;
    return { kind: isBetter ? "better" : isLevel ? "level" : "too-close", leader, runnerUp };
  }
}

/** One for each martingale. Large bets detect a wide gap quickly, and small ones a narrow gap. */
const BET_SIZES = [0.9, 0.6, 0.4, 0.2, 0.1, 0.05, 0.025, 0.0125];

/**
 * An anytime-valid test that a mean is positive (a mixture of betting martingales). If it is not,
 * the chance that their total ever reaches 1/risk is at most the risk, by Ville's inequality.
 */
class SequentialTest {
  /** Whether the mean has been shown to be positive. Once true, it stays true. */
  isSignificant = false;
  readonly #wealth = new Float64Array(BET_SIZES.length).fill(1 / BET_SIZES.length);

  constructor(private readonly risk: number) {}

  /** Takes an observation of at least −1. */
  add(observation: number): void {
    if (this.isSignificant) return;
    let total = 0;
    for (let index = 0; index < BET_SIZES.length; index++) {
      total += this.#wealth[index] *= 1 + BET_SIZES[index] * observation;
    }
    this.isSignificant = total * this.risk >= 1;
  }
}
