// The end of a training: pruning the best bot, and measuring its gain.
import { entryError } from "../entrant.ts";
import type { Estimate } from "../match/statistics.ts";
import type { RunOptions } from "../rounds/scheduler.ts";
import type { Breeder, Candidate } from "./breeder.ts";
import { evaluate, lineupsOf } from "./evaluation.ts";
import { examOpponentsOf, FIRST_ROUNDS, opponentsOf, type Training } from "./training.ts";

/** The final test: shares of the points, on seeds that the training never played. */
export interface Exam {
  rounds: number;
  before: Estimate;
  after: Estimate;
  gain: Estimate;
}

export interface TrainingResult {
  /** The best bot, pruned. */
  text: string;
  generations: number;
  /** Null if it was cancelled. */
  exam: Exam | null;
}

type FinishOptions = RunOptions & { onPruning?(shareDone: number): void };

/** All the pruning together may cost this fraction of the fitness. */
const TOLERANCE = 0.02;

/** Edits generated for each one that is played: many are repeats, or have errors. */
const ATTEMPTS = 5;

/** Prunes the best bot so far and measures its gain. Cancelling keeps the pruning that is done. */
export async function finishTraining(
  training: Training,
  breeder: Breeder,
  options: FinishOptions,
): Promise<TrainingResult> {
  const pruned = await prune(training, breeder, options);
  const { text } = breeder.layOut?.(pruned, training.plan.start.text) ?? pruned;
  const exam = await examine(text, training, breeder, options);
  return { text, generations: training.history.length, exam };
}

async function prune(
  training: Training,
  breeder: Breeder,
  options: FinishOptions,
): Promise<Candidate> {
  const { pruningRounds: rounds, pruningTicks: ticks, pruningAttempts } = breeder.budget;
  const { conditions, groupSize } = training.plan;
  let [best] = training.survivors;
  // The unpruned bot shows an edit's cost even if the others are far stronger or far weaker.
  const lineups = lineupsOf([...opponentsOf(training), best.text], groupSize);
  const evaluationPlan = { conditions, lineups, firstRound: FIRST_ROUNDS.pruning, rounds, ticks };
  const fitnessOf = async ({ text }: Candidate): Promise<number | undefined> =>
    (await evaluate([text], evaluationPlan, options))?.[0].fitness.mean;

  const unpruned = await fitnessOf(best);
  const tried = new Set([best.text]);
  let edits = breeder.simplifications(best);
  // An accepted edit drops out of the list, so `next` moves on only past those that were not.
  for (let next = 0, made = 0; next < edits.length && made < pruningAttempts * ATTEMPTS; made++) {
    if (tried.size > pruningAttempts) break;
    const simpler = edits[next++]();
    if (tried.has(simpler.text) || entryError(simpler.text, breeder.syntax)) continue;
    const fitness = await fitnessOf(simpler);
    if (fitness === undefined || unpruned === undefined) break;
    options.onPruning?.(tried.size / Math.min(pruningAttempts, tried.size + edits.length - next));
    tried.add(simpler.text);
    if (fitness < unpruned * (1 - TOLERANCE)) continue;
    edits = breeder.simplifications(best = simpler);
    next--;
  }
  return best;
}

async function examine(
  text: string,
  { plan }: Training,
  { budget }: Breeder,
  options: RunOptions,
): Promise<Exam | null> {
  const { conditions, examRounds: rounds = budget.examRounds } = plan;
  const lineups = lineupsOf(examOpponentsOf(plan), plan.groupSize);
  const evaluationPlan = { conditions, lineups, firstRound: FIRST_ROUNDS.exam, rounds };
  const evaluations = await evaluate([plan.start.text, text], evaluationPlan, options);
  if (!evaluations) return null;
  const [before, after] = evaluations.map(({ share }) => share.estimate());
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
