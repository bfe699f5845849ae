import * as v from "valibot";
import type { BattleDescriptor, Setting, SettingValue } from "../descriptor.ts";
import { BATTLE_GAME_IDS } from "../descriptors.ts";
import { accept, error, isError, type Parsed, refuse } from "../diagnostic.ts";
import { LIMITS } from "../limits.ts";
import { readShape, rulesSchema, seedSchema, wholeNumber } from "../schema.ts";
import { positionAt, splitLines } from "../text/lines.ts";
import type { BattleGames, BattleScenario } from "./game.ts";

export const MAX_TEAMS = 4;

export const programsSchema: v.GenericSchema<string[]> = v.pipe(
  v.array(v.string()),
  v.minLength(1, `1…${MAX_TEAMS}`),
  v.maxLength(MAX_TEAMS, `1…${MAX_TEAMS}`),
);

export const ticksSchema: v.GenericSchema<number> = wholeNumber(0, LIMITS.ticks);

export function settingSchema(setting: Setting): v.GenericSchema<unknown, SettingValue> {
  return "values" in setting ? v.picklist(setting.values) : wholeNumber(setting.min, setting.max);
}

/** A game's scenario, with its defaults. `drawnStart` has the fields that its descriptor names. */
export function battleScenarioSchema<Scenario extends BattleScenario>(
  game: Scenario["game"],
  descriptor: BattleDescriptor,
  drawnStart: v.ObjectEntries,
): v.GenericSchema<unknown, Scenario> {
  const settings = Object.entries(descriptor.settings)
    .map(([name, setting]) => [name, v.optional(settingSchema(setting), setting.default)]);
  return v.strictObject({
    game: v.literal(game),
    rules: rulesSchema(descriptor),
    seed: v.optional(seedSchema, 0),
    ticks: v.optional(ticksSchema, descriptor.defaults.ticks),
    ...Object.fromEntries(settings),
    programs: programsSchema,
    ...drawnStart,
  }) as v.GenericSchema as v.GenericSchema<unknown, Scenario>;
}

/** Checks a scenario of whichever battle game it names. */
export function readBattleScenario(games: BattleGames, data: unknown): Parsed<BattleScenario> {
  const named = readShape(v.object({ game: v.picklist(BATTLE_GAME_IDS) }), data);
  return named.ok ? games[named.value.game].readScenario(data) : named;
}

type Compile<T> = (text: string) => Parsed<T>;

const CACHED_PROGRAMS = 256;

/** Remembers recent programs, so that thousands of scenarios compile each of theirs once. */
export function cached<T>(compile: Compile<T>, capacity = CACHED_PROGRAMS): Compile<T> {
  const recent = new Map<string, Parsed<T>>();
  return (text) => {
    const compiled = recent.get(text) ?? compile(text);
    recent.delete(text);
    recent.set(text, compiled);
    if (recent.size > capacity) recent.delete(recent.keys().next().value!);
    return compiled;
  };
}

/** Compiles a scenario's programs, or says which one is wrong and where. */
export function compileAll<T>(texts: readonly string[], compile: Compile<T>): Parsed<T[]> {
  const programs: T[] = [];
  for (const [index, text] of texts.entries()) {
    const compiled = compile(text);
    if (!compiled.ok) {
      const cause = compiled.diagnostics.find(isError)!;
      const position = positionAt(splitLines(text), cause.span?.from ?? 0);
      return refuse({
        ...error("scenario.bad-program", { number: index + 1, ...position }),
        cause,
      });
    }
    programs.push(compiled.value);
  }
  return accept(programs);
}
