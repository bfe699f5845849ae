// Compares two versions of a bot that played the same seeds. docs/contests.md explains the method.
import { meanOf } from "../../../engine/contest/match/margins.ts";
import { centred, Sample } from "../../../engine/contest/match/statistics.ts";
import { type RoundOutcome, sum } from "../../../engine/contest/rounds/batch.ts";

/** How the player's bot did. Each list has an entry for every round. */
export interface Scores {
  /** 1 or 0. */
  wins: number[];
  /** The tick at which it was wiped out, if it was. */
  lasted: (number | null)[];
  /** The tick at which the last of its opponents was wiped out, if it outlived them all. */
  winTime: (number | null)[];
  /** Its size at the end. */
  size: number[];
}

export type Measure = keyof Scores;
export type Margin = Exclude<Measure, "wins">;
export type Change = "better" | "worse" | "unclear";

export interface Comparison {
  change: Change;
  /** What decided it. */
  by: Measure;
}

/** Takes rounds that have their course. */
export function scoresOf(rounds: readonly RoundOutcome[]): Scores {
  const outAt = rounds.map(({ course }) => course!.outAt);
  return {
    wins: rounds.map(({ winner }) => Number(winner === 0)),
    lasted: outAt.map(([own]) => own),
    winTime: outAt.map(([own, ...others]) =>
      own !== null || others.includes(null) ? null : Math.max(...others as number[])
    ),
    size: rounds.map(({ sizes }) => sizes[0]),
  };
}

/** A measure as it is shown: wins in all, ticks to the nearest one, or size to a tenth. */
export function figureOf(scores: Scores, measure: Measure): number {
  if (measure === "wins") return sum(scores.wins);
  const mean = meanOf(scores[measure]) ?? 0;
  return measure === "size" ? Math.round(10 * mean) / 10 : Math.round(mean);
}

/** The one margin that suits all these versions. Trying several would find changes by luck. */
export function marginFor(...versions: Scores[]): Margin {
  const isUsual = (ticks: readonly (number | null)[]): boolean =>
    2 * ticks.filter((tick) => tick !== null).length > ticks.length;
  const timed = (["lasted", "winTime"] as const)
    .find((margin) => versions.every((scores) => isUsual(scores[margin])));
  return timed ?? "size";
}

/** With fewer rounds turned than this, the wins could not show a change whichever way they went. */
const FEWEST_TURNED = 6;

export function compare(now: Scores, before: Scores): Comparison {
  [now, before] = onSameRounds(now, before);
  const turned = now.wins.filter((won, round) => won !== before.wins[round]).length;
  const margin = marginFor(now, before);
  // A margin may not overrule the wins, however few they are.
  const isAgainstWins = leadIn("wins", now, before) * leadIn(margin, now, before) < 0;
  const by = turned >= FEWEST_TURNED || isAgainstWins ? "wins" : margin;
  return { by, change: signTest(by, now, before) };
}

/** Whether `a` did better than `b` at all, surely or not: in wins, or else in the margin. */
export function isAhead(a: Scores, b: Scores): boolean {
  [a, b] = onSameRounds(a, b);
  return (leadIn("wins", a, b) || leadIn(marginFor(a, b), a, b)) > 0;
}

/** The first round that only `winner` won, or undefined. */
export function roundWonOnlyBy(winner: Scores, other: Scores): number | undefined {
  const round = winner.wins.findIndex((won, round) => won === 1 && other.wins[round] === 0);
  return round < 0 ? undefined : round;
}

/** A paired test at 95%. The figures that are shown must differ in the same direction. */
function signTest(measure: Measure, now: Scores, before: Scores): Change {
  const signs = new Sample();
  now[measure].forEach((value, round) =>
    signs.add(centred(direction(measure, value, before[measure][round])))
  );
  const { low, high } = signs.estimate();
  const lead = leadIn(measure, now, before);
  if (low > centred(0) && lead > 0) return "better";
  return high < centred(0) && lead < 0 ? "worse" : "unclear";
}

function leadIn(measure: Measure, a: Scores, b: Scores): number {
  return direction(measure, figureOf(a, measure), figureOf(b, measure));
}

/** 1 if `a` is the better value, −1 if `b` is, or 0. A tick that never came is the latest. */
function direction(measure: Measure, a: number | null, b: number | null): number {
  if (a === b) return 0;
  const isMore = (a ?? Infinity) > (b ?? Infinity);
  return isMore === (measure === "winTime") ? -1 : 1;
}

/** A slow battle gets fewer rounds, so one version may have played more than the other. */
function onSameRounds(...versions: Scores[]): Scores[] {
  const rounds = Math.min(...versions.map(({ wins }) => wins.length));
  return versions.map(({ wins, lasted, winTime, size }) => ({
    wins: wins.slice(0, rounds),
    lasted: lasted.slice(0, rounds),
    winTime: winTime.slice(0, rounds),
    size: size.slice(0, rounds),
  }));
}
