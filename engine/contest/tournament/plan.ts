import * as v from "valibot";
import { accept, type Diagnostic, error, type Parsed, refuse } from "../../diagnostic.ts";
import { LIMITS } from "../../limits.ts";
import type { NamedText } from "../../program.ts";
import { Random } from "../../random.ts";
import { optionalText, readShape, wholeNumber } from "../../schema.ts";
import { authorKey, entryError, withDistinctNames } from "../entrant.ts";
import type { Syntax } from "../game.ts";
import { roundsSchema } from "../match/match.ts";
import { type Conditions, conditionsSchema } from "../rounds/conditions.ts";
import { MAX_TEAMS } from "../scenario.ts";

export const MAX_ENTRANTS = 256;

/** How many bots can meet in a match. */
export const GROUP_SIZES: readonly number[] = [2, 3, 4];

export interface Entrant extends NamedText {
  author?: string;
}

/** All that it takes to play a tournament again. */
export interface TournamentPlan {
  name?: string;
  conditions: Conditions;
  entrants: Entrant[];
  /** Bots in each match: 2 for duels, 3 or 4. */
  groupSize: number;
  /** Rounds in each match. */
  rounds: number;
  /** The most commands or cards that an entrant may have. */
  cap?: number;
}

export interface Exclusion {
  name: string;
  reason: Diagnostic;
}

export interface Admission {
  admitted: Entrant[];
  excluded: Exclusion[];
}

export const planSchema: v.GenericSchema<unknown, TournamentPlan> = v.object({
  name: optionalText,
  conditions: conditionsSchema,
  entrants: v.pipe(
    v.array(v.object({ name: v.string(), author: optionalText, text: v.string() })),
    v.maxLength(MAX_ENTRANTS, `2…${MAX_ENTRANTS}`),
  ),
  groupSize: wholeNumber(2, MAX_TEAMS),
  rounds: roundsSchema,
  cap: v.optional(wholeNumber(1, LIMITS.autowarCommands)),
});

/** Excludes the bots with errors or over the cap, so that one of thirty cannot stop the rest. */
export function admit(
  { entrants, cap }: Pick<TournamentPlan, "entrants" | "cap">,
  syntax: Syntax<unknown>,
): Admission {
  const admission: Admission = { admitted: [], excluded: [] };
  for (const { name, author, text } of withDistinctNames(entrants)) {
    const reason = entryError(text, syntax, cap);
    if (reason) admission.excluded.push({ name, reason });
    else admission.admitted.push({ name, ...author && { author }, text });
  }
  return admission;
}

/** The entrants with newcomers at the end. An author's newer bot replaces the older. */
export function withNewcomers<E extends Entrant>(
  entrants: readonly E[],
  newcomers: readonly E[],
): E[] {
  const keyOf = ({ author }: E): string => authorKey(author);
  const latest = new Map(newcomers.map((bot) => [keyOf(bot), bot]));
  const stays = (bot: E): boolean => keyOf(bot) === "" || (latest.get(keyOf(bot)) ?? bot) === bot;
  return [...entrants, ...newcomers].filter(stays);
}

/** Who plays, or why the tournament cannot be held. */
export function checkPlan(plan: TournamentPlan, syntax: Syntax<unknown>): Parsed<Admission> {
  if (plan.entrants.length > MAX_ENTRANTS) {
    return refuse(error("contest.too-many", { count: plan.entrants.length, limit: MAX_ENTRANTS }));
  }
  const shape = readShape(planSchema, plan);
  if (!shape.ok) return shape;
  const admission = admit(plan, syntax);
  const count = admission.admitted.length;
  if (count < plan.groupSize) {
    return refuse(error("contest.too-few", { count, needed: plan.groupSize }));
  }
  const rounds = countGroups(count, plan.groupSize) * plan.rounds;
  if (rounds > LIMITS.rounds) {
    return refuse(error("contest.too-many-rounds", { rounds, limit: LIMITS.rounds }));
  }
  return accept(admission);
}

export function countGroups(entrants: number, groupSize: number): number {
  let count = 1;
  for (let chosen = 0; chosen < groupSize; chosen++) {
    count = count * Math.max(0, entrants - chosen) / (chosen + 1);
  }
  return count;
}

/** Every group once, in random order, so that a tournament cut short has treated all alike. */
export function drawGroups(entrants: number, groupSize: number, seed: number): number[][] {
  const groups: number[][] = [];
  const group = new Array<number>(groupSize).fill(0);
  const fill = (seat: number, from: number): void => {
    if (seat === groupSize) return void groups.push(group.slice());
    for (group[seat] = from; group[seat] < entrants; group[seat]++) fill(seat + 1, group[seat] + 1);
  };
  fill(0, 0);
  new Random(seed).shuffle(groups);
  return groups;
}
