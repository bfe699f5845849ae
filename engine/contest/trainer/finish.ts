// The end of a training: pruning the best bot, and measuring its gain.
import { objectionTo } from "../entrant.ts";
import type { Estimate } from "../match/statistics.ts";
import type { Venue } from "../rounds/scheduler.ts";
import type { Breeder, Specimen } from "./breeder.ts";
import { spar } from "./evaluation.ts";
import { FIRST_ROUNDS, opponentsOf, type Training, yardsticksOf } from "./training.ts";

/** Parts of the points against the opponents, on seeds that the training never played. */
export interface Exam {
  rounds: number;
  before: Estimate;
  after: Estimate;
  gain: Estimate;
}

export interface Graduate {
  /** The best bot, pruned. */
  text: string;
  generations: number;
  /** Null if it was cancelled. */
  exam: Exam | null;
}

type GraduationVenue = Venue & { onPruning?(shareDone: number): void };

/** All the pruning together may cost this part of the fitness: a weak bot has little to spare. */
const TOLERANCE = 0.02;

/** Options made for each one that may be tried: many are repeats, or have errors. */
const ATTEMPTS = 5;

/** Prunes the best bot so far and measures its gain. Cancelling keeps the pruning that is done. */
export async function graduate(
  training: Training,
  breeder: Breeder,
  venue: GraduationVenue,
): Promise<Graduate> {
  const { text } = await prune(training, breeder, venue);
  const exam = await examine(text, training, breeder, venue);
  return { text, generations: training.history.length, exam };
}

async function prune(
  training: Training,
  breeder: Breeder,
  venue: GraduationVenue,
): Promise<Specimen> {
  const { trialRounds: rounds, trials } = breeder.regime;
  const { conditions } = training.plan;
  let [best] = training.survivors;
  // Its unpruned self shows what a cut costs where the others are all far stronger or far weaker.
  const opponents = [...opponentsOf(training), best.text];
  const bout = { conditions, opponents, firstRound: FIRST_ROUNDS.pruning, rounds };
  const fitnessOf = async ({ text }: Specimen): Promise<number | undefined> =>
    (await spar([text], bout, venue))?.[0].fitness.mean;

  const unpruned = await fitnessOf(best);
  const tried = new Set([best.text]);
  let options = breeder.simplifications(best);
  // An accepted option drops out of the list, so `next` moves on only past those that were not.
  for (let next = 0, made = 0; next < options.length && made < trials * ATTEMPTS; made++) {
    if (tried.size > trials) break;
    const option = options[next++]();
    if (tried.has(option.text) || objectionTo(option.text, breeder.syntax)) continue;
    const fitness = await fitnessOf(option);
    if (fitness === undefined || unpruned === undefined) break;
    venue.onPruning?.(tried.size / Math.min(trials, tried.size + options.length - next));
    tried.add(option.text);
    if (fitness < unpruned * (1 - TOLERANCE)) continue;
    options = breeder.simplifications(best = option);
    next--;
  }
  return best;
}

async function examine(
  text: string,
  { plan }: Training,
  { regime }: Breeder,
  venue: Venue,
): Promise<Exam | null> {
  const { conditions, examRounds: rounds = regime.examRounds } = plan;
  const opponents = yardsticksOf(plan);
  const bout = { conditions, opponents, firstRound: FIRST_ROUNDS.exam, rounds };
  const forms = await spar([plan.start.text, text], bout, venue);
  if (!forms) return null;
  const [before, after] = forms.map(({ share }) => share.estimate());
  return { rounds, before, after, gain: difference(after, before) };
}

/** Newcombe's interval for a difference, from the intervals of its two terms. */
function difference(a: Estimate, b: Estimate): Estimate {
  const value = a.value - b.value;
  return {
    value,
    low: value - Math.hypot(a.value - a.low, b.high - b.value),
    high: value + Math.hypot(a.high - a.value, b.value - b.low),
  };
}
