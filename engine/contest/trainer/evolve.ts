// The trainer's genetic algorithm. Each generation weights the opponents, mutates the survivors, and
// ranks parents and mutants together on fresh seeds, so that no luck is inherited.
import { Random, roundSeed } from "../../random.ts";
import { entryError } from "../entrant.ts";
import type { Sample } from "../match/statistics.ts";
import { sum } from "../rounds/batch.ts";
import type { Conditions } from "../rounds/conditions.ts";
import { BatchSizer, type RunOptions } from "../rounds/scheduler.ts";
import { type Breeder, type Candidate, pickWeighted, type Weighted } from "./breeder.ts";
import { evaluate, type Lineup, lineupsOf } from "./evaluation.ts";
import { FIRST_ROUNDS, opponentsOf, ROUNDS_PER_GENERATION, type Training } from "./training.ts";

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

async function playGeneration(
  training: Training,
  breeder: Breeder,
  options: RunOptions,
): Promise<Training | undefined> {
  const { conditions, groupSize = 2 } = training.plan;
  const [{ text: leader }] = training.survivors;
  const opponents = opponentsOf(training);
  const firstRound = FIRST_ROUNDS.breeding + training.history.length * ROUNDS_PER_GENERATION;
  const rounds = breeder.budget.weightingRounds * opponents.length;
  const lineups = lineupsOf(opponents, groupSize, firstRound);
  const [baseline] =
    await evaluate([leader], { conditions, lineups, firstRound, rounds }, options) ??
      [];
  if (!baseline) return undefined;

  const random = new Random(~roundSeed(conditions.seed, firstRound));
  const ranking = await rankByRacing(
    [...training.survivors, ...breed(training, breeder, random)],
    breeder,
    {
      conditions,
      opponents: weightOpponents(leader, baseline.shares, groupSize),
      groupSize,
      firstRound: firstRound + rounds,
      random,
    },
    options,
  );
  return ranking && advance(training, ranking.slice(0, SURVIVORS), baseline.share.mean);
}

function advance(training: Training, survivors: Candidate[], share: number): Training {
  const { plan, pastSelves } = training;
  const history = [...training.history, Math.round(share * 1000) / 1000];
  const isRemembered = plan.opponents.length === 0 &&
    history.length % GENERATIONS_PER_PAST_SELF === 0;
  return {
    plan,
    survivors,
    history,
    pastSelves: isRemembered ? [...pastSelves, survivors[0].text].slice(-PAST_SELVES) : pastSelves,
  };
}

/** Valid mutants, all different from each other and from their parents. */
function breed({ survivors, plan }: Training, breeder: Breeder, random: Random): Candidate[] {
  const { mutantCount } = breeder.budget;
  const seen = new Set(survivors.map(({ text }) => text));
  const isValid = ({ text }: Candidate): boolean => !entryError(text, breeder.syntax, plan.cap);
  const mutants: Candidate[] = [];
  for (
    let attempt = 0;
    attempt < mutantCount * ATTEMPTS && mutants.length < mutantCount;
    attempt++
  ) {
    const rank = Math.min(random.below(survivors.length), random.below(survivors.length));
    let mutant = breeder.mutate(survivors[rank], random);
    while (random.below(3) === 0 && isValid(mutant)) mutant = breeder.mutate(mutant, random);
    if (seen.has(mutant.text) || !isValid(mutant)) continue;
    seen.add(mutant.text);
    mutants.push(mutant);
  }
  return mutants;
}

/** The weight of an even match. */
const EVEN_WEIGHT = 100;

/** Every opponent keeps this much, so that none is forgotten. */
const MIN_WEIGHT = 2;

/**
 * A bot learns nothing from an opponent that it always beats or always loses to. So each opponent
 * is weighted by the variance p(1 − p), where p is the bot's share of the points against it.
 * If together they fall short of one even match, the bot itself makes up the rest.
 */
function weightOpponents(
  bot: string,
  shares: ReadonlyMap<string, Sample>,
  groupSize: number,
): Weighted<string> {
  const variances = [...shares.values()].map(({ mean }) => {
    // Its share against one average rival, so that a quarter of a melee of four is an even match.
    const p = mean / (mean + (1 - mean) / (groupSize - 1));
    return Math.round(4 * EVEN_WEIGHT * p * (1 - p));
  });
  return [
    ...[...shares.keys()].map((opponent, index) =>
      [MIN_WEIGHT + variances[index], opponent] as const
    ),
    [Math.max(0, EVEN_WEIGHT - sum(variances)), bot],
  ];
}

/** No opponent takes two seats while another is left. */
function drawLineup(opponents: Weighted<string>, groupSize: number, random: Random): Lineup {
  const lineup: string[] = [];
  while (lineup.length < groupSize - 1) {
    const unseated = opponents.filter(([weight, text]) => weight > 0 && !lineup.includes(text));
    lineup.push(pickWeighted(random, unseated.length > 0 ? unseated : opponents));
  }
  return lineup;
}

interface RankingPlan {
  conditions: Conditions;
  opponents: Weighted<string>;
  groupSize: number;
  firstRound: number;
  random: Random;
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
  { budget: { stages, minOpponentRounds }, sizePenalty }: Breeder,
  { conditions, opponents, groupSize, firstRound, random }: RankingPlan,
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

  for (const [stage, { rounds, keep }] of stages.entries()) {
    const lineups = Array.from(
      { length: Math.ceil(rounds / minOpponentRounds) },
      () => drawLineup(opponents, groupSize, random),
    );
    const stagePlan = { conditions, lineups, firstRound: firstRound + played, rounds };
    const evaluations = await evaluate(
      remaining.map(({ candidate }) => candidate.text),
      stagePlan,
      options,
    );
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
