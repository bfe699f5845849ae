// Levels from outside: their file and link, and what is checked at the door. It imports no engine.
import * as v from "valibot";
import { checksum } from "../checksum.ts";
import { MAX_TEAMS, ticksSchema } from "../contest/scenario.ts";
import { BATTLE_DESCRIPTORS, BATTLE_GAME_IDS, type BattleGameId } from "../descriptors.ts";
import { type Diagnostic, error, type Parsed, refuse } from "../diagnostic.ts";
import { LIMITS } from "../limits.ts";
import { decodeLinkAs, encodeLinkData, LEVEL_KIND } from "../links/codec.ts";
import { mk61Descriptor } from "../mk61/descriptor.ts";
import { REGISTER_NAMES } from "../mk61/types.ts";
import { jsonInMessage, readJson, readShape, wholeNumber } from "../schema.ts";
import { oversizeError } from "../text/size.ts";
import {
  type BattleLevel,
  COMMON_MEASURES,
  isBattleLevel,
  type Level,
  trialGoal,
  trialScenario,
} from "./level.ts";

const FORMAT = "poligon-level";
const VERSION = 1;

export const LEVEL_FILE_ENDING = ".level.json";

export const LEVEL_LIMITS = {
  trials: 50,
  /** Of all the trials together. */
  ticks: 100_000,
  /** Of all the trials together. */
  keyLines: 500,
  requirements: 8,
  title: 80,
  /** The task, and each hint. */
  prose: 600,
  hints: 5,
  tools: 40,
} as const;

const text = (most: number): v.GenericSchema<string> =>
  v.pipe(v.string(), v.maxLength(most, `0…${most}`));
const list = <T>(item: v.GenericSchema<unknown, T>, least: number, most: number) =>
  v.pipe(
    v.array(item),
    v.minLength(least, `${least}…${most}`),
    v.maxLength(most, `${least}…${most}`),
  );
const count = wholeNumber(0, LIMITS.ticks);

const baseEntries = {
  title: text(LEVEL_LIMITS.title),
  task: text(LEVEL_LIMITS.prose),
  hints: v.optional(list(text(LEVEL_LIMITS.prose), 0, LEVEL_LIMITS.hints), []),
  start: v.optional(v.string(), ""),
  cap: v.optional(count),
  needed: v.optional(wholeNumber(1, LEVEL_LIMITS.trials)),
  small: v.optional(count),
  quick: v.optional(count),
  tools: v.optional(list(text(LEVEL_LIMITS.title), 1, LEVEL_LIMITS.tools)),
};

/** More than the largest field has. */
const MOST_CELLS = 2000;

/** A scenario's own fields are checked by its game, in `checkLevel`. */
function battleLevelSchema(game: BattleGameId) {
  const requirement = v.strictObject({
    measure: v.picklist([...COMMON_MEASURES, ...BATTLE_DESCRIPTORS[game].measures]),
    least: v.optional(count),
    most: v.optional(count),
    cells: v.optional(list(v.strictTuple([count, count], "[x, y]"), 1, MOST_CELLS)),
    always: v.optional(v.boolean()),
  });
  const goal = list(requirement, 0, LEVEL_LIMITS.requirements);
  const ticks = v.optional(ticksSchema);
  const opponent = v.strictObject({ name: text(LEVEL_LIMITS.title), text: v.string() });
  return v.strictObject({
    game: v.literal(game),
    ...baseEntries,
    opponents: v.optional(list(opponent, 0, MAX_TEAMS - 1), []),
    options: v.optional(v.looseObject({ ticks }), {}),
    trials: list(v.looseObject({ ticks, goal: v.optional(goal) }), 1, LEVEL_LIMITS.trials),
    goal: v.optional(goal, []),
    when: v.optional(v.picklist(["end", "ever"]), "end"),
    speed: v.optional(wholeNumber(1, 1000)),
  });
}

const EXPECTED_VALUES = [
  ...["X", "Y", "Z", "T", "X1", "X2", "display", "counter"],
  ...REGISTER_NAMES.map((name) => `R${name}`),
];

const keyLineSchema = v.strictObject({
  keys: v.pipe(text(LEVEL_LIMITS.prose), v.regex(/^[^\r\n]*\S[^\r\n]*$/, "12 В↑ 5 …")),
  ...Object.fromEntries(
    EXPECTED_VALUES.map((name) => [name, v.optional(text(LEVEL_LIMITS.title))]),
  ),
});

const { rulesVersions } = mk61Descriptor;

const levelSchema = v.variant("game", [
  ...BATTLE_GAME_IDS.map(battleLevelSchema),
  v.strictObject({
    game: v.literal("mk61"),
    rules: v.optional(v.picklist(rulesVersions, rulesVersions.join(" | "))),
    ...baseEntries,
    trials: list(list(keyLineSchema, 1, LEVEL_LIMITS.keyLines), 1, LEVEL_LIMITS.trials),
  }),
]) as v.GenericSchema as v.GenericSchema<unknown, Level>;

/** Checks a level's shape and limits, and fills in the defaults. */
export function readLevel(data: unknown): Parsed<Level> {
  const read = readShape(levelSchema, data);
  if (!read.ok) return read;
  const problem = levelError(read.value);
  return problem ? refuse(problem) : read;
}

function levelError(level: Level): Diagnostic | undefined {
  const { needed = 0, trials: { length: trials } } = level;
  if (needed > trials) return error("level.too-few-trials", { needed, trials });
  return oversizeError(level.start) ??
    (isBattleLevel(level) ? battleError(level) : keyLinesError(level.trials));
}

function battleError(level: BattleLevel): Diagnostic | undefined {
  const { defaults } = BATTLE_DESCRIPTORS[level.game];
  let ticks = 0;
  for (const trial of level.trials.keys()) {
    if (trialGoal(level, trial).length === 0) return error("level.no-goal", { trial: trial + 1 });
    ticks += Number(trialScenario(level, trial, "").ticks ?? defaults.ticks);
  }
  const limit = LEVEL_LIMITS.ticks;
  if (ticks > limit) return error("level.too-many-ticks", { ticks, limit });
  return level.opponents.map(({ text }) => oversizeError(text)).find(Boolean);
}

function keyLinesError(trials: object[][]): Diagnostic | undefined {
  const lines = trials.flat().length;
  const limit = LEVEL_LIMITS.keyLines;
  if (lines > limit) return error("level.too-many-lines", { lines, limit });
  const aimless = trials.findIndex((trial) => trial.every((line) => Object.keys(line).length < 2));
  return aimless < 0 ? undefined : error("level.no-goal", { trial: aimless + 1 });
}

function toRecord(level: Level): object {
  return { format: FORMAT, version: VERSION, ...level };
}

function fromRecord(data: unknown): Parsed<Level> {
  if (!v.is(v.looseObject({ format: v.literal(FORMAT) }), data)) {
    return refuse(error("level.not-a-level"));
  }
  const { format: _, version, ...level } = data;
  if (typeof version === "number" && version > VERSION) return refuse(error("level.newer"));
  const header = readShape(v.object({ version: v.literal(VERSION) }), data);
  return header.ok ? readLevel(level) : header;
}

export function printLevelFile(level: Level): string {
  return `${JSON.stringify(toRecord(level), null, 1)}\n`;
}

/** Whether a text sets out to be a level's file, whole or not. */
export function looksLikeLevelFile(text: string): boolean {
  return new RegExp(`"format"\\s*:\\s*"${FORMAT}"`).test(text);
}

export function parseLevelFile(text: string): Parsed<Level> {
  if (!looksLikeLevelFile(text)) return refuse(error("level.not-a-level"));
  const json = readJson(jsonInMessage(text));
  return json.ok ? fromRecord(json.value) : json;
}

/** A level as a URL's fragment, without the `#`. */
export function encodeLevelLink(level: Level): string {
  return encodeLinkData({ kind: LEVEL_KIND, level: toRecord(level) });
}

/** The first level's link in a text, past any links to bots. */
export function decodeLevelLink(text: string): Parsed<Level> {
  return decodeLinkAs(text, (data) => {
    const isLevel = v.is(v.object({ kind: v.literal(LEVEL_KIND), level: v.unknown() }), data);
    return isLevel ? fromRecord(data.level) : undefined;
  }) ?? refuse(error("level.not-a-level"));
}

/** Tells levels apart. It is the same for a level's file and its link. */
export function levelChecksum(level: Level): string {
  const sorted = (_: string, value: unknown): unknown =>
    value?.constructor === Object
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => a < b ? -1 : 1))
      : value;
  return checksum(JSON.stringify(level, sorted));
}

/** The page that opens a level's link, below a language's root. */
export function levelLinkPath({ game }: Pick<Level, "game">): string {
  return `/play/${game}/homework`;
}
