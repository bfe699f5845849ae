// Measures the fitness of several bots on the same rounds.
import { Random } from "../../random.ts";
import { Sample } from "../match/statistics.ts";
import { type RoundOutcome, sharesOf } from "../rounds/batch.ts";
import { type Conditions, defaultConditions } from "../rounds/conditions.ts";
import { playSeries, type RunOptions } from "../rounds/scheduler.ts";

/** The opponents in one battle: one in a duel, and up to three in a melee. */
export type Lineup = readonly string[];

/** The same rounds for every bot that is to be compared. */
export interface EvaluationPlan {
  conditions: Conditions;
  /** They share the rounds evenly. */
  lineups: readonly Lineup[];
  /** Numbered as in a match with the training's seed, so distinct numbers mean distinct seeds. */
  firstRound: number;
  rounds: number;
  /** Ends each round by this tick, if the conditions would let it go on. */
  ticks?: number;
}

export interface Evaluation {
  fitness: Sample;
  /** Its share of the points, by the game's own scoring. */
  share: Sample;
  /** The same in the rounds that each opponent played. */
  shares: Map<string, Sample>;
}

interface LineupRounds {
  lineup: Lineup;
  firstRound: number;
  rounds: number;
}

/** How much a quick win or a slow defeat counts, beside the part of the field that was held. */
const SPEED_WEIGHT = 0.1;
/** The length of battle that counts as halfway between quick and slow. */
const MIDDLE_TICKS = 300;

/** A lineup for each opponent, so that all play equally often. Too few take several seats each. */
export function lineupsOf(opponents: readonly string[], groupSize = 2, seed = 0): Lineup[] {
  const order = [...opponents];
  if (groupSize > 2) new Random(seed).shuffle(order);
  return order.map((_, first) =>
    Array.from({ length: groupSize - 1 }, (_, seat) => order[(first + seat) % order.length])
  );
}

/** Plays each bot against the opponents. Undefined if it was cancelled. */
export async function evaluate(
  bots: readonly string[],
  plan: EvaluationPlan,
  options: RunOptions,
): Promise<Evaluation[] | undefined> {
  const ranges = splitRounds(plan);
  const { conditions } = plan;
  const limit = conditions.ticks ?? defaultConditions(conditions.game).ticks;
  const ticks = Math.min(limit, plan.ticks ?? limit);
  const series = bots.flatMap((bot) =>
    ranges.map(({ lineup, ...range }) => ({
      scenario: { ...conditions, ticks, programs: [bot, ...lineup] },
      ...range,
    }))
  );
  const evaluations = bots.map(() => ({
    fitness: new Sample(),
    share: new Sample(),
    shares: new Map(plan.lineups.flat().map((opponent) => [opponent, new Sample()])),
  }));
  const isComplete = await playSeries(series, options, {
    onRound(outcome, index): void {
      const { fitness, share, shares } = evaluations[Math.floor(index / ranges.length)];
      const [taken] = sharesOf(outcome.scores);
      fitness.add(fitnessOf(outcome));
      share.add(taken);
      for (const opponent of ranges[index % ranges.length].lineup) shares.get(opponent)!.add(taken);
    },
  });
  return isComplete ? evaluations : undefined;
}

/** The rounds against each lineup. One that is listed twice gets twice as many, in one range. */
function splitRounds({ lineups, firstRound, rounds }: EvaluationPlan): LineupRounds[] {
  const keys = lineups.map((lineup) => JSON.stringify(lineup));
  const start = (position: number): number => Math.floor(position * rounds / lineups.length);
  let position = 0;
  return [...new Set(keys)].map((key) => {
    const count = keys.filter((other) => other === key).length;
    const [from, to] = [start(position), start(position += count)];
    return { lineup: lineups[keys.indexOf(key)], firstRound: firstRound + from, rounds: to - from };
  });
}

/** Finer than the score, so that a bot which loses every round can still improve gradually. */
function fitnessOf({ sizes, tick }: RoundOutcome): number {
  const [held] = sharesOf(sizes);
  const length = tick / (tick + MIDDLE_TICKS);
  const speed = held === 0 ? length : held === 1 ? 1 - length : held;
  return (1 - SPEED_WEIGHT) * held + SPEED_WEIGHT * speed;
}
