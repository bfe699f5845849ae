import * as v from "valibot";
import { accept, type Parsed, refuse } from "../../diagnostic.ts";
import { readShape, wholeNumber } from "../../schema.ts";
import { entryError } from "../entrant.ts";
import { roundsSchema } from "../match/match.ts";
import { type Conditions, conditionsSchema } from "../rounds/conditions.ts";
import { MAX_TEAMS } from "../scenario.ts";
import type { Breeder, Candidate } from "./breeder.ts";

export const MAX_GENERATIONS = 100_000;
export const MAX_OPPONENTS = 256;

export interface TrainingPlan {
  conditions: Conditions;
  start: Candidate;
  /** With none, it trains against the start and its own past selves. */
  opponents: string[];
  /** Bots in each battle, itself included. Absent means 2. */
  groupSize?: number;
  generations: number;
  /** The most commands or cards that the result may have. */
  cap?: number;
  /** Unseen rounds in which to measure the gain, if not the breeder's own number. */
  examRounds?: number;
}

/** The share last taken against each opponent, or null for one that has not had its turn. */
export type Shares = (number | null)[];

/** A training between two generations. It is plain JSON, and resumes to the same result. */
export interface Training {
  plan: TrainingPlan;
  /** The parents of the next generation, best first. */
  survivors: Candidate[];
  pastSelves: string[];
  /** For each generation played, the share of the points that its best parent took. */
  history: number[];
  shares?: Shares;
}

export const candidateSchema: v.GenericSchema<unknown, Candidate> = v.object({
  text: v.string(),
  locked: v.array(v.number()),
});

const planSchema = v.object({
  conditions: conditionsSchema,
  start: candidateSchema,
  opponents: v.pipe(v.array(v.string()), v.maxLength(MAX_OPPONENTS, `0…${MAX_OPPONENTS}`)),
  groupSize: v.optional(wholeNumber(2, MAX_TEAMS)),
  generations: wholeNumber(0, MAX_GENERATIONS),
  cap: v.optional(v.number()),
  examRounds: v.optional(roundsSchema),
});

export const trainingSchema: v.GenericSchema<unknown, Training> = v.object({
  plan: planSchema,
  survivors: v.pipe(v.array(candidateSchema), v.minLength(1)),
  pastSelves: v.array(v.string()),
  history: v.array(v.number()),
  shares: v.optional(v.array(v.nullable(v.number()))),
});

export function startTraining(plan: TrainingPlan, { syntax }: Breeder): Parsed<Training> {
  const shape = readShape(planSchema, plan);
  if (!shape.ok) return shape;
  const problem = entryError(plan.start.text, syntax, plan.cap) ??
    plan.opponents.map((text) => entryError(text, syntax)).find(Boolean);
  if (problem) return refuse(problem);
  return accept({ plan, survivors: [plan.start], pastSelves: [], history: [] });
}

/** Carries on from the best so far alone, with other parts of it locked. */
export function relock(training: Training, locked: number[]): Training {
  return { ...training, survivors: [{ text: training.survivors[0].text, locked }] };
}

/** The opponents that the gain is measured against. */
export function examOpponentsOf({ opponents, start }: TrainingPlan): string[] {
  return opponents.length > 0 ? opponents : [start.text];
}

export function opponentsOf({ plan, pastSelves }: Training): string[] {
  return [...examOpponentsOf(plan), ...pastSelves];
}

/**
 * The rounds of the training's seed are divided into three disjoint ranges, so the exam is
 * played on seeds that neither breeding nor pruning has seen.
 */
export const FIRST_ROUNDS = { exam: 0, pruning: 2 ** 20, breeding: 2 ** 21 } as const;

/** Each generation's part of the breeding range: more than any needs, yet the last ends below 2³². */
export const ROUNDS_PER_GENERATION = 2 ** 15;
