import { unwrap } from "../../diagnostic.ts";
import { finish, forEachInSlices, type Job } from "../../job.ts";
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
  MAX_ENTRANTS,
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
  const distinct = results.map(toRoundResult);
  return rounds.map((index) => distinct[index]);
}

function toRoundResult(result: readonly number[]): RoundResult {
  return { winner: result[0] < 0 ? null : result[0], scores: result.slice(1) };
}

/** With more distinct results than this, a match that is being filled gets an index of them. */
const SEARCHED_RESULTS = 32;
const resultIndices = new WeakMap<PlayedMatch, Map<string, number>>();

export function addRound(match: PlayedMatch, { winner, scores }: RoundResult): void {
  const result = [winner ?? -1].concat(scores);
  const index = indexOfResult(match, result);
  if (index < 0) resultIndices.get(match)?.set(result.join(), match.results.length);
  match.rounds.push(index < 0 ? match.results.push(result) - 1 : index);
}

function indexOfResult(match: PlayedMatch, result: readonly number[]): number {
  const { results } = match;
  if (results.length <= SEARCHED_RESULTS) {
    return results.findIndex((other) => other.every((value, at) => value === result[at]));
  }
  if (!resultIndices.has(match)) {
    resultIndices.set(match, new Map(results.map((other, index) => [other.join(), index])));
  }
  return resultIndices.get(match)!.get(result.join()) ?? -1;
}

const ROUNDS_IN_A_SLICE = 10_000;
/** Going through a match costs as much as this many of its rounds. */
const MATCH_OVERHEAD = 10;

/** How many matches of this many rounds a job goes through between two yields. */
export function matchesInASlice(rounds: number): number {
  return Math.ceil(ROUNDS_IN_A_SLICE / (rounds + MATCH_OVERHEAD));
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
  /** Runs the work before and after the rounds. A page passes one that pauses between slices. */
  runJob?<T>(job: Job<T>): Promise<T>;
}

/** The same, taking from `before` every round that the same programs played in the same seats. */
export async function playHill(
  plan: TournamentPlan,
  before: Hill | null,
  syntax: Syntax<unknown>,
  options: HillOptions,
): Promise<Hill & { report: TournamentReport }> {
  const admission = unwrap(checkPlan(plan, syntax));
  const { runJob = finish } = options;
  const matches = await runJob(keptMatches(plan, admission.admitted, before, syntax));
  const tally = await runJob(tallyOf(admission, matches, plan.rounds));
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
  const played = (): PlayedMatch[] =>
    matches.filter(hasRounds).map((match) =>
      match.rounds.length < plan.rounds ? structuredClone(match) : match
    );

  await playSeries(series, options, {
    onRound(outcome, match): void {
      addRound(unfinished[match], outcome);
      tally.add(outcome, sharesOf(outcome.scores), unfinished[match].group);
    },
    onBatch(): void {
      // Before the first round there are no standings to report.
      if (tally.rounds > 0) {
        options.onProgress?.(() => ({ ...finish(tally.report(planned)), complete: false }), played);
      }
    },
  });
  // Summed again in the order of a fresh tournament, so that even the last digits are the same.
  const whole = hadRounds ? await runJob(tallyOf(admission, matches, plan.rounds)) : tally;
  const report = await runJob(whole.report(planned));
  return { plan, matches: matches.filter(hasRounds), report };
}

function hasRounds({ rounds }: PlayedMatch): boolean {
  return rounds.length > 0;
}

/** A plan with every round of `before` that still holds for it. Nothing is played. */
export function* carryOver(plan: TournamentPlan, before: Hill, syntax: Syntax<unknown>): Job<Hill> {
  const matches = yield* keptMatches(plan, admit(plan, syntax).admitted, before, syntax);
  return { plan, matches: matches.filter(hasRounds) };
}

export function countRounds(matches: readonly PlayedMatch[]): number {
  return matches.reduce((count, { rounds }) => count + rounds.length, 0);
}

/** The table of a hill's stored matches. Nothing is played. */
export function reportOf(hill: Hill, syntax: Syntax<unknown>): TournamentReport {
  return finish(buildReport(hill, syntax));
}

/** The same as a job, for a page: 256 bots have 32,640 matches. */
export function* buildReport(hill: Hill, syntax: Syntax<unknown>): Job<TournamentReport> {
  const { plan } = hill;
  const admission = admit(plan, syntax);
  const matches = yield* keptMatches(plan, admission.admitted, hill, syntax);
  const tally = yield* tallyOf(admission, matches, plan.rounds);
  return yield* tally.report(matches.length * plan.rounds);
}

/**
 * Every match of a plan in the order of play, each with the rounds that `before` has of it. One that
 * is finished shares its lists with `before`, and the others are new, to be filled.
 */
function* keptMatches(
  { conditions, groupSize, rounds }: TournamentPlan,
  admitted: readonly Entrant[],
  before: Hill | null,
  syntax: Syntax<unknown>,
): Job<PlayedMatch[]> {
  const known = new Map<number, PlayedMatch>();
  const perSlice = matchesInASlice(rounds);
  // By behaviour, so that a new comment or another language's copy of a bot plays nothing.
  const behaviours = admitted.map(({ text }) => behaviourOf(text, syntax));
  const numbers = new Map(behaviours.map((behaviour, index) => [behaviour, index]));
  if (before && isSameConditions(before.plan.conditions, conditions)) {
    const earlier = admit(before.plan, syntax).admitted
      .map(({ text }) => numbers.get(behaviourOf(text, syntax)));
    yield* forEachInSlices(before.matches, perSlice, (match) => {
      const key = groupKey(match.group, earlier);
      // Identical programs play the same match, and a stop may have cut one copy of it short.
      if (match.rounds.length > (known.get(key)?.rounds.length ?? 0)) known.set(key, match);
    });
  }
  const present = behaviours.map((behaviour) => numbers.get(behaviour));
  const groups = drawGroups(admitted.length, groupSize, conditions.seed);
  const matches: PlayedMatch[] = [];
  yield* forEachInSlices(groups, perSlice, (group) => {
    const played = known.get(groupKey(group, present));
    if (played?.rounds.length === rounds) {
      return void matches.push({ group, results: played.results, rounds: played.rounds });
    }
    const match = { group, results: [], rounds: [] };
    for (const round of played ? roundsOf(played).slice(0, rounds) : []) addRound(match, round);
    matches.push(match);
  });
  return matches;
}

/** One number for the programs in a group's seats. One that is no longer entered is the digit 1. */
function groupKey(group: readonly number[], programs: readonly (number | undefined)[]): number {
  return group.reduce(
    (key, entrant) => key * (MAX_ENTRANTS + 2) + (programs[entrant] ?? -1) + 2,
    0,
  );
}

function* tallyOf(
  admission: Admission,
  matches: readonly PlayedMatch[],
  roundsEach: number,
): Job<TournamentTally> {
  const tally = new TournamentTally(admission);
  yield* forEachInSlices(matches, matchesInASlice(roundsEach), ({ group, results, rounds }) => {
    const outcomes = results.map(toRoundResult);
    const shares = outcomes.map(({ scores }) => sharesOf(scores));
    for (const index of rounds) tally.add(outcomes[index], shares[index], group);
  });
  return tally;
}

/** Of the matrix, between two yields. */
const ROWS_IN_A_SLICE = 32;

class TournamentTally {
  rounds = 0;
  readonly #hasPlayed: boolean[];
  readonly #records: TeamRecord[];
  readonly #points: number[][];
  /** For the pairs that have met. */
  readonly #leads: Sample[][];
  readonly #entrants: readonly Entrant[];
  readonly #excluded: Exclusion[];

  constructor({ admitted: entrants, excluded }: Admission) {
    this.#entrants = entrants;
    this.#excluded = excluded;
    this.#records = entrants.map(() => new TeamRecord());
    this.#points = entrants.map(() => entrants.map(() => 0));
    this.#leads = entrants.map(() => new Array(entrants.length));
    this.#hasPlayed = entrants.map(() => false);
  }

  add(outcome: RoundResult, shares: readonly number[], group: readonly number[]): void {
    this.rounds++;
    for (let team = 0; team < group.length; team++) {
      const bot = group[team];
      this.#hasPlayed[bot] = true;
      this.#records[bot].add(outcome, team, shares[team]);
      for (let rivalTeam = 0; rivalTeam < group.length; rivalTeam++) {
        if (rivalTeam === team) continue;
        const rival = group[rivalTeam];
        this.#points[bot][rival] += shares[team];
        (this.#leads[bot][rival] ??= new Sample()).add(centred(shares[team] - shares[rivalTeam]));
      }
    }
  }

  *report(plannedRounds: number): Job<TournamentReport> {
    const standings = yield* this.#standings();
    const matrix: Matrix = [];
    yield* forEachInSlices(standings, ROWS_IN_A_SLICE, (a) => {
      matrix.push(standings.map((b) => this.#pairResult(a.entrant, b.entrant)));
    });
    const unplayed = this.#entrants.filter((_, bot) => !this.#hasPlayed[bot])
      .map(({ name }) => name);
    return {
      rounds: this.rounds,
      plannedRounds,
      complete: this.rounds === plannedRounds,
      standings,
      matrix,
      cycles: yield* findCycles(matrix),
      ...(unplayed.length > 0 && { unplayed }),
      excluded: this.#excluded,
    };
  }

  *#standings(): Job<StandingsRow[]> {
    const played = [...this.#entrants.keys()].filter((bot) => this.#hasPlayed[bot]);
    const ratings = yield* ratingsFrom(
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
