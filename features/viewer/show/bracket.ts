// A hill's best bots as a knockout. Every pairing in it is a match that the hill has stored.
import { checksum } from "../../../engine/checksum.ts";
import type { Syntax } from "../../../engine/contest/game.ts";
import { type RoundResult, sharesOf, sum } from "../../../engine/contest/rounds/batch.ts";
import { admit, type Entrant } from "../../../engine/contest/tournament/plan.ts";
import { type Hill, reportOf, roundsOf } from "../../../engine/contest/tournament/tournament.ts";
import { Random } from "../../../engine/random.ts";

const MOST_BOTS = 8;

export interface Contender extends Entrant {
  /** Its index among the admitted entrants. */
  entrant: number;
  /** In the hill's table, from 1. */
  rank: number;
}

/** A place in a pairing: who takes it, and the pairing that it came from, if any. */
export interface Slot {
  bot: Contender;
  from: Pairing | null;
}

export interface Pairing {
  /** From 0. The final and the match for third place share the last. */
  stage: number;
  kind: "heat" | "third" | "final";
  /** Shuffled, so that neither place nor colour tells the favourite. */
  slots: Slot[];
  /** The bots in the order of the stored match's seats. */
  seats: Contender[];
  rounds: RoundResult[];
  /** Each seat's share of the match's points. */
  shares: number[];
  /** The seats, best first. Of two that are level, the higher in the table. */
  order: number[];
  /** How many go on. */
  advancing: number;
}

export interface Bracket {
  /** In the order of play, which within a stage is from top to bottom. */
  pairings: Pairing[];
  /** The first three, or two. */
  podium: Contender[];
  /** The table's first. */
  leader: Contender;
}

/** Null if the hill has too few bots, or has not finished a match that is needed. */
export function bracketOf(hill: Hill, syntax: Syntax<unknown>): Bracket | null {
  const { groupSize } = hill.plan;
  const { admitted } = admit(hill.plan, syntax);
  const { standings, complete } = reportOf(hill, syntax);
  if (!complete || standings.length < groupSize) return null;
  const bots = standings.slice(0, MOST_BOTS)
    .map(({ entrant, rank }): Contender => ({ ...admitted[entrant], entrant, rank }));
  const random = new Random(parseInt(checksum(bots.map(({ name }) => name).join()), 16));

  function pair(slots: Slot[], stage: number, kind: Pairing["kind"], advancing: number): Pairing {
    const seats = slots.map(({ bot }) => bot).sort((a, b) => a.entrant - b.entrant);
    const rounds = storedRounds(hill, admitted, seats);
    const shares = seats.map((_, seat) =>
      sum(rounds.map(({ scores }) => sharesOf(scores)[seat])) / rounds.length
    );
    const order = [...seats.keys()].sort((a, b) =>
      compareShares(shares[b], shares[a]) || bots.indexOf(seats[a]) - bots.indexOf(seats[b])
    );
    random.shuffle(slots);
    return { stage, kind, slots, seats, rounds, shares, order, advancing };
  }

  let field = bots.map((bot): Slot => ({ bot, from: null }));
  let stage = 0;
  let heats: Pairing[] = [];
  for (; field.length > groupSize; stage++) {
    const { count, advancing } = heatsFor(field.length, groupSize);
    const byes = field.slice(0, field.length - count * groupSize);
    heats = seeded(field.slice(byes.length), count)
      .map((slots) => pair(slots, stage, "heat", advancing));
    const places = Array.from({ length: advancing }, (_, place) => place);
    field = [...byes, ...places.flatMap((place) => heats.map((heat) => slotFrom(heat, place)))];
  }

  const final = pair(field, stage, "final", 1);
  const losers = groupSize === 2 ? heats.map((heat) => slotFrom(heat, 1)) : [];
  const third = losers.length === 2 ? pair(losers, stage, "third", 1) : null;
  const podium = [
    ...final.order.map((seat) => final.seats[seat]),
    ...(third ? [slotFrom(third, 0)] : losers).map(({ bot }) => bot),
  ].slice(0, 3);
  const earlier = leadingTo(final).sort((a, b) => a.stage - b.stage);
  return { pairings: [...earlier, ...third ? [third] : [], final], podium, leader: bots[0] };
}

/** Equal shares that were summed in another order differ in their last digits. */
export function compareShares(a: number, b: number): number {
  return Math.round(1e9 * (a - b));
}

/** By the programs' texts, since identical programs share their matches. */
function storedRounds(
  { plan, matches }: Hill,
  admitted: Entrant[],
  seats: Entrant[],
): RoundResult[] {
  const match = matches.findLast(({ group }) =>
    group.every((entrant, seat) => admitted[entrant]?.text === seats[seat].text)
  )!;
  return roundsOf(match).slice(0, plan.rounds);
}

/** How many heats a stage has, and how many bots go on from each. The best of the rest get byes. */
function heatsFor(bots: number, groupSize: number): { count: number; advancing: number } {
  if (groupSize === 2) {
    return { count: bots - 2 ** Math.floor(Math.log2(bots - 1)), advancing: 1 };
  }
  const count = Math.floor(bots / groupSize);
  const byes = bots - count * groupSize;
  // Half of a heat goes on, or as many more as it takes to fill the final.
  const needed = Math.ceil((groupSize - byes) / count);
  return { count, advancing: Math.max(Math.floor(groupSize / 2), needed) };
}

/** Deals the slots, best first, to and fro among the heats: 1 4 5 8 and 2 3 6 7. */
function seeded(slots: Slot[], count: number): Slot[][] {
  return Array.from(
    { length: count },
    (_, heat) =>
      slots.filter((_, seed) => [heat, 2 * count - 1 - heat].includes(seed % (2 * count))),
  );
}

function slotFrom(pairing: Pairing, place: number): Slot {
  return { bot: pairing.seats[pairing.order[place]], from: pairing };
}

function leadingTo({ slots }: Pairing): Pairing[] {
  return [...new Set(slots.flatMap(({ from }) => from ? [...leadingTo(from), from] : []))];
}
