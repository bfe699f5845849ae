// Measures the fitness of several bots on the same rounds.
import { Sample } from "../match/statistics.ts";
import { type Outcome, sharesOf } from "../rounds/batch.ts";
import type { Conditions } from "../rounds/conditions.ts";
import { playSeries, type Venue } from "../rounds/scheduler.ts";

/** The same rounds for every bot that is to be compared. */
export interface Bout {
  conditions: Conditions;
  /** They share the rounds evenly. */
  opponents: readonly string[];
  /** Numbered as in a match with the training's seed, so distinct numbers mean distinct seeds. */
  firstRound: number;
  rounds: number;
}

export interface Form {
  fitness: Sample;
  /** Its part of the points, by the game's own scoring. */
  share: Sample;
  /** The same against each opponent. */
  shares: Map<string, Sample>;
}

interface Stint {
  opponent: string;
  firstRound: number;
  rounds: number;
}

/** How much a quick win or a slow defeat counts, beside the part of the field that was held. */
const PACE_WEIGHT = 0.1;
const HALF_PACE_TICKS = 300;

/** Plays each bot through a bout. Undefined if it was cancelled. */
export async function spar(
  bots: readonly string[],
  bout: Bout,
  venue: Venue,
): Promise<Form[] | undefined> {
  const stints = stintsOf(bout);
  const series = bots.flatMap((bot) =>
    stints.map(({ opponent, ...range }) => ({
      scenario: { ...bout.conditions, programs: [bot, opponent] },
      ...range,
    }))
  );
  const forms = bots.map(() => ({
    fitness: new Sample(),
    share: new Sample(),
    shares: new Map(stints.map(({ opponent }) => [opponent, new Sample()])),
  }));
  const isComplete = await playSeries(series, venue, {
    onRound(outcome, index): void {
      const { fitness, share, shares } = forms[Math.floor(index / stints.length)];
      const [taken] = sharesOf(outcome.scores);
      fitness.add(fitnessOf(outcome));
      share.add(taken);
      shares.get(stints[index % stints.length].opponent)!.add(taken);
    },
  });
  return isComplete ? forms : undefined;
}

/** The rounds against each opponent. One that is listed twice gets twice as many, in one stretch. */
function stintsOf({ opponents, firstRound, rounds }: Bout): Stint[] {
  const places = new Map<string, number>();
  for (const opponent of opponents) places.set(opponent, (places.get(opponent) ?? 0) + 1);
  const start = (place: number): number => Math.floor(place * rounds / opponents.length);
  let place = 0;
  return [...places].map(([opponent, count]) => {
    const [from, to] = [start(place), start(place += count)];
    return { opponent, firstRound: firstRound + from, rounds: to - from };
  });
}

/** Finer than the score, so that a bot which loses every round still has a slope to climb. */
function fitnessOf({ sizes, tick }: Outcome): number {
  const [held] = sharesOf(sizes);
  const length = tick / (tick + HALF_PACE_TICKS);
  const pace = held === 0 ? length : held === 1 ? 1 - length : held;
  return (1 - PACE_WEIGHT) * held + PACE_WEIGHT * pace;
}
