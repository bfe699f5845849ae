// Reads the folders under `content/hills/`, and keeps their generated files up to date.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
import { type BuiltInHill, hillIn, type HillSettings } from "../content/hills/hill.ts";
import { behaviourOf, entryError } from "../engine/contest/entrant.ts";
import type { RunOptions } from "../engine/contest/rounds/scheduler.ts";
import { planSchema } from "../engine/contest/tournament/plan.ts";
import { playHill, type TournamentReport } from "../engine/contest/tournament/tournament.ts";
import { BATTLE_GAME_IDS, type BattleGameId } from "../engine/descriptors.ts";
import { accept, type Diagnostic, error, type Parsed, refuse } from "../engine/diagnostic.ts";
import { readProgramFile } from "../engine/program_file.ts";
import { gameOfFile, splitFileName } from "../engine/program_names.ts";
import { readJson, readShape } from "../engine/schema.ts";
import { SYNTAXES } from "../engine/syntaxes.ts";
import { decodeText } from "../engine/text/decode.ts";
import type { BuiltIn } from "../platform/game_views.ts";

/** A file of a hill's folder that cannot be used. */
export class HillFileError extends Error {
  constructor(readonly file: string, readonly problem: Diagnostic) {
    super(`${file}: ${problem.code}`);
  }
}

function expect<T>(parsed: Parsed<T>, file: string): T {
  if (!parsed.ok) throw new HillFileError(file, parsed.diagnostics[0]);
  return parsed.value;
}

const bilingual = v.object({ en: v.string(), ru: v.string() });
const wordsSchema = v.object({ name: bilingual, about: bilingual, order: v.optional(v.number()) });

/** The id of every folder that has settings, game by game, in the order that the settings give. */
export function listHills(root: string): string[] {
  return BATTLE_GAME_IDS.flatMap((game) =>
    readdirSync(join(root, game)).sort().map((name) => `${game}/${name}`)
      .filter((id) => existsSync(join(root, id, "settings.json")))
      .map((id) => ({ id, order: readSettings(join(root, id)).order ?? Infinity }))
      .sort((a, b) => a.order - b.order || 0).map(({ id }) => id)
  );
}

function readSettings(folder: string): HillSettings {
  const file = join(folder, "settings.json");
  const json = expect(readJson(decodeText(readFileSync(file))), file);
  const words = expect(readShape(wordsSchema, json), file);
  const { entrants: _, ...plan } = expect(readShape(planSchema, { ...json!, entrants: [] }), file);
  return { ...plan, ...words };
}

/** What a folder holds now, with its bots in the order of their files. */
export function readFolder(folder: string): { settings: HillSettings; bots: BuiltIn[] } {
  const settings = readSettings(folder);
  const { conditions: { game }, cap } = settings;
  const bots = readdirSync(folder).filter(gameOfFile).sort().map((name): BuiltIn => {
    const file = join(folder, name);
    const translation = join(folder, "ru", name);
    const en = expect(readBot(file, game, cap), file);
    const ru = existsSync(translation) ? expect(readBot(translation, game, cap), translation) : en;
    if (behaviourOf(ru.text, SYNTAXES[game]) !== behaviourOf(en.text, SYNTAXES[game])) {
      throw new HillFileError(translation, error("hill.translation-differs"));
    }
    return {
      id: splitFileName(name).stem,
      name: { en: en.name, ru: ru.name },
      ...en.author && en.author !== OWN_AUTHOR && { author: en.author },
      summary: { en: en.about, ru: ru.about },
      text: { en: en.text, ru: ru.text },
    };
  });
  return { settings, bots };
}

/** What our own snakes' passports say. */
const OWN_AUTHOR = "Poligon";

/** A comment at the top of a file, or a line of a snake's passport. */
const HEADER_LINE = /^(\* *)?(name|author|about): *(.*?)\s*(?:\n|$)/;

type BotFile = Record<"name" | "author" | "about" | "text", string>;

function readBot(file: string, game: BattleGameId, cap: number | undefined): Parsed<BotFile> {
  const read = readProgramFile(file, readFileSync(file), game);
  if (!read.ok) return read;
  const bot = { name: read.value.name, author: "", about: "", text: "" };
  let rest = read.value.text.replace(/\r\n?/g, "\n");
  for (let line; (line = HEADER_LINE.exec(rest)); rest = rest.slice(line[0].length)) {
    const [whole, isComment, key, value] = line;
    bot[key as keyof BotFile] = key === "about" ? `${bot.about} ${value}`.trim() : value;
    if (!isComment) bot.text += whole;
  }
  bot.text += rest;
  const problem = entryError(bot.text, SYNTAXES[game], cap);
  return problem ? refuse(problem) : accept(bot);
}

/** What the generated files say. Null for a hill that has none yet. */
export function readStored(root: string, id: string): BuiltInHill | null {
  const files = ["bots.json", "results.json"].map((name) => join(root, id, name));
  if (!files.every(existsSync)) return null;
  const [bots, results] = files.map((file) => JSON.parse(readFileSync(file, "utf8")));
  return { ...results, id, bots };
}

/** Whether the folder has changed since its files were generated. */
export function isStale(root: string, id: string): boolean {
  const stored = readStored(root, id);
  if (!stored) return true;
  const { settings, bots } = readFolder(join(root, id));
  const { id: _id, matches: _matches, bots: storedBots, ...storedSettings } = stored;
  const describe = (bots: BuiltIn[]): string =>
    bots.map((bot) => JSON.stringify(bot)).sort().join();
  return describe(bots) !== describe(storedBots) ||
    JSON.stringify(settings) !== JSON.stringify(storedSettings);
}

/** Seats can change a close result, so the order may never settle. */
const MOST_PASSES = 6;

/**
 * Plays what is new. The better bot of a match has the first seat, as it does when the printed
 * table is played again, so a bot that changes rank plays the bots that it passed once more.
 */
export async function playFolder(
  root: string,
  id: string,
  options: RunOptions,
): Promise<{ hill: BuiltInHill; report: TournamentReport }> {
  const { settings, bots: found } = readFolder(join(root, id));
  let before = readStored(root, id);
  const ranks = new Map(before?.bots.map(({ id }, rank) => [id, rank]));
  const rankOf = ({ id }: BuiltIn): number => ranks.get(id) ?? ranks.size;
  let bots = found.toSorted((a, b) => rankOf(a) - rankOf(b));
  for (let pass = 1;; pass++) {
    const { plan } = hillIn({ ...settings, id, bots, matches: [] }, "en");
    const syntax = SYNTAXES[plan.conditions.game];
    const { matches, report } = await playHill(
      plan,
      before && hillIn(before, "en"),
      syntax,
      options,
    );
    const hill = before = { ...settings, id, bots, matches };
    const isSettled = report.standings.every(({ entrant }, rank) => entrant === rank);
    if (isSettled || pass === MOST_PASSES) return { hill, report };
    bots = report.standings.map(({ entrant }) => hill.bots[entrant]);
  }
}

/** The generated files of a hill, by their names. A match is a line, so that diffs can be read. */
export function printStored(
  { id: _, bots, matches, ...settings }: BuiltInHill,
): [string, string][] {
  const lines = matches.map((match) => JSON.stringify(match)).sort().join(",\n");
  return [
    ["bots.json", `${JSON.stringify(bots, null, 1)}\n`],
    ["results.json", `${JSON.stringify(settings).slice(0, -1)},"matches":[\n${lines}\n]}\n`],
  ];
}

/** `stored.ts`. The command line's package has no folders to look in, so it needs imports. */
export function printIndex(ids: readonly string[]): string {
  const imports = ids.flatMap((id, index) =>
    ["bots", "results"].map((name) =>
      `import ${name}${index} from "./${id}/${name}.json" with { type: "json" };`
    )
  );
  return [
    "// Written by `deno task hills`.",
    ...imports,
    "",
    "export const STORED: Record<string, [bots: object[], results: object]> = {",
    ...ids.map((id, index) => `  "${id}": [bots${index}, results${index}],`),
    "};\n",
  ].join("\n");
}
