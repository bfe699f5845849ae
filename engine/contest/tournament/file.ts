import * as v from "valibot";
import { accept, error, type Parsed, refuse } from "../../diagnostic.ts";
import { readJson } from "../../json.ts";
import { readShape } from "../../schema.ts";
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
