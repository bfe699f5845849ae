// A hill as the tournament page stores it, and how one is made from a file or an older record.
import * as v from "valibot";
import { roundsSchema } from "../../../engine/contest/match/match.ts";
import { conditionsSchema, defaultConditions } from "../../../engine/contest/rounds/conditions.ts";
import { matchesSchema } from "../../../engine/contest/tournament/files.ts";
import {
  type PackedMatches,
  packedMatchesSchema,
  packMatches,
  unpackMatches,
} from "../../../engine/contest/tournament/packed.ts";
import {
  countGroups,
  planSchema,
  type TournamentPlan,
} from "../../../engine/contest/tournament/plan.ts";
import {
  countRounds,
  type Hill,
  matchesInASlice,
  type PlayedMatch,
  type TournamentReport,
} from "../../../engine/contest/tournament/tournament.ts";
import { BATTLE_DESCRIPTORS, type BattleGameId } from "../../../engine/descriptors.ts";
import type { Job } from "../../../engine/job.ts";
import { type BotRef, botRefSchema } from "../contest_store.ts";
import { tournamentReportSchema } from "../report_schemas.ts";

export type HillSettings = Omit<TournamentPlan, "entrants">;

/** One entrant. */
export interface Seat {
  bot: BotRef;
  /** In place of the bot's own. */
  name?: string;
  /** In place of the one in the bot's text. Empty for none. */
  author?: string;
  /** In the last table that was played to the end. */
  rank?: number;
  /** In the table before that. Null for a newcomer. */
  rankBefore?: number | null;
  /** Its index in the list when it last left it. */
  at?: number;
}

/** What was last played. The entrants and settings may have changed since. */
export interface HillResult {
  plan: TournamentPlan;
  /** Needed only without matches, which earlier releases did not store. */
  report?: TournamentReport;
  matches?: PlayedMatch[];
  /** In place of `matches`, in a large hill. */
  packed?: PackedMatches;
  /** Some of its matches came from a file or a link, and have not been replayed here. */
  isUnverified?: boolean;
}

export interface KeptHill {
  settings: HillSettings;
  seats: Seat[];
  /** Entrants that were removed or replaced, the latest first. */
  former: Seat[];
  result?: HillResult;
}

/** Entrants and settings as earlier releases stored them. */
export interface OldSetup extends HillSettings {
  seats: BotRef[];
}

const settings = {
  conditions: conditionsSchema,
  groupSize: v.number(),
  rounds: roundsSchema,
  cap: v.optional(v.number()),
};

export const oldSetupSchema: v.GenericSchema<unknown, OldSetup> = v.object({
  seats: v.array(botRefSchema),
  ...settings,
});

export const resultSchema: v.GenericSchema<unknown, HillResult> = v.object({
  plan: planSchema,
  report: v.optional(tournamentReportSchema),
  matches: v.optional(matchesSchema),
  packed: v.optional(packedMatchesSchema),
  isUnverified: v.optional(v.boolean()),
});

const seatsSchema = v.array(v.object({
  bot: botRefSchema,
  name: v.optional(v.string()),
  author: v.optional(v.string()),
  rank: v.optional(v.number()),
  rankBefore: v.nullish(v.number()),
  at: v.optional(v.number()),
}));

export const keptHillSchema: v.GenericSchema<unknown, KeptHill> = v.object({
  settings: v.object({ name: v.optional(v.string()), ...settings }),
  seats: seatsSchema,
  former: seatsSchema,
  result: v.optional(resultSchema),
});

export function emptyHill(game: BattleGameId): KeptHill {
  const rounds = BATTLE_DESCRIPTORS[game].defaults.tournamentRounds;
  const settings = { conditions: defaultConditions(game), groupSize: 2, rounds };
  return { settings, seats: [], former: [] };
}

export function hillOfSetup({ seats, ...settings }: OldSetup): KeptHill {
  return { settings, seats: seats.map((bot) => ({ bot })), former: [] };
}

/** With the entrants and settings that the result was played with. */
export function hillOfResult(result: HillResult): KeptHill {
  const { entrants, conditions, ...settings } = result.plan;
  return {
    settings: { ...settings, conditions: { ...defaultConditions(conditions.game), ...conditions } },
    seats: entrants.map(({ name, author = "", text }) => ({
      bot: { from: "outside", name, text },
      author,
    })),
    former: [],
    ...roundsIn(result) > 0 && { result },
  };
}

/** A hill as it is stored. A small one stays in the form that earlier releases can read. */
export function* resultOf({ plan, matches }: Hill): Job<HillResult> {
  const planned = countGroups(plan.entrants.length, plan.groupSize);
  if (planned <= 2 * matchesInASlice(plan.rounds)) return { plan, matches };
  return { plan, packed: yield* packMatches({ plan, matches }) };
}

/** Undefined for a result of a release that stored none. */
export function* matchesIn({ plan, matches, packed }: HillResult): Job<PlayedMatch[] | undefined> {
  return packed ? yield* unpackMatches(packed, plan) : matches;
}

export function roundsIn({ report, matches, packed }: HillResult): number {
  return packed?.rounds ?? (matches ? countRounds(matches) : report?.rounds ?? 0);
}

/** With this many bots, their texts alone may take a hundred kilobytes. */
const MANY_BOTS = 64;

export function isLarge(hill: KeptHill | null): boolean {
  return hill !== null &&
    (hill.seats.length + hill.former.length >= MANY_BOTS || Boolean(hill.result?.packed));
}

/** Whether anyone would want it back. */
export function isWork(hill: KeptHill | null): boolean {
  return hill !== null && (hill.seats.length + hill.former.length > 0 || Boolean(hill.result));
}
