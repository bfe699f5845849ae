// A tournament's exports: JSON, which can be read back, and CSV for spreadsheets.
import * as v from "valibot";
import { accept, error, type Parsed, refuse } from "../../diagnostic.ts";
import { readJson, readShape } from "../../schema.ts";
import { printableLine } from "../../text/printable.ts";
import { planSchema, type TournamentPlan } from "./plan.ts";
import type { TournamentReport } from "./tournament.ts";

const FORMAT = "poligon-tournament";
const VERSION = 1;

const headerSchema = v.object({ format: v.literal(FORMAT), version: v.number() });

/** JSON with the results and all that it takes to get them again. */
export function printTournamentFile(plan: TournamentPlan, report: TournamentReport): string {
  const file = {
    format: FORMAT,
    version: VERSION,
    plan: { ...plan, conditions: { rules: 1, ...plan.conditions } },
    report,
  };
  return `${JSON.stringify(file)}\n`;
}

/** The plan in an exported tournament. */
export function readTournamentFile(text: string): Parsed<TournamentPlan> {
  const json = readJson(text);
  if (!json.ok) return json;
  const header = readShape(headerSchema, json.value);
  if (!header.ok) return refuse(error("contest.not-a-tournament"));
  const { version } = header.value;
  if (version > VERSION) return refuse(error("contest.newer-tournament", { version }));
  const file = readShape(v.object({ plan: planSchema }), json.value);
  return file.ok ? accept(file.value.plan) : file;
}

/** Spreadsheets read a file without it in the system's code page, and garble Russian names. */
const BYTE_ORDER_MARK = "\uFEFF";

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
  return BYTE_ORDER_MARK + [header, ...rows].map((cells) => `${cells.join(",")}\r\n`).join("");
}

function numberCell(value: number): string {
  return String(Number(value.toFixed(4)));
}

/**
 * A spreadsheet takes `=1+1` for a formula and `1-2` for a date, even in quotes, so a name that does
 * not start with a letter gets an apostrophe. So does what follows a semicolon, where a
 * spreadsheet with that separator would start a cell.
 */
function textCell(text: string): string {
  const guarded = printableLine(text).replace(/^(?!\p{L})/u, "'").replace(
    /;(?=[\s"]*[-=+@])/g,
    ";'",
  );
  return `"${guarded.replaceAll('"', '""')}"`;
}
