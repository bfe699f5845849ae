// A tournament's exports: JSON and a link, which can be read back, and CSV for spreadsheets.
import * as v from "valibot";
import type { BattleGameId } from "../../descriptors.ts";
import { accept, error, type Parsed, refuse } from "../../diagnostic.ts";
import { LIMITS } from "../../limits.ts";
import { decodeLinkAs, encodeLinkData, HILL_KIND } from "../../links/codec.ts";
import { readJson, readShape, wholeNumber } from "../../schema.ts";
import { SYNTAXES } from "../../syntaxes.ts";
import { printCsv, textCell } from "../../text/csv.ts";
import { admit, countGroups, MAX_ENTRANTS, planSchema, type TournamentPlan } from "./plan.ts";
import type { Hill, PlayedMatch, TournamentReport } from "./tournament.ts";

const FORMAT = "poligon-tournament";
const VERSION = 1;

const headerSchema = v.object({ format: v.literal(FORMAT), version: v.number() });

/** JSON with the results and all that it takes to get them again. */
export function printTournamentFile(
  plan: TournamentPlan,
  report: TournamentReport,
  matches?: PlayedMatch[],
): string {
  return `${JSON.stringify({ ...toRecord(plan), report, matches })}\n`;
}

function toRecord(plan: TournamentPlan): object {
  const conditions = { rules: 1, ...plan.conditions };
  return { format: FORMAT, version: VERSION, plan: { ...plan, conditions } };
}

/** Whether a text is meant as a tournament's file, whole or not. */
export function looksLikeHillFile(text: string): boolean {
  return /^\s*\{/.test(text) && new RegExp(`"format"\\s*:\\s*"${FORMAT}"`).test(text);
}

/** The plan in an exported tournament. */
export function readTournamentFile(text: string): Parsed<TournamentPlan> {
  const json = readJson(text);
  return json.ok ? readPlan(json.value) : json;
}

function readPlan(record: unknown): Parsed<TournamentPlan> {
  const header = readShape(headerSchema, record);
  if (!header.ok) return refuse(error("contest.not-a-tournament"));
  const { version } = header.value;
  if (version > VERSION) return refuse(error("contest.newer-tournament", { version }));
  const file = readShape(v.object({ plan: planSchema }), record);
  return file.ok ? accept(file.value.plan) : file;
}

/** The plan with its stored matches. Their shape is checked, but only replaying shows them true. */
export function readHillFile(text: string): Parsed<Hill> {
  const json = readJson(text);
  return json.ok ? readHill(json.value) : json;
}

export const matchesSchema: v.GenericSchema<unknown, PlayedMatch[]> = v.array(v.object({
  group: v.array(wholeNumber(0, MAX_ENTRANTS - 1)),
  results: v.array(v.array(v.pipe(v.number(), v.minValue(-1), v.maxValue(LIMITS.ticks)))),
  rounds: v.array(wholeNumber(0, LIMITS.rounds)),
}));

function readHill(record: unknown): Parsed<Hill> {
  const plan = readPlan(record);
  if (!plan.ok) return plan;
  const { conditions, groupSize, rounds: roundsEach } = plan.value;
  const stored = readShape(v.object({ matches: v.optional(matchesSchema, []) }), record);
  if (!stored.ok) return stored;
  const { matches } = stored.value;
  const { admitted } = admit(plan.value, SYNTAXES[conditions.game]);
  const rounds = countGroups(admitted.length, groupSize) * roundsEach;
  if (rounds > LIMITS.rounds) {
    return refuse(error("contest.too-many-rounds", { rounds, limit: LIMITS.rounds }));
  }
  const isResult = ([winner, ...scores]: number[]): boolean =>
    Number.isInteger(winner) && winner < groupSize && scores.length === groupSize &&
    scores.every((score) => score >= 0);
  const groups = new Set<string>();
  // A group is seated in the order of entry, and meets once.
  const isNewGroup = (group: number[]): boolean =>
    group.length === groupSize &&
    group.every((entrant, seat) => entrant < (group[seat + 1] ?? admitted.length)) &&
    groups.size < groups.add(group.join()).size;
  const wrong = matches.findIndex(({ group, results, rounds }) =>
    !isNewGroup(group) || !results.every(isResult) ||
    rounds.some((index) => index >= results.length)
  );
  if (wrong >= 0) return refuse(error("hill.bad-match", { number: wrong + 1 }));
  return accept({ plan: plan.value, matches });
}

/** A hill as a URL's fragment, without the `#`. It has no report, which its matches give. */
export function encodeHillLink(hill: Hill): string {
  return encodeLinkData(linkPayloadOf(hill));
}

/** Whether its link is within the size that a reader unpacks. */
export function fitsInLink(hill: Hill): boolean {
  return new TextEncoder().encode(JSON.stringify(linkPayloadOf(hill))).length <= LIMITS.linkBytes;
}

function linkPayloadOf({ plan, matches }: Hill): object {
  return { kind: HILL_KIND, hill: { ...toRecord(plan), matches } };
}

/** The page that opens a hill's link, below a language's root. */
export function hillLinkPath(game: BattleGameId): string {
  return `/${game}/tournament`;
}

/** The first hill's link in a text, past any links to bots. */
export function decodeHillLink(text: string): Parsed<Hill> {
  return decodeLinkAs(text, (data) => {
    const isHill = v.is(v.object({ kind: v.literal(HILL_KIND), hill: v.unknown() }), data);
    return isHill ? readHill(data.hill) : undefined;
  }) ?? refuse(error("contest.not-a-tournament"));
}

const COLUMNS = ["rank", "name", "rating", "score", "share", "wins", "draws", "losses"];

/** The standings, followed in each row by the bot's share against each of the others. */
export function printTournamentCsv({ standings, matrix }: TournamentReport): string {
  const header = [...COLUMNS, ...standings.map(({ name }) => textCell(name))];
  const rows = standings.map((standing, row) => [
    standing.rank,
    textCell(standing.name),
    ...[standing.rating, standing.score, standing.share.value].map(numberCell),
    standing.wins,
    standing.draws,
    standing.losses,
    ...matrix[row].map((pairResult) => pairResult ? numberCell(pairResult.share) : ""),
  ]);
  return printCsv([header, ...rows]);
}

function numberCell(value: number): string {
  return String(Number(value.toFixed(4)));
}
