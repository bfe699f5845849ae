// A tournament's exports: JSON and a link, which can be read back, and CSV for spreadsheets.
import * as v from "valibot";
import type { BattleGameId } from "../../descriptors.ts";
import { accept, error, type Parsed, refuse } from "../../diagnostic.ts";
import { finish, forEachInSlices, type Job } from "../../job.ts";
import { LIMITS } from "../../limits.ts";
import { decodeLinkAs, encodeLinkData, HILL_KIND } from "../../links/codec.ts";
import { readJson, readShape, wholeNumber } from "../../schema.ts";
import { SYNTAXES } from "../../syntaxes.ts";
import { printCsv, textCell } from "../../text/csv.ts";
import { readLargeJson } from "../../text/large_json.ts";
import { entryError } from "../entrant.ts";
import { countGroups, MAX_ENTRANTS, planSchema, type TournamentPlan } from "./plan.ts";
import {
  type Hill,
  matchesInASlice,
  type PlayedMatch,
  type TournamentReport,
} from "./tournament.ts";

const FORMAT = "poligon-tournament";
const VERSION = 1;

const BOTS_IN_A_SLICE = 16;

const headerSchema = v.object({ format: v.literal(FORMAT), version: v.number() });

/** JSON with the results and all that it takes to get them again. */
export function printTournamentFile(
  plan: TournamentPlan,
  report: TournamentReport,
  matches?: PlayedMatch[],
): string {
  return finish(tournamentFileParts(plan, report, matches)).join("");
}

/** The same as a job. The file of 256 bots has several megabytes. */
export function* tournamentFileParts(
  plan: TournamentPlan,
  report: TournamentReport,
  matches?: PlayedMatch[],
): Job<string[]> {
  const head = JSON.stringify({ ...toRecord(plan), report });
  if (!matches) return [head, "\n"];
  const parts = [head.slice(0, -1), ',"matches":['];
  const perSlice = matchesInASlice(plan.rounds);
  for (let from = 0; from < matches.length; from += perSlice) {
    yield from / matches.length;
    const list = JSON.stringify(matches.slice(from, from + perSlice));
    parts.push((from > 0 ? "," : "") + list.slice(1, -1));
  }
  return [...parts, "]}\n"];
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
  return finish(hillInFile(text));
}

/** The same as a job. */
export function* hillInFile(text: string): Job<Parsed<Hill>> {
  const json = yield* readLargeJson(text);
  return json.ok ? yield* readHill(json.value) : json;
}

const matchSchema = v.object({
  group: v.array(wholeNumber(0, MAX_ENTRANTS - 1)),
  results: v.array(v.array(v.pipe(v.number(), v.minValue(-1), v.maxValue(LIMITS.ticks)))),
  rounds: v.array(wholeNumber(0, LIMITS.rounds)),
});

export const matchesSchema: v.GenericSchema<unknown, PlayedMatch[]> = v.array(matchSchema);

function* readMatches(record: unknown, perSlice: number): Job<Parsed<PlayedMatch[]>> {
  const listed = readShape(v.object({ matches: v.optional(v.array(v.unknown()), []) }), record);
  if (!listed.ok) return listed;
  const matches: PlayedMatch[] = [];
  for (const [index, item] of listed.value.matches.entries()) {
    if (index % perSlice === perSlice - 1) yield index / listed.value.matches.length;
    const match = v.safeParse(matchSchema, item, { abortEarly: true });
    if (match.success) matches.push(match.output);
    else {
      // Again under its own path, so that the error names the field in full.
      const schema = v.object({ matches: v.object({ [index]: matchSchema }) });
      return refuse(...readShape(schema, { matches: { [index]: item } }).diagnostics);
    }
  }
  return accept(matches);
}

function* readHill(record: unknown): Job<Parsed<Hill>> {
  const plan = readPlan(record);
  if (!plan.ok) return plan;
  const { conditions, entrants, cap, groupSize, rounds: roundsEach } = plan.value;
  const perSlice = matchesInASlice(roundsEach);
  const stored = yield* readMatches(record, perSlice);
  if (!stored.ok) return stored;
  const matches = stored.value;
  let admitted = 0;
  yield* forEachInSlices(entrants, BOTS_IN_A_SLICE, ({ text }) => {
    if (!entryError(text, SYNTAXES[conditions.game], cap)) admitted++;
  });
  const rounds = countGroups(admitted, groupSize) * roundsEach;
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
    group.every((entrant, seat) => entrant < (group[seat + 1] ?? admitted)) &&
    groups.size < groups.add(group.join()).size;
  let wrong = -1;
  yield* forEachInSlices(matches, perSlice, ({ group, results, rounds }, number) => {
    const fits = isNewGroup(group) && results.every(isResult) &&
      rounds.every((index) => index < results.length);
    if (!fits && wrong < 0) wrong = number;
  });
  if (wrong >= 0) return refuse(error("hill.bad-match", { number: wrong + 1 }));
  return accept({ plan: plan.value, matches });
}

/** A hill as a URL's fragment, without the `#`. It has no report, which its matches give. */
export function encodeHillLink(hill: Hill): string {
  return encodeLinkData(linkPayloadOf(hill));
}

const SHORTEST_MATCH = JSON.stringify({ group: [0, 1], results: [], rounds: [] }).length;

/** Whether its link is within the size that a reader unpacks. */
export function fitsInLink(hill: Hill): boolean {
  if (hill.matches.length * SHORTEST_MATCH > LIMITS.linkBytes) return false;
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
    return isHill ? finish(readHill(data.hill)) : undefined;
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
