// The trainer's genetic algorithm. Each generation weights the opponents, mutates the survivors,
// screens the mutants, and ranks them with their parents on fresh seeds, so that no luck is inherited.
import { Random, roundSeed } from "../../random.ts";
import { entryError } from "../entrant.ts";
import { sum } from "../rounds/batch.ts";
import { BatchSizer, type RunOptions } from "../rounds/scheduler.ts";
import type { Breeder, Candidate } from "./breeder.ts";
import { evaluate, type EvaluationPlan } from "./evaluation.ts";
import { drawLineup, measureShares, weightOpponents } from "./opponents.ts";
import { FIRST_ROUNDS, ROUNDS_PER_GENERATION, type Shares, type Training } from "./training.ts";

const SURVIVORS = 3;
const PAST_SELVES = 4;
const GENERATIONS_PER_PAST_SELF = 10;

/** Attempts for each mutant that is wanted. With nearly all locked there may be few to find. */
const ATTEMPTS = 20;

/** Breeds until the plan's last generation, or until cancelled, and returns how far it got. */
export async function evolve(
  start: Training,
  breeder: Breeder,
  options: RunOptions & { onGeneration?(training: Training): void },
): Promise<Training> {
  const withSizer = { ...options, sizer: new BatchSizer() };
  let training = start;
  while (training.history.length < training.plan.generations) {
    const next = await playGeneration(training, breeder, withSizer);
    if (!next) break;
    training = next;
    options.onGeneration?.(training);
  }
  return training;
}

/** What the steps of one generation share. */
interface Generation {
  breeder: Breeder;
  cap?: number;
  random: Random;
  /** The texts bred so far, and their parents. */
  seen: Set<string>;
  /** Rounds that nobody has played yet, against opponents drawn by their weights. */
  drawRounds(rounds: number, ticks?: number): EvaluationPlan;
}

async function playGeneration(
  training: Training,
  breeder: Breeder,
  options: RunOptions,
): Promise<Training | undefined> {
  const { plan: { conditions, groupSize = 2, cap }, survivors, history } = training;
  const { budget } = breeder;
  const firstRound = FIRST_ROUNDS.breeding + history.length * ROUNDS_PER_GENERATION;
  const shares = await measureShares(training, budget, firstRound, options);
  if (!shares) return undefined;

  const opponents = weightOpponents(training, shares);
  const random = new Random(~roundSeed(conditions.seed, firstRound));
  let nextRound = firstRound +
    budget.weightingRounds * Math.min(shares.length, budget.weightedOpponents);
  function drawRounds(rounds: number, ticks?: number): EvaluationPlan {
    const lineups = Array.from(
      { length: Math.ceil(rounds / budget.minOpponentRounds) },
      () => drawLineup(opponents, groupSize, random),
    );
    nextRound += rounds;
    return { conditions, lineups, firstRound: nextRound - rounds, rounds, ticks };
  }
  const seen = new Set(survivors.map(({ text }) => text));
  const generation = { breeder, cap, random, seen, drawRounds };

  const mutants = breed(survivors, budget.mutantCount, generation);
  const screened = await screen(survivors, generation, options);
  const ranking = screened &&
    await rankByRacing([...survivors, ...mutants, ...screened], generation, options);
  return ranking && advance(training, ranking.slice(0, SURVIVORS), shares);
}

function advance(training: Training, survivors: Candidate[], shares: Shares): Training {
  const { plan, pastSelves } = training;
  const known = shares.filter((share) => share !== null);
  const history = [...training.history, Math.round(sum(known) / known.length * 1000) / 1000];
  const isRemembered = plan.opponents.length === 0 &&
    history.length % GENERATIONS_PER_PAST_SELF === 0;
  return {
    plan,
    survivors,
    history,
    shares,
    pastSelves: isRemembered ? [...pastSelves, survivors[0].text].slice(-PAST_SELVES) : pastSelves,
  };
}

/** Valid mutants that this generation has not seen. The first parents have the most. */
function breed(
  parents: readonly Candidate[],
  count: number,
  { breeder, cap, random, seen }: Generation,
): Candidate[] {
  const isValid = ({ text }: Candidate): boolean => !entryError(text, breeder.syntax, cap);
  const mutants: Candidate[] = [];
  for (let attempt = 0; attempt < count * ATTEMPTS && mutants.length < count; attempt++) {
    const rank = Math.min(random.below(parents.length), random.below(parents.length));
    let mutant = breeder.mutate(parents[rank], random, cap);
    while (random.below(3) === 0 && isValid(mutant)) mutant = breeder.mutate(mutant, random, cap);
    if (seen.has(mutant.text) || !isValid(mutant)) continue;
    seen.add(mutant.text);
    mutants.push(mutant);
  }
  return mutants;
}

/**
 * The mutants that do best in the opening, where growth shows even against an opponent that wins
 * every whole battle. The best so far is a parent of the next brood, so that one idea can be
 * finished by another. Undefined if it was cancelled.
 */
async function screen(
  survivors: readonly Candidate[],
  generation: Generation,
  options: RunOptions,
): Promise<Candidate[] | undefined> {
  const { screening } = generation.breeder.budget;
  if (!screening) return [];
  const plan = generation.drawRounds(screening.rounds, screening.ticks);
  const ranked: { mutant: Candidate; fitness: number }[] = [];
  for (let brood = 0; brood < screening.broods; brood++) {
    const parents = brood > 0 && ranked.length > 0
      ? survivors.toSpliced(1, 0, ranked[0].mutant)
      : survivors;
    const mutants = breed(parents, screening.mutantCount, generation);
    const evaluations = await evaluate(mutants.map(({ text }) => text), plan, options);
    if (!evaluations) return undefined;
    ranked.push(
      ...mutants.map((mutant, at) => ({ mutant, fitness: evaluations[at].fitness.mean })),
    );
    ranked.sort((a, b) => b.fitness - a.fitness);
  }
  return ranked.slice(0, screening.keep).map(({ mutant }) => mutant);
}

interface Contender {
  candidate: Candidate;
  sizePenalty: number;
  /** Its fitness summed over the rounds so far. */
  total: number;
}

/** A lead of this much over the root of the rounds played is about three standard errors. */
const CLEAR_LEAD = 1;

/**
 * Ranks the candidates, best first, in ever longer stages that each drop the weakest. The first
 * candidate is the incumbent, and is never dropped. The long stages are played only while another
 * is narrowly ahead of it, so that luck does not replace it. Undefined if it was cancelled.
 */
async function rankByRacing(
  candidates: readonly Candidate[],
  { breeder: { budget: { stages }, sizePenalty }, drawRounds }: Generation,
  options: RunOptions,
): Promise<Candidate[] | undefined> {
  let remaining: Contender[] = candidates.map((candidate) => ({
    candidate,
    sizePenalty: sizePenalty(candidate.text),
    total: 0,
  }));
  const [incumbent] = remaining;
  const eliminated: Contender[] = [];
  let played = 0;
  const score = ({ total, sizePenalty }: Contender): number => total / played - sizePenalty;

  for (const [stage, { rounds, ticks, keep }] of stages.entries()) {
    const texts = remaining.map(({ candidate }) => candidate.text);
    const evaluations = await evaluate(texts, drawRounds(rounds, ticks), options);
    if (!evaluations) return undefined;
    remaining.forEach((contender, index) => contender.total += evaluations[index].fitness.total);
    played += rounds;
    remaining.sort((a, b) => score(b) - score(a));

    const lead = score(remaining[0]) - score(incumbent);
    if (stage > 0 && (lead === 0 || lead > CLEAR_LEAD / Math.sqrt(played))) break;
    const staying = remaining.filter((contender, rank) => rank < keep || contender === incumbent);
    eliminated.unshift(...remaining.filter((contender) => !staying.includes(contender)));
    remaining = staying;
  }
  return [...remaining, ...eliminated].map(({ candidate }) => candidate);
}
