import { Sample } from "../match/sample.ts";
import { type Batch, type Conditions, type Outcome, sharesOf } from "../rounds/batch.ts";
import { playSeries, type Venue } from "../rounds/scheduler.ts";

/** The same rounds for every bot that is to be compared. */
export interface Bout {
  conditions: Conditions;
  opponents: readonly string[];
  /** Numbered as in a match with the training's seed, so distinct numbers mean distinct seeds. */
  firstRound: number;
  rounds: number;
  /** The fewest rounds against one opponent. A short bout meets only some of them. */
  stint: number;
  /** Which opponent comes first. */
  turn: number;
}

export interface Form {
  fitness: Sample;
  /** Its part of the points, by the game's own scoring. */
  share: Sample;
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
  const series = bots.map((bot) => seriesOf(bot, bout));
  const forms = bots.map(() => ({ fitness: new Sample(), share: new Sample() }));
  const isComplete = await playSeries(series.flat(), venue, {
    onRound(outcome, index): void {
      const { fitness, share } = forms[Math.floor(index / series[0].length)];
      fitness.add(fitnessOf(outcome));
      share.add(sharesOf(outcome.scores)[0]);
    },
  });
  return isComplete ? forms : undefined;
}

function seriesOf(bot: string, bout: Bout): Batch[] {
  const { conditions, opponents, firstRound, rounds, stint, turn } = bout;
  const count = Math.min(opponents.length, Math.ceil(rounds / stint));
  const start = (index: number): number => Math.floor(index * rounds / count);
  return Array.from({ length: count }, (_, index) => {
    const spread = Math.floor(index * opponents.length / count);
    return {
      scenario: { ...conditions, programs: [bot, opponents[(turn + spread) % opponents.length]] },
      firstRound: firstRound + start(index),
      rounds: start(index + 1) - start(index),
    };
  });
}

/** Finer than the score, so that a bot which loses every round still has a slope to climb. */
function fitnessOf({ sizes, tick }: Outcome): number {
  const [held] = sharesOf(sizes);
  const length = tick / (tick + HALF_PACE_TICKS);
  const pace = held === 0 ? length : held === 1 ? 1 - length : held;
  return (1 - PACE_WEIGHT) * held + PACE_WEIGHT * pace;
}

/** The default opponents, from bots listed weakest first: the stronger half has more to teach. */
export function sparringPartners<Bot>(bots: readonly Bot[]): Bot[] {
  return bots.slice(bots.length >> 1);
}
