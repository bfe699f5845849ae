// The trainer's genetic algorithm. Each generation weights the opponents, mutates the survivors, and
// ranks parents and mutants together on fresh seeds, so that no luck is inherited.
import { Random, roundSeed } from "../../random.ts";
import { objectionTo } from "../entrant.ts";
import type { Sample } from "../match/statistics.ts";
import { sum } from "../rounds/batch.ts";
import type { Conditions } from "../rounds/conditions.ts";
import { Pace, type Venue } from "../rounds/scheduler.ts";
import { type Breeder, pickWeighted, type Specimen, type Weighted } from "./breeder.ts";
import { spar } from "./evaluation.ts";
import { FIRST_ROUNDS, opponentsOf, ROUNDS_PER_GENERATION, type Training } from "./training.ts";

const SURVIVORS = 3;
const PAST_SELVES = 4;
const GENERATIONS_PER_PAST_SELF = 10;

/** Tries for each mutant that is wanted. With nearly all locked there may be few to find. */
const ATTEMPTS = 20;

/** Breeds until the plan's last generation, or until cancelled, and returns how far it got. */
export async function evolve(
  start: Training,
  breeder: Breeder,
  venue: Venue & { onGeneration?(training: Training): void },
): Promise<Training> {
  const paced = { ...venue, pace: new Pace() };
  let training = start;
  while (training.history.length < training.plan.generations) {
    const next = await playGeneration(training, breeder, paced);
    if (!next) break;
    training = next;
    venue.onGeneration?.(training);
  }
  return training;
}

async function playGeneration(
  training: Training,
  breeder: Breeder,
  venue: Venue,
): Promise<Training | undefined> {
  const { conditions } = training.plan;
  const [{ text: leader }] = training.survivors;
  const opponents = opponentsOf(training);
  const firstRound = FIRST_ROUNDS.breeding + training.history.length * ROUNDS_PER_GENERATION;
  const rounds = breeder.regime.scoutRounds * opponents.length;
  const [scouted] = await spar([leader], { conditions, opponents, firstRound, rounds }, venue) ??
    [];
  if (!scouted) return undefined;

  const random = new Random(~roundSeed(conditions.seed, firstRound));
  const ranking = await race(
    [...training.survivors, ...breed(training, breeder, random)],
    breeder,
    {
      conditions,
      opponents: weighOpponents(leader, scouted.shares),
      firstRound: firstRound + rounds,
      random,
    },
    venue,
  );
  return ranking && advance(training, ranking.slice(0, SURVIVORS), scouted.share.mean);
}

function advance(training: Training, survivors: Specimen[], share: number): Training {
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
function breed({ survivors, plan }: Training, breeder: Breeder, random: Random): Specimen[] {
  const { brood } = breeder.regime;
  const seen = new Set(survivors.map(({ text }) => text));
  const isValid = ({ text }: Specimen): boolean => !objectionTo(text, breeder.syntax, plan.cap);
  const mutants: Specimen[] = [];
  for (let attempt = 0; attempt < brood * ATTEMPTS && mutants.length < brood; attempt++) {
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
const EVEN = 100;

/** Every opponent keeps this much, so that none is forgotten. */
const LEAST = 2;

/**
 * Weighs each opponent by the doubt in a round against it, given the bot's share of the points.
 * If together they fall short of one even match, the bot itself makes up the rest.
 */
function weighOpponents(bot: string, shares: ReadonlyMap<string, Sample>): Weighted<string> {
  const doubts = [...shares.values()].map(({ mean }) => Math.round(4 * EVEN * mean * (1 - mean)));
  return [
    ...[...shares.keys()].map((opponent, index) => [LEAST + doubts[index], opponent] as const),
    [Math.max(0, EVEN - sum(doubts)), bot],
  ];
}

interface BattleSummary {
  conditions: Conditions;
  opponents: Weighted<string>;
  firstRound: number;
  random: Random;
}

interface Runner {
  specimen: Specimen;
  upkeep: number;
  /** Its fitness summed over the rounds so far. */
  total: number;
}

/** A lead of this much over the root of the rounds played is about three standard errors. */
const CLEAR_LEAD = 1;

/**
 * Ranks the specimens, best first, or gives undefined if it was cancelled. The first of them holds
 * the title. The long heats are played only while it has a close challenger, so that it is not
 * unseated by luck.
 */
async function race(
  specimens: readonly Specimen[],
  { regime: { heats, stint }, upkeep }: Breeder,
  { conditions, opponents, firstRound, random }: BattleSummary,
  venue: Venue,
): Promise<Specimen[] | undefined> {
  let field: Runner[] = specimens.map((specimen) => ({
    specimen,
    upkeep: upkeep(specimen.text),
    total: 0,
  }));
  const [holder] = field;
  const beaten: Runner[] = [];
  let played = 0;
  const merit = ({ total, upkeep }: Runner): number => total / played - upkeep;

  for (const [heat, { rounds, through }] of heats.entries()) {
    const lineUp = Array.from(
      { length: Math.ceil(rounds / stint) },
      () => pickWeighted(random, opponents),
    );
    const bout = { conditions, opponents: lineUp, firstRound: firstRound + played, rounds };
    const forms = await spar(field.map(({ specimen }) => specimen.text), bout, venue);
    if (!forms) return undefined;
    field.forEach((runner, index) => runner.total += forms[index].fitness.total);
    played += rounds;
    field.sort((a, b) => merit(b) - merit(a));

    const lead = merit(field[0]) - merit(holder);
    if (heat > 0 && (lead === 0 || lead > CLEAR_LEAD / Math.sqrt(played))) break;
    const staying = field.filter((runner, place) => place < through || runner === holder);
    beaten.unshift(...field.filter((runner) => !staying.includes(runner)));
    field = staying;
  }
  return [...field, ...beaten].map(({ specimen }) => specimen);
}
