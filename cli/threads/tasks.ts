import { playBatch } from "../../engine/contest/jobs.ts";
import type { Batch, PlayedBatch } from "../../engine/contest/rounds/batch.ts";
import { type Diagnostic, isError, refuse } from "../../engine/diagnostic.ts";
import { BATTLE_GAMES } from "../../engine/games.ts";
import type { Job } from "../../engine/job.ts";
import { scenarioJob } from "../../engine/run_scenario.ts";
import { readJson } from "../../engine/schema.ts";
import type { Language } from "../../platform/language.ts";
import { word } from "../../platform/wording.ts";
import { allWording } from "../diagnostics.ts";

/** Scenarios as JSON, or the reasons why they could not be read. */
export interface Scenarios {
  texts: (string | Diagnostic)[];
  language: Language;
}

export interface Results {
  /** A line of JSON for each scenario. */
  lines: string;
  hasErrors: boolean;
  /** Such as that a calculator program did something unspecified. */
  notes: { scenario: number; text: string }[];
}

/** What a thread can be asked to do. */
export const TASKS = {
  rounds: (batch: Batch): Job<PlayedBatch> => playBatch(BATTLE_GAMES, batch),
  scenarios: runScenarios,
};

export type TaskName = keyof typeof TASKS;

function* runScenarios({ texts, language }: Scenarios): Job<Results> {
  const results: Results = { lines: "", hasErrors: false, notes: [] };
  for (const [index, text] of texts.entries()) {
    const data = typeof text === "string" ? readJson(text) : refuse(text);
    const result = data.ok ? yield* scenarioJob(data.value) : data;
    const printed = result.ok
      ? result.value
      : { error: word(allWording, result.diagnostics.find(isError)!, language) };
    results.lines += `${JSON.stringify(printed)}\n`;
    results.hasErrors ||= !result.ok;
    for (const note of result.diagnostics.filter(({ severity }) => severity === "note")) {
      results.notes.push({ scenario: index, text: word(allWording, note, language) });
    }
    yield (index + 1) / texts.length;
  }
  return results;
}
