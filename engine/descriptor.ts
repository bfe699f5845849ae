// What a game is, as plain data that any page can import. Schemas, forms, flags, defaults and
// equality are all derived from it.

export interface GameDescriptor {
  /** The versions of the rules that the engine plays, oldest first. A scenario without one has 1. */
  rulesVersions: readonly number[];
  /** In lower case. A program is saved under the first. */
  fileEndings: readonly string[];
}

export type SettingValue = string | number;

/** Something that a player may choose for a battle: one of a list, or a whole number in a range. */
export type Setting<Value extends SettingValue = SettingValue> =
  & { default: Value }
  & ({ values: readonly Value[] } | { min: number; max: number });

export interface BattleDescriptor<Settings = Record<string, SettingValue>> extends GameDescriptor {
  /** By the name of the scenario's field, which is also the command line's flag. */
  settings: { [Name in keyof Settings]: Setting<Extract<Settings[Name], SettingValue>> };
  /** The scenario's fields that draw a start by hand. The first is present in every such start. */
  drawnStart: readonly string[];
  /** What a level's goal can measure in this game, beside `COMMON_MEASURES`. */
  measures: readonly string[];
  /** The least text that is a program. It stands in for one with mistakes. */
  idleProgram: string;
  defaults: {
    ticks: number;
    /** In each match of a tournament on the site. */
    tournamentRounds: number;
    /** For the command line's trainer: about two minutes' work for two cores. */
    generations: number;
  };
  /** A cap on a bot's size: the one first offered, and the largest. */
  cap: { usual: number; most: number };
}
