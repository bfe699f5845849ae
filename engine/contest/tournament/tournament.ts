import { unwrap } from "../../diagnostic.ts";
import type { NamedText } from "../../program.ts";
import type { Syntax } from "../game.ts";
import { centred, Sample, TeamRecord, type TeamResult } from "../match/statistics.ts";
import { type RoundOutcome, type Series, type SeriesList, sharesOf } from "../rounds/batch.ts";
import { playSeries, type ProgressOptions } from "../rounds/scheduler.ts";
import {
  type Cycle,
  findCycles,
  type Matrix,
  type PairResult,
  ratingsFrom,
} from "./head_to_head.ts";
import { checkPlan, drawGroups, type Exclusion, type TournamentPlan } from "./plan.ts";

export interface StandingsRow extends TeamResult {
  /** From 1. Bots with one rating and one share have one rank. */
  rank: number;
  name: string;
  /** Its index among the admitted entrants, in the order in which they were entered. */
  entrant: number;
  rating: number;
}

export interface TournamentReport {
  /** Rounds played, of those planned. */
  rounds: number;
  plannedRounds: number;
  complete: boolean;
  /** Best first. The matrix and the cycles number the bots in this order. */
  standings: StandingsRow[];
  matrix: Matrix;
  cycles: Cycle[];
  excluded: Exclusion[];
  /** The names of those that have played no round, if any. They are not in the standings. */
  unplayed?: string[];
}

/** Plays a round robin. Every match has the tournament's seed, so each can be replayed alone. */
export async function playRoundRobin(
  plan: TournamentPlan,
  syntax: Syntax<unknown>,
  options: ProgressOptions<TournamentReport>,
): Promise<TournamentReport> {
  const { admitted, excluded } = unwrap(checkPlan(plan, syntax));
  const groups = drawGroups(admitted.length, plan.groupSize, plan.conditions.seed);
  const tally = new TournamentTally(admitted);
  const report = (complete: boolean): TournamentReport => ({
    rounds: tally.rounds,
    plannedRounds: groups.length * plan.rounds,
    complete,
    ...tally.results(),
    excluded,
  });

  const matches: SeriesList = {
    length: groups.length,
    at(match): Series {
      const programs = groups[match].map((entrant) => admitted[entrant].text);
      return { scenario: { ...plan.conditions, programs }, firstRound: 0, rounds: plan.rounds };
    },
  };

  return report(
    await playSeries(matches, options, {
      onRound: (outcome, match) => tally.add(outcome, groups[match]),
      onBatch(): void {
        // Before the first round there are no standings to report.
        if (tally.rounds > 0) options.onProgress?.(() => report(false));
      },
    }),
  );
}

class TournamentTally {
  rounds = 0;
  readonly #played = new Set<number>();
  readonly #records: TeamRecord[];
  readonly #points: number[][];
  readonly #leads: Sample[][];

  constructor(private readonly entrants: readonly NamedText[]) {
    this.#records = entrants.map(() => new TeamRecord());
    this.#points = entrants.map(() => entrants.map(() => 0));
    this.#leads = entrants.map(() => entrants.map(() => new Sample()));
  }

  add(outcome: RoundOutcome, group: readonly number[]): void {
    this.rounds++;
    const shares = sharesOf(outcome.scores);
    group.forEach((bot, team) => {
      this.#played.add(bot);
      this.#records[bot].add(outcome, team);
      group.forEach((rival, rivalTeam) => {
        if (rival === bot) return;
        this.#points[bot][rival] += shares[team];
        this.#leads[bot][rival].add(centred(shares[team] - shares[rivalTeam]));
      });
    });
  }

  results(): Pick<TournamentReport, "standings" | "matrix" | "cycles" | "unplayed"> {
    const standings = this.#standings();
    const matrix = standings.map((a) =>
      standings.map((b) => this.#pairResult(a.entrant, b.entrant))
    );
    const unplayed = this.entrants.filter((_, bot) => !this.#played.has(bot)).map(({ name }) =>
      name
    );
    return {
      standings,
      matrix,
      cycles: findCycles(matrix),
      ...(unplayed.length > 0 && { unplayed }),
    };
  }

  #standings(): StandingsRow[] {
    const played = [...this.entrants.keys()].filter((bot) => this.#played.has(bot));
    const ratings = ratingsFrom(
      played.map((bot) => played.map((rival) => this.#points[bot][rival])),
    );
    const rows = played.map((entrant, index) => ({
      name: this.entrants[entrant].name,
      entrant,
      rating: ratings[index],
      ...this.#records[entrant].result(),
    }));
    // Equal shares that were summed in another order differ in their last digits.
    const compare = (a: typeof rows[number], b: typeof rows[number]): number =>
      b.rating - a.rating || Math.round(1e9 * (b.share.value - a.share.value));
    rows.sort(compare);
    return rows.map((row) => ({
      rank: 1 + rows.findIndex((other) => compare(other, row) === 0),
      ...row,
    }));
  }

  #pairResult(bot: number, rival: number): PairResult | null {
    const together = this.#points[bot][rival] + this.#points[rival][bot];
    if (together === 0) return null;
    const sure = this.#leads[bot][rival].estimate().low > centred(0);
    return { share: this.#points[bot][rival] / together, sure };
  }
}
