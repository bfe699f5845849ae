import * as v from "valibot";
import { unwrap } from "../../diagnostic.ts";
import { LIMITS } from "../../limits.ts";
import type { BattleLink } from "../../links/payload.ts";
import { roundSeed } from "../../random.ts";
import { readShape, wholeNumber } from "../../schema.ts";
import { type MatchScenario, type RoundOutcome, sharesOf } from "../rounds/batch.ts";
import { playSeries, type ProgressOptions } from "../rounds/scheduler.ts";
import { MAX_TEAMS } from "../scenario.ts";
import { type Margins, MarginTally, MEASURED_ROUNDS } from "./margins.ts";
import { isLoss, isWorse, type Round, TeamRecord, type TeamResult } from "./statistics.ts";
import { type Verdict, VerdictTracker } from "./verdict.ts";

export const DEFAULT_ROUNDS = 15;

/** Later rounds are not listed, so that memory stays flat. `roundScenario` replays any of them. */
const LISTED_ROUNDS = 48;

export const roundsSchema: v.GenericSchema<number> = wholeNumber(1, LIMITS.rounds);

export interface MatchPlan {
  /** Two to four programs. Its seed is the match's. */
  scenario: MatchScenario;
  /** How many to play, or with `untilSure` how many at most. */
  rounds: number;
  untilSure?: boolean;
}

export interface MatchReport {
  /** Rounds played. */
  rounds: number;
  /** False while it is under way, and if it was cancelled. */
  complete: boolean;
  teams: (TeamResult & { worstLoss: Round | null })[];
  verdict: Verdict;
  firstRounds: Round[];
  /** Missing if no round was played, and in what earlier releases stored. */
  margins?: Margins;
}

const planSchema = v.object({
  rounds: roundsSchema,
  scenario: v.object({
    programs: v.pipe(v.array(v.string()), v.minLength(2, `2…${MAX_TEAMS}`)),
  }),
});

/** Plays a match. A bad plan or program throws; a cancelled match reports what was played. */
export async function playMatch(
  plan: MatchPlan,
  options: ProgressOptions<MatchReport>,
): Promise<MatchReport> {
  unwrap(readShape(planSchema, plan));
  const tally = new MatchTally(plan);
  const series = { ...plan, firstRound: 0, measuredUntil: MEASURED_ROUNDS };
  const complete = await playSeries([series], options, {
    onRound(outcome): boolean {
      tally.add(outcome);
      return plan.untilSure === true && tally.isSure;
    },
    onBatch: () => options.onProgress?.(() => tally.report(false)),
  });
  return tally.report(complete);
}

/** The battle that is a match's round, counted from 0. */
export function roundScenario<S extends { seed: number }>(scenario: S, round: number): S {
  return { ...scenario, seed: roundSeed(scenario.seed, round) };
}

/** The link that opens a battle at its start. */
export function battleLink(scenario: MatchScenario, names: string[]): BattleLink {
  return { kind: "battle", scenario, names, moment: { tick: 0, step: 0 }, selected: null };
}

class MatchTally {
  readonly #records: TeamRecord[];
  readonly #worstLosses: (Round | null)[];
  readonly #firstRounds: Round[] = [];
  readonly #verdicts: VerdictTracker;
  readonly #margins: MarginTally;
  #rounds = 0;

  constructor(private readonly plan: MatchPlan) {
    const { programs } = plan.scenario;
    this.#records = programs.map(() => new TeamRecord());
    this.#worstLosses = programs.map(() => null);
    this.#verdicts = new VerdictTracker(programs.length);
    this.#margins = new MarginTally(programs.length);
  }

  get isSure(): boolean {
    return this.#verdicts.runningVerdict().kind !== "too-close";
  }

  add(outcome: RoundOutcome): void {
    const seed = roundSeed(this.plan.scenario.seed, this.#rounds);
    const { tick, winner, sizes, scores } = outcome;
    const round = { round: this.#rounds++, seed, tick, winner, sizes, scores };
    this.#margins.add(outcome);
    if (this.#firstRounds.length < LISTED_ROUNDS) this.#firstRounds.push(round);
    this.#verdicts.add(sharesOf(outcome.scores));
    this.#records.forEach((record, team) => {
      record.add(outcome, team);
      const worst = this.#worstLosses[team];
      if (isLoss(round, team) && (!worst || isWorse(round, worst, team))) {
        this.#worstLosses[team] = round;
      }
    });
  }

  report(complete: boolean): MatchReport {
    // Whoever cancels a match has looked at it first, so only the running test holds there.
    const wasFixed = complete && !this.plan.untilSure;
    const margins = this.#margins.margins();
    return {
      rounds: this.#rounds,
      complete,
      teams: this.#records.map((record, team) => ({
        ...record.result(),
        worstLoss: this.#worstLosses[team],
      })),
      verdict: wasFixed ? this.#verdicts.finalVerdict() : this.#verdicts.runningVerdict(),
      firstRounds: [...this.#firstRounds],
      ...(margins && { margins }),
    };
  }
}
