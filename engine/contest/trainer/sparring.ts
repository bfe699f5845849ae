import { Sample } from "../match/sample.ts";
import { type Batch, type Conditions, type Outcome, sharesOf } from "../rounds/batch.ts";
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
  shares: Sample[];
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
  const forms = bots.map(() => ({
    fitness: new Sample(),
    share: new Sample(),
    shares: bout.opponents.map(() => new Sample()),
  }));
  const isComplete = await playSeries(series.flat(), venue, {
    onRound(outcome, index): void {
      const { fitness, share, shares } = forms[Math.floor(index / bout.opponents.length)];
      const [taken] = sharesOf(outcome.scores);
      fitness.add(fitnessOf(outcome));
      share.add(taken);
      shares[index % shares.length].add(taken);
    },
  });
  return isComplete ? forms : undefined;
}

function seriesOf(bot: string, { conditions, opponents, firstRound, rounds }: Bout): Batch[] {
  const start = (index: number): number => Math.floor(index * rounds / opponents.length);
  return opponents.map((opponent, index) => ({
    scenario: { ...conditions, programs: [bot, opponent] },
    firstRound: firstRound + start(index),
    rounds: start(index + 1) - start(index),
  }));
}

/** Finer than the score, so that a bot which loses every round still has a slope to climb. */
function fitnessOf({ sizes, tick }: Outcome): number {
  const [held] = sharesOf(sizes);
  const length = tick / (tick + HALF_PACE_TICKS);
  const pace = held === 0 ? length : held === 1 ? 1 - length : held;
  return (1 - PACE_WEIGHT) * held + PACE_WEIGHT * pace;
}
