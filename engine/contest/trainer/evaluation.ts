// Measures the fitness of several bots on the same rounds.
import { Sample } from "../match/statistics.ts";
import { type RoundOutcome, sharesOf } from "../rounds/batch.ts";
import type { Conditions } from "../rounds/conditions.ts";
import { playSeries, type RunOptions } from "../rounds/scheduler.ts";

/** The same rounds for every bot that is to be compared. */
export interface EvaluationPlan {
  conditions: Conditions;
  /** They share the rounds evenly. */
  opponents: readonly string[];
  /** Numbered as in a match with the training's seed, so distinct numbers mean distinct seeds. */
  firstRound: number;
  rounds: number;
}

export interface Evaluation {
  fitness: Sample;
  /** Its share of the points, by the game's own scoring. */
  share: Sample;
  /** The same against each opponent. */
  shares: Map<string, Sample>;
}

interface OpponentRounds {
  opponent: string;
  firstRound: number;
  rounds: number;
}

/** How much a quick win or a slow defeat counts, beside the part of the field that was held. */
const SPEED_WEIGHT = 0.1;
/** The length of battle that counts as halfway between quick and slow. */
const MIDDLE_TICKS = 300;

/** Plays each bot against the opponents. Undefined if it was cancelled. */
export async function evaluate(
  bots: readonly string[],
  plan: EvaluationPlan,
  options: RunOptions,
): Promise<Evaluation[] | undefined> {
  const ranges = splitRounds(plan);
  const series = bots.flatMap((bot) =>
    ranges.map(({ opponent, ...range }) => ({
      scenario: { ...plan.conditions, programs: [bot, opponent] },
      ...range,
    }))
  );
  const evaluations = bots.map(() => ({
    fitness: new Sample(),
    share: new Sample(),
    shares: new Map(ranges.map(({ opponent }) => [opponent, new Sample()])),
  }));
  const isComplete = await playSeries(series, options, {
    onRound(outcome, index): void {
      const { fitness, share, shares } = evaluations[Math.floor(index / ranges.length)];
      const [taken] = sharesOf(outcome.scores);
      fitness.add(fitnessOf(outcome));
      share.add(taken);
      shares.get(ranges[index % ranges.length].opponent)!.add(taken);
    },
  });
  return isComplete ? evaluations : undefined;
}

/** The rounds against each opponent. One that is listed twice gets twice as many, in one range. */
function splitRounds({ opponents, firstRound, rounds }: EvaluationPlan): OpponentRounds[] {
  const counts = new Map<string, number>();
  for (const opponent of opponents) counts.set(opponent, (counts.get(opponent) ?? 0) + 1);
  const start = (position: number): number => Math.floor(position * rounds / opponents.length);
  let position = 0;
  return [...counts].map(([opponent, count]) => {
    const [from, to] = [start(position), start(position += count)];
    return { opponent, firstRound: firstRound + from, rounds: to - from };
  });
}

/** Finer than the score, so that a bot which loses every round can still improve gradually. */
function fitnessOf({ sizes, tick }: RoundOutcome): number {
  const [held] = sharesOf(sizes);
  const length = tick / (tick + MIDDLE_TICKS);
  const speed = held === 0 ? length : held === 1 ? 1 - length : held;
  return (1 - SPEED_WEIGHT) * held + SPEED_WEIGHT * speed;
}
