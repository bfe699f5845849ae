// A level is plain data, so it can travel in a link. docs/levels.md has the format.
import type { BattleScenario } from "../contest/game.ts";
import type { BattleGameId } from "../descriptors.ts";
import type { Diagnostic } from "../diagnostic.ts";
import type { Rules } from "../mk61/descriptor.ts";
import type { ScriptLine } from "../mk61/recording/recording.ts";
import type { NamedText } from "../program.ts";

interface LevelBase {
  title: string;
  /** Backticks mark code, here and in the hints. */
  task: string;
  hints: string[];
  /** The text that the player begins with. */
  start: string;
  /** The most commands, cards or steps that a program may have. */
  cap?: number;
  /** How many trials must pass: all unless given. */
  needed?: number;
  /** The size that earns the star for a small program. */
  small?: number;
  /** The ticks or instructions that earn the star for a quick one. */
  quick?: number;
  /** All that the editor offers at first. They restrict no program. */
  tools?: string[];
}

export type Cell = [x: number, y: number];

/** A figure of a battle that must lie in a range. With no bounds, it must be at least 1. */
export interface Requirement {
  /** One of `COMMON_MEASURES`, or of the measures in the game's descriptor. */
  measure: string;
  least?: number;
  most?: number;
  /** For a measure that is about places. They are drawn on the board. */
  cells?: Cell[];
  /** The trial fails on the first tick after which this does not hold. */
  always?: boolean;
}

/** Whether the player leads, the player's robots or length, all others', and the ticks played. */
export const COMMON_MEASURES = ["win", "own", "enemies", "ticks"] as const;

/** A scenario's fields other than its game and programs, and requirements for this trial alone. */
export type BattleTrial = Record<string, unknown> & { goal?: Requirement[] };

export interface BattleLevel extends LevelBase {
  game: BattleGameId;
  /** The player is team 0. */
  opponents: NamedText[];
  /** The scenario's fields that every trial shares. */
  options: Record<string, unknown>;
  trials: BattleTrial[];
  goal: Requirement[];
  /** Whether the goal must hold when the battle ends, or on any one tick. */
  when: "end" | "ever";
  /** Ticks a second on the board. */
  speed?: number;
  /** Only for a level that a page builds: files and links have no such field. */
  match?: MatchRule;
}

/** The trials are the rounds of one match, which the player must surely win on points. */
export interface MatchRule {
  seed: number;
  /** A program that behaves as one of these does not pass. */
  barred: NamedText[];
}

export interface CalculatorLevel extends LevelBase {
  game: "mk61";
  /** 1 if absent. It is never filled in, since that would change the level's checksum. */
  rules?: Rules;
  /** Each is played from power-on: lines of keys, and the values expected after them. */
  trials: ScriptLine[][];
}

export type Level = BattleLevel | CalculatorLevel;

export function isBattleLevel(level: Level): level is BattleLevel {
  return "goal" in level;
}

/** A trial's scenario without its game and programs. */
export function trialOptions(level: BattleLevel, trial: number): Record<string, unknown> {
  const { goal: _, ...own } = level.trials[trial];
  return { ...level.options, ...own };
}

/** One trial with the player's text. It is unchecked, and lacks the defaults. */
export function trialScenario(
  level: BattleLevel,
  trial: number,
  text: string,
): Pick<BattleScenario, "game" | "programs"> & Record<string, unknown> {
  const programs = [text, ...level.opponents.map(({ text }) => text)];
  return { ...trialOptions(level, trial), game: level.game, programs };
}

export function trialGoal({ goal, trials }: BattleLevel, trial: number): Requirement[] {
  return [...trials[trial].goal ?? [], ...goal];
}

export function boundsOf({ least, most }: Requirement): { least: number; most: number } {
  return { least: least ?? (most === undefined ? 1 : 0), most: most ?? Infinity };
}

export function neededTrials({ needed, trials }: Level): number {
  return needed ?? trials.length;
}

export const STARS = ["solved", "small", "quick"] as const;
export type Star = typeof STARS[number];

/** The stars that a level has to give. */
export function starsOf(level: Pick<Level, "small" | "quick">): Star[] {
  return STARS.filter((star) => star === "solved" || level[star] !== undefined);
}

export interface TrialResult {
  /** What was missed, with a code that starts with `goal.`. Null if the trial passed. */
  missed: Diagnostic | null;
  /** The tick from which the goal held, or the instructions of the longest run. */
  time: number;
  /** The tick, or the line of keys, at which the trial was decided. */
  end: number;
}

export interface Grade {
  passed: boolean;
  stars: Star[];
  /** Commands, cards or steps. */
  size: number;
  /** The time within which enough trials pass. Null if too few do. */
  time: number | null;
  trials: TrialResult[];
  /** For a level that is a match. Its `time` is null unless the lead is sure. */
  match?: MatchGrade;
}

export interface MatchGrade {
  /** Each team's share of all the points. */
  shares: number[];
  /** The opponent's team with the most points. */
  rival: number;
  /** The player's lead over that team. */
  lead: "sure" | "unsure" | "none";
  /** The name of the barred program that the player's is a copy of. */
  copyOf?: string;
}

export function isOverCap({ cap = Infinity }: Level, size: number): boolean {
  return size > cap;
}
