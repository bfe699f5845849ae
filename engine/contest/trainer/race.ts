// One generation's selection: a knock-out in ever longer heats. Parents play beside their brood, on
// fresh seeds, so that no luck is inherited.
import type { Random } from "../../random.ts";
import type { Conditions } from "../rounds/conditions.ts";
import type { Venue } from "../rounds/scheduler.ts";
import { type Breeder, pickWeighted, type Specimen, type Weighted } from "./breeder.ts";
import { spar } from "./sparring.ts";

export interface BattleSummary {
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
export async function race(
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
