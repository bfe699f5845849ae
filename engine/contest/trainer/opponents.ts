// Chooses whom a generation plays: mostly the opponents that are a close match for the best bot.
import type { Random } from "../../random.ts";
import { sum } from "../rounds/batch.ts";
import type { RunOptions } from "../rounds/scheduler.ts";
import { pickWeighted, type TrainingBudget, type Weighted } from "./breeder.ts";
import { evaluate, type Lineup, lineupsOf } from "./evaluation.ts";
import { opponentsOf, type Shares, type Training } from "./training.ts";

/** The weight of an even match. */
const EVEN_WEIGHT = 100;

/** Every opponent keeps this much, so that none is forgotten. */
const MIN_WEIGHT = 2;

/**
 * Plays the best bot against the opponents whose turn it is, so that a long list of them costs no
 * more than a short one. The rest keep their last share. Undefined if it was cancelled.
 */
export async function measureShares(
  training: Training,
  { weightingRounds, weightedOpponents }: TrainingBudget,
  firstRound: number,
  options: RunOptions,
): Promise<Shares | undefined> {
  const { plan: { conditions, groupSize }, survivors: [best], history, shares = [] } = training;
  const opponents = opponentsOf(training);
  const turns = Math.ceil(opponents.length / weightedOpponents);
  const due = opponents.filter((_, index) => index % turns === history.length % turns);
  const lineups = lineupsOf(due, groupSize, firstRound);
  const plan = { conditions, lineups, firstRound, rounds: weightingRounds * due.length };
  const [measured] = await evaluate([best.text], plan, options) ?? [];
  return measured &&
    opponents.map((text, index) => measured.shares.get(text)?.mean ?? shares[index] ?? null);
}

/**
 * A bot learns nothing from an opponent that it always beats or always loses to. So each opponent
 * is weighted by the variance p(1 − p), where p is the bot's share of the points against it.
 * If together they fall short of one even match, the bot itself makes up the rest.
 */
export function weightOpponents(training: Training, shares: Shares): Weighted<string> {
  const { plan: { groupSize = 2 }, survivors: [best] } = training;
  const variances = shares.map((share) => {
    if (share === null) return 0;
    // Its share against one average rival, so that a quarter of a melee of four is an even match.
    const p = share / (share + (1 - share) / (groupSize - 1));
    return Math.round(4 * EVEN_WEIGHT * p * (1 - p));
  });
  return [
    ...opponentsOf(training).map((text, index) => [MIN_WEIGHT + variances[index], text] as const),
    [Math.max(0, EVEN_WEIGHT - sum(variances)), best.text],
  ];
}

/** No opponent takes two seats while another is left. */
export function drawLineup(opponents: Weighted<string>, groupSize: number, random: Random): Lineup {
  const lineup: string[] = [];
  while (lineup.length < groupSize - 1) {
    const unseated = opponents.filter(([weight, text]) => weight > 0 && !lineup.includes(text));
    lineup.push(pickWeighted(random, unseated.length > 0 ? unseated : opponents));
  }
  return lineup;
}
