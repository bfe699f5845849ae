import { Random, roundSeed } from "../../random.ts";
import { objectionTo } from "../entrant.ts";
import { sum } from "../rounds/batch.ts";
import type { Venue } from "../rounds/scheduler.ts";
import type { Breeder, Specimen } from "./breeder.ts";
import { spar } from "./sparring.ts";
import { FIRST_ROUNDS, opponentsOf, type Training } from "./training.ts";

const SURVIVORS = 3;
const PAST_SELVES = 4;
const GENERATIONS_PER_PAST_SELF = 10;

/** Tries for each mutant that is wanted. With nearly all locked there may be few to find. */
const ATTEMPTS = 20;

interface Runner {
  specimen: Specimen;
  upkeep: number;
  /** Its fitness summed over this generation's rounds. */
  total: number;
}

/** Breeds until the plan's last generation, or until cancelled, and returns how far it got. */
export async function evolve(
  start: Training,
  breeder: Breeder,
  venue: Venue & { onGeneration?(training: Training): void },
): Promise<Training> {
  let training = start;
  while (training.history.length < training.plan.generations) {
    const next = await playGeneration(training, breeder, venue);
    if (!next) break;
    training = next;
    venue.onGeneration?.(training);
  }
  return training;
}

/** Parents play every heat beside their brood, on fresh seeds, so that no luck is inherited. */
async function playGeneration(
  training: Training,
  breeder: Breeder,
  venue: Venue,
): Promise<Training | undefined> {
  const { heats, stint } = breeder.regime;
  const { conditions } = training.plan;
  const opponents = opponentsOf(training);
  const firstRound = FIRST_ROUNDS.breeding +
    training.history.length * sum(heats.map(({ rounds }) => rounds));
  const random = new Random(~roundSeed(conditions.seed, firstRound));
  const enter = (specimen: Specimen): Runner => ({
    specimen,
    upkeep: breeder.upkeep(specimen.text),
    total: 0,
  });
  const parents = training.survivors.map(enter);
  let mutants = breed(training, breeder, random).map(enter);
  let played = 0;
  let points = 0;
  const byMerit = (a: Runner, b: Runner): number =>
    (b.total - a.total) / played - (b.upkeep - a.upkeep);

  for (const { rounds, through } of heats) {
    const runners = [...parents, ...mutants];
    const turn = random.below(opponents.length);
    const bout = { conditions, opponents, firstRound: firstRound + played, rounds, stint, turn };
    const forms = await spar(runners.map(({ specimen }) => specimen.text), bout, venue);
    if (!forms) return undefined;
    runners.forEach((runner, index) => runner.total += forms[index].fitness.total);
    played += rounds;
    points += forms[0].share.total;
    mutants = mutants.sort(byMerit).slice(0, through);
  }
  const best = [...parents, ...mutants].sort(byMerit).slice(0, SURVIVORS);
  return advance(training, best.map(({ specimen }) => specimen), points / played);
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
