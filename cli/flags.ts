import { MAX_TEAMS } from "../engine/contest/scenario.ts";
import { MAX_GENERATIONS } from "../engine/contest/trainer/training.ts";
import {
  type AnySettings,
  BATTLE_DESCRIPTORS,
  GAME_IDS,
  SETTING_NAMES,
  type SettingName,
} from "../engine/descriptors.ts";
import { LIMITS } from "../engine/limits.ts";
import { MAX_SEED } from "../engine/random.ts";
import { LANGUAGES } from "../platform/language.ts";

/** A flag that takes a value. */
export interface ValueFlag<T = unknown> {
  /** What the help calls the value. */
  placeholder: string;
  /** What an error asks for, in symbols. */
  expected: string;
  /** Undefined for a bad value. `before` is from an earlier use of the flag. */
  read(text: string, before?: T): T | undefined;
}

const MAX_JOBS = 256;

function whole(min: number, max: number): ValueFlag<number> {
  return {
    placeholder: "N",
    expected: `${min}…${max}`,
    read: (text) => /^\d+$/.test(text) && +text >= min && +text <= max ? +text : undefined,
  };
}

function oneOf<T extends string | number>(values: readonly T[]): ValueFlag<T> {
  return {
    placeholder: values.join("|"),
    expected: values.join(" | "),
    read: (text) => values.find((value) => String(value) === text.toLowerCase()),
  };
}

type SettingFlags = { [Name in SettingName]: ValueFlag<Required<AnySettings>[Name]> };

/** It takes what any game does. Whether the value suits the game in hand is checked later. */
function settingFlag(name: SettingName): ValueFlag {
  const flags = Object.values(BATTLE_DESCRIPTORS).flatMap(({ settings }) => settings[name] ?? [])
    .map((setting) =>
      "values" in setting ? oneOf(setting.values) : whole(setting.min, setting.max)
    );
  return {
    placeholder: flags.map(({ placeholder }) => placeholder).join("|"),
    expected: flags.map(({ expected }) => expected).join(" | "),
    read: (text) => flags.map((flag) => flag.read(text)).find((value) => value !== undefined),
  };
}

const file: ValueFlag<string> = {
  placeholder: "FILE",
  expected: "FILE",
  read: (text) => text || undefined,
};

const bots: ValueFlag<string[]> = {
  placeholder: "BOT",
  expected: "BOT",
  read: (text, before = []) => [...before, text],
};

const address: ValueFlag<URL> = {
  placeholder: "URL",
  expected: "http(s)://…",
  read: (text) => /^https?:\/\//i.test(text) && URL.canParse(text) ? new URL(text) : undefined,
};

const numbers: ValueFlag<number[]> = {
  placeholder: "LIST",
  expected: "1,3-5",
  read(text, before = []): number[] | undefined {
    const ranges = text.split(",").map((range) => /^\s*(\d{1,5})(?:-(\d{1,5}))?\s*$/.exec(range));
    if (ranges.some((range) => !range || +range[2] < +range[1])) return undefined;
    return before.concat(...ranges.map((range) => {
      const [, first, last = first] = range!;
      return Array.from({ length: +last - +first + 1 }, (_, index) => +first + index);
    }));
  },
};

/** Every flag of every command. Null is one that takes no value. */
export const FLAGS = {
  "game": oneOf(GAME_IDS),
  "rounds": whole(1, LIMITS.rounds),
  "until-sure": null,
  "seed": whole(0, MAX_SEED),
  "ticks": whole(0, LIMITS.ticks),
  ...Object.fromEntries(SETTING_NAMES.map((name) => [name, settingFlag(name)])) as SettingFlags,
  "group": whole(2, MAX_TEAMS),
  "cap": whole(1, LIMITS.autowarCommands),
  "generations": whole(0, MAX_GENERATIONS),
  "hill": { ...file, placeholder: "ID|FILE", expected: "ID | FILE" },
  "against": bots,
  "self-play": null,
  "lock": numbers,
  "out": file,
  "base": address,
  "strip": null,
  "author": { ...file, placeholder: "NAME", expected: "NAME" },
  "any-level": null,
  "jobs": whole(1, MAX_JOBS),
  "port": whole(0, 65_535),
  "json": null,
  "csv": null,
  "lang": oneOf(LANGUAGES),
  "help": null,
  "version": null,
};

/** The flags that set a battle's conditions. */
export const CONDITION_FLAGS = ["seed", "ticks", ...SETTING_NAMES] as const;

export type FlagName = keyof typeof FLAGS;

export type Flags = {
  [Name in FlagName]?: typeof FLAGS[Name] extends ValueFlag<infer T> ? T : true;
};
