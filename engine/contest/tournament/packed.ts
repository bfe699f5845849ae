// A large hill's matches as two strings. Storing, copying and checking those takes milliseconds,
// where 32,640 objects take seconds.
import * as v from "valibot";
import { forEachInSlices, type Job } from "../../job.ts";
import { LIMITS } from "../../limits.ts";
import { countRounds, type Hill, matchesInASlice, type PlayedMatch } from "./tournament.ts";
import type { TournamentPlan } from "./plan.ts";

export interface PackedMatches {
  /** How many there are in all. */
  rounds: number;
  /** Every distinct result of a round, as in `0,1,0;-1,0.5,0.5`. */
  results: string;
  /** Numbers. For each match: its group, how many rounds it has, and each round's result's index. */
  matches: string;
}

export const packedMatchesSchema: v.GenericSchema<unknown, PackedMatches> = v.object({
  rounds: v.number(),
  results: v.string(),
  matches: v.string(),
});

// Storage costs by the character, so nearly every number is one. A small one is an ASCII character
// that JSON does not escape. The others are digits in base 8,192, lowest first, taken from Unicode's
// ideographs, which no normalisation changes. The last digit comes from a range of its own.
const SMALL = { first: "]".charCodeAt(0), count: 32 };
const BASE = 8192;
const LAST_DIGIT = 0x4E00;
const OTHER_DIGIT = LAST_DIGIT + BASE;

export function* packMatches({ plan, matches }: Hill): Job<PackedMatches> {
  const indices = new Map<string, number>();
  const texts: string[] = [];
  yield* forEachInSlices(matches, matchesInASlice(plan.rounds), ({ group, results, rounds }) => {
    const written = results.map((result) => {
      const key = result.join();
      if (!indices.has(key)) indices.set(key, indices.size);
      return printNumber(indices.get(key)!);
    });
    const head = [...group, rounds.length].map(printNumber);
    texts.push(head.concat(rounds.map((index) => written[index])).join(""));
  });
  const results = [...indices.keys()].join(";");
  return { rounds: countRounds(matches), results, matches: texts.join("") };
}

function printNumber(number: number): string {
  if (number < SMALL.count) return String.fromCharCode(SMALL.first + number);
  const rest = Math.floor(number / BASE);
  if (rest === 0) return String.fromCharCode(LAST_DIGIT + number);
  return String.fromCharCode(OTHER_DIGIT + number % BASE) + printNumber(rest);
}

/** If the text is damaged, the matches from there on are left out, and so are played again. */
export function* unpackMatches(
  packed: PackedMatches,
  { groupSize, rounds: roundsEach }: TournamentPlan,
): Job<PlayedMatch[]> {
  const perSlice = matchesInASlice(roundsEach);
  const results: (number[] | undefined)[] = [];
  yield* forEachInSlices(packed.results.split(";"), matchesInASlice(1), (text) => {
    const result = text.split(",").map(Number);
    const fits = result.length === groupSize + 1 &&
      result.every((value, at) => value >= (at === 0 ? -1 : 0) && value <= LIMITS.ticks);
    results.push(fits ? result : undefined);
  });

  const text = packed.matches;
  let at = 0;
  /** NaN past the end, or at anything but a digit. */
  function nextNumber(): number {
    for (let number = 0, weight = 1;; weight *= BASE) {
      const code = text.charCodeAt(at++);
      if (code >= SMALL.first && code < SMALL.first + SMALL.count) {
        return number + (code - SMALL.first) * weight;
      }
      if (!(code >= LAST_DIGIT && code < OTHER_DIGIT + BASE)) return NaN;
      number += (code - LAST_DIGIT) % BASE * weight;
      if (code < OTHER_DIGIT) return number;
    }
  }

  const matches: PlayedMatch[] = [];
  /** For each result, the last match that had it, and its index there. */
  const lastMatch = new Int32Array(results.length).fill(-1);
  const indexThere = new Int32Array(results.length);
  while (at < text.length) {
    if (matches.length % perSlice === perSlice - 1) yield at / text.length;
    const match: PlayedMatch = { group: [], results: [], rounds: [] };
    while (match.group.length < groupSize) match.group.push(nextNumber());
    const count = nextNumber();
    if (Number.isNaN(count) || match.group.some(Number.isNaN)) break;
    while (match.rounds.length < count) {
      const index = nextNumber();
      const result = results[index];
      if (!result) return matches;
      if (lastMatch[index] !== matches.length) {
        lastMatch[index] = matches.length;
        indexThere[index] = match.results.push(result) - 1;
      }
      match.rounds.push(indexThere[index]);
    }
    matches.push(match);
  }
  return matches;
}
