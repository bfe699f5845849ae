import { unwrap } from "../../diagnostic.ts";
import { behaviourOf } from "../entrant.ts";
import type { Syntax } from "../game.ts";
import { centred, Sample, TeamRecord, type TeamResult } from "../match/statistics.ts";
import { type RoundResult, type Series, type SeriesList, sharesOf } from "../rounds/batch.ts";
import { isSameConditions } from "../rounds/conditions.ts";
import { playSeries, type ProgressOptions, type RunOptions } from "../rounds/scheduler.ts";
import {
  type Cycle,
  findCycles,
  type Matrix,
  type PairResult,
  ratingsFrom,
} from "./head_to_head.ts";
import {
  type Admission,
  admit,
  checkPlan,
  drawGroups,
  type Entrant,
  type Exclusion,
  type TournamentPlan,
} from "./plan.ts";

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

/** One match of a tournament as it is kept. A cancelled one has fewer rounds than were planned. */
export interface PlayedMatch {
  /** Indices among the admitted entrants, in the order of their seats. */
  group: number[];
  /** The distinct results of its rounds: the winner's seat or −1, and then each seat's score. */
  results: number[][];
  /** For each round, an index into `results`. */
  rounds: number[];
}

/** A tournament that is kept, so that a newcomer plays only its own matches. */
export interface Hill {
  plan: TournamentPlan;
  matches: PlayedMatch[];
}

export function roundsOf({ results, rounds }: PlayedMatch): RoundResult[] {
  const distinct = results.map(([seat, ...scores]) => ({ winner: seat < 0 ? null : seat, scores }));
  return rounds.map((index) => distinct[index]);
}

/** Where each distinct result stands in a match that is being filled. */
const resultIndices = new WeakMap<PlayedMatch, Map<string, number>>();

export function addRound(match: PlayedMatch, { winner, scores }: RoundResult): void {
  if (!resultIndices.has(match)) resultIndices.set(match, new Map());
  const indices = resultIndices.get(match)!;
  const result = [winner ?? -1, ...scores];
  const key = result.join();
  if (!indices.has(key)) indices.set(key, match.results.push(result) - 1);
  match.rounds.push(indices.get(key)!);
}

/** Plays a round robin. Every match has the tournament's seed, so each can be replayed alone. */
export async function playRoundRobin(
  plan: TournamentPlan,
  syntax: Syntax<unknown>,
  options: ProgressOptions<TournamentReport>,
): Promise<TournamentReport> {
  return (await playHill(plan, null, syntax, options)).report;
}

export interface HillOptions extends RunOptions {
  /** Both are functions, so that the caller pays only for what it shows or saves. */
  onProgress?(report: () => TournamentReport, matches: () => PlayedMatch[]): void;
}

/** The same, taking from `before` every round that the same programs played in the same seats. */
export async function playHill(
  plan: TournamentPlan,
  before: Hill | null,
  syntax: Syntax<unknown>,
  options: HillOptions,
): Promise<Hill & { report: TournamentReport }> {
  const admission = unwrap(checkPlan(plan, syntax));
  const matches = keptMatches(plan, admission.admitted, before, syntax);
  const tally = tallyOf(admission, matches);
  const hadRounds = tally.rounds > 0;
  const unfinished = matches.filter(({ rounds }) => rounds.length < plan.rounds);
  const firstRounds = unfinished.map(({ rounds }) => rounds.length);
  const series: SeriesList = {
    length: unfinished.length,
    at(match): Series {
      const programs = unfinished[match].group.map((entrant) => admission.admitted[entrant].text);
      const firstRound = firstRounds[match];
      const rounds = plan.rounds - firstRound;
      return { scenario: { ...plan.conditions, programs }, firstRound, rounds };
    },
  };
  const planned = matches.length * plan.rounds;
  const played = (): PlayedMatch[] => structuredClone(matches.filter(hasRounds));

  await playSeries(series, options, {
    onRound(outcome, match): void {
      addRound(unfinished[match], outcome);
      tally.add(outcome, unfinished[match].group);
    },
    onBatch(): void {
      // Before the first round there are no standings to report.
      if (tally.rounds > 0) {
        options.onProgress?.(() => ({ ...tally.report(planned), complete: false }), played);
      }
    },
  });
  // Summed again in the order of a fresh tournament, so that even the last digits are the same.
  const report = (hadRounds ? tallyOf(admission, matches) : tally).report(planned);
  return { plan, matches: matches.filter(hasRounds), report };
}

function hasRounds({ rounds }: PlayedMatch): boolean {
  return rounds.length > 0;
}

/** A plan with every round of `before` that still holds for it. Nothing is played. */
export function carryOver(plan: TournamentPlan, before: Hill, syntax: Syntax<unknown>): Hill {
  const matches = keptMatches(plan, admit(plan, syntax).admitted, before, syntax);
  return { plan, matches: matches.filter(hasRounds) };
}

export function countRounds(matches: readonly PlayedMatch[]): number {
  return matches.reduce((count, { rounds }) => count + rounds.length, 0);
}

/** The table of a hill's stored matches. Nothing is played. */
export function reportOf(hill: Hill, syntax: Syntax<unknown>): TournamentReport {
  const admission = admit(hill.plan, syntax);
  const matches = keptMatches(hill.plan, admission.admitted, hill, syntax);
  return tallyOf(admission, matches).report(matches.length * hill.plan.rounds);
}

/** Every match of a plan in the order of play, each with the rounds that `before` has of it. */
function keptMatches(
  { conditions, groupSize, rounds }: TournamentPlan,
  admitted: readonly Entrant[],
  before: Hill | null,
  syntax: Syntax<unknown>,
): PlayedMatch[] {
  const known = new Map<string, PlayedMatch>();
  // By behaviour, so that a new comment or another language's copy of a bot plays nothing.
  const behaviours = admitted.map(({ text }) => behaviourOf(text, syntax));
  const numbers = new Map(behaviours.map((behaviour, index) => [behaviour, index]));
  if (before && isSameConditions(before.plan.conditions, conditions)) {
    const earlier = admit(before.plan, syntax).admitted
      .map(({ text }) => numbers.get(behaviourOf(text, syntax)));
    for (const match of before.matches) {
      const key = match.group.map((entrant) => earlier[entrant]).join();
      // Identical programs play the same match, and a stop may have cut one copy of it short.
      if (match.rounds.length > (known.get(key)?.rounds.length ?? 0)) known.set(key, match);
    }
  }
  const present = behaviours.map((behaviour) => numbers.get(behaviour));
  return drawGroups(admitted.length, groupSize, conditions.seed).map((group) => {
    const played = known.get(group.map((entrant) => present[entrant]).join());
    const match = { group, results: [], rounds: [] };
    for (const round of played ? roundsOf(played).slice(0, rounds) : []) addRound(match, round);
    return match;
  });
}

function tallyOf(admission: Admission, matches: readonly PlayedMatch[]): TournamentTally {
  const tally = new TournamentTally(admission);
  for (const match of matches) {
    for (const round of roundsOf(match)) tally.add(round, match.group);
  }
  return tally;
}

class TournamentTally {
  rounds = 0;
  readonly #played = new Set<number>();
  readonly #records: TeamRecord[];
  readonly #points: number[][];
  readonly #leads: Sample[][];
  readonly #entrants: readonly Entrant[];
  readonly #excluded: Exclusion[];

  constructor({ admitted: entrants, excluded }: Admission) {
    this.#entrants = entrants;
    this.#excluded = excluded;
    this.#records = entrants.map(() => new TeamRecord());
    this.#points = entrants.map(() => entrants.map(() => 0));
    this.#leads = entrants.map(() => entrants.map(() => new Sample()));
  }

  add(outcome: RoundResult, group: readonly number[]): void {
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

  report(plannedRounds: number): TournamentReport {
    const standings = this.#standings();
    const matrix = standings.map((a) =>
      standings.map((b) => this.#pairResult(a.entrant, b.entrant))
    );
    const unplayed = this.#entrants.filter((_, bot) => !this.#played.has(bot)).map(({ name }) =>
      name
    );
    return {
      rounds: this.rounds,
      plannedRounds,
      complete: this.rounds === plannedRounds,
      standings,
      matrix,
      cycles: findCycles(matrix),
      ...(unplayed.length > 0 && { unplayed }),
      excluded: this.#excluded,
    };
  }

  #standings(): StandingsRow[] {
    const played = [...this.#entrants.keys()].filter((bot) => this.#played.has(bot));
    const ratings = ratingsFrom(
      played.map((bot) => played.map((rival) => this.#points[bot][rival])),
    );
    const rows = played.map((entrant, index) => ({
      name: this.#entrants[entrant].name,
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
