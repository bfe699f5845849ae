// Whom a generation trains against. A bot learns nothing from an opponent that it always beats or
// always loses to, so the trainer scouts them first and spends its rounds on the close ones.
import type { Sample } from "../match/sample.ts";
import { sum } from "../rounds/batch.ts";
import type { Weighted } from "./breeder.ts";

/** The weight of an even match. */
const EVEN = 100;

/** Every opponent keeps this much, so that none is forgotten. */
const LEAST = 2;

/**
 * Weighs each opponent by the doubt in a round against it, given the bot's share of the points.
 * If together they fall short of one even match, the bot itself makes up the rest.
 */
export function weighOpponents(bot: string, shares: ReadonlyMap<string, Sample>): Weighted<string> {
  const doubts = [...shares.values()].map(({ mean }) => Math.round(4 * EVEN * mean * (1 - mean)));
  return [
    ...[...shares.keys()].map((opponent, index) => [LEAST + doubts[index], opponent] as const),
    [Math.max(0, EVEN - sum(doubts)), bot],
  ];
}
