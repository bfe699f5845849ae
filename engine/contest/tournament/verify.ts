// Checks a hill's stored matches by playing them again.
import { finish, forEachInSlices } from "../../job.ts";
import type { Syntax } from "../game.ts";
import type { Series, SeriesList } from "../rounds/batch.ts";
import { playSeries, type ProgressOptions } from "../rounds/scheduler.ts";
import { admit } from "./plan.ts";
import {
  addRound,
  countRounds,
  type Hill,
  type HillOptions,
  matchesInASlice,
  type PlayedMatch,
} from "./tournament.ts";

/** A stored match that came out otherwise when it was played again. */
export interface Difference {
  /** In the order of their seats. */
  names: string[];
  /** How many of its rounds differ. */
  rounds: number;
  /** The first of those, from 0. */
  firstRound: number;
}

export interface Verification {
  /** The same matches with their true results. */
  hill: Hill;
  differences: Difference[];
}

/** Replays every stored round and no others. Progress is the part done. Null if it was stopped. */
export async function verifyHill(
  { plan, matches }: Hill,
  syntax: Syntax<unknown>,
  options: ProgressOptions<number> & Pick<HillOptions, "runJob">,
): Promise<Verification | null> {
  const { admitted } = admit(plan, syntax);
  const stored = matches.filter(({ rounds }) => rounds.length > 0);
  const replayed = stored.map(({ group }): PlayedMatch => ({ group, results: [], rounds: [] }));
  const series: SeriesList = {
    length: stored.length,
    at(match): Series {
      const { group, rounds } = stored[match];
      const programs = group.map((entrant) => admitted[entrant].text);
      return { scenario: { ...plan.conditions, programs }, firstRound: 0, rounds: rounds.length };
    },
  };
  const planned = countRounds(stored);
  let done = 0;
  await playSeries(series, options, {
    onRound(outcome, match): void {
      addRound(replayed[match], outcome);
      done++;
    },
    onBatch: () => options.onProgress?.(() => done / planned),
  });
  if (done < planned) return null;

  const differences: Difference[] = [];
  const { runJob = finish } = options;
  await runJob(forEachInSlices(stored, matchesInASlice(plan.rounds), (match, index) => {
    const wrong = differingRounds(match, replayed[index]);
    const names = match.group.map((entrant) => admitted[entrant].name);
    if (wrong.length > 0) differences.push({ names, rounds: wrong.length, firstRound: wrong[0] });
  }));
  return { hill: { plan, matches: replayed }, differences };
}

function differingRounds(a: PlayedMatch, b: PlayedMatch): number[] {
  const resultOf = ({ results, rounds }: PlayedMatch, round: number): string =>
    results[rounds[round]].join();
  return [...a.rounds.keys()].filter((round) => resultOf(a, round) !== resultOf(b, round));
}
