import { Random, roundSeed } from "../../random.ts";
import { objectionTo } from "../entrant.ts";
import { Pace } from "../rounds/pace.ts";
import type { Venue } from "../rounds/scheduler.ts";
import type { Breeder, Specimen } from "./breeder.ts";
import { race } from "./race.ts";
import { weighOpponents } from "./scouting.ts";
import { spar } from "./sparring.ts";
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
