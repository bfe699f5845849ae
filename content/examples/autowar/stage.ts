// What the AutoWar examples and exercises are staged with, and what their claims ask.
import type {
  AutoWarTypes,
  Facing,
  PlacedRobot,
  ResultRobot,
  Step,
} from "../../../engine/autowar/types.ts";
import type { Bilingual } from "../../../platform/language.ts";
import type { BattleExample, BotText, Run, ScenarioOptions } from "../example.ts";

export type Examples = Record<string, BattleExample<AutoWarTypes>>;

type AutoWarRun = Run<AutoWarTypes>;
type Placing = Omit<PlacedRobot, "registers">;

/** A robot of the army on show, or of the reader's. */
export function ours(x: number, y: number, facing: Facing, energy: number = 50): Placing {
  return { team: 0, x, y, facing, energy };
}

export function theirs(x: number, y: number, facing: Facing, energy: number = 50): Placing {
  return { team: 1, x, y, facing, energy };
}

/** So many ticks on the smallest field. The robots are listed oldest first. */
export function scene(ticks: number, ...robots: Placing[]): ScenarioOptions {
  return { size: 10, seed: 1, ticks, robots };
}

/** What an example of a whole battle has, with a match to play. */
export const MATCH = {
  game: "autowar",
  options: { size: 20, seed: 1 },
  speed: 30,
  follow: null,
  rounds: 15,
} as const;

/** One program for both languages: a comment is written `* English | Russian`. */
export function program(...lines: string[]): Bilingual<string> {
  const keeping = (comment: "$1" | "$2"): string =>
    lines.map((line) => line.replace(/\* (.*) \| (.*)/, `* ${comment}`)).join("\n");
  return { en: keeping("$1"), ru: keeping("$2") };
}

export function army(en: string, ru: string, ...lines: string[]): BotText {
  return { name: { en, ru }, text: program(...lines) };
}

/** A command so many times over, four to a line, which is what a phone shows. */
export function unrolled(command: string, times: number): string[] {
  return Array.from(
    { length: Math.ceil(times / 4) },
    (_, line) => "  " + Array(Math.min(4, times - 4 * line)).fill(command).join(" "),
  );
}

export const SLEEPER: BotText = army("Sleeper", "Соня", "PAUSE");

/** Whether a robot is alive after so many ticks, and as described. */
export function robotIs(
  run: AutoWarRun,
  tick: number,
  expected: Partial<ResultRobot>,
): boolean {
  const robot = run.result(tick).robots.find(({ id }) => id === (expected.id ?? 0));
  return robot !== undefined && Object.entries(expected)
    .every(([key, value]) => `${robot[key as keyof ResultRobot]}` === `${value}`);
}

/** Whether these are the energies of all the robots after so many ticks, oldest first. */
export function energiesAre(run: AutoWarRun, tick: number, ...energies: number[]): boolean {
  return `${run.result(tick).robots.map(({ energy }) => energy)}` === `${energies}`;
}

export function stepsOf(run: AutoWarRun, robot: number): Step[] {
  return run.steps().filter(({ actor }) => actor === robot);
}

/** Whether a robot ever jumps to a label, or calls it. */
export function reaches(run: AutoWarRun, robot: number, label: string): boolean {
  return stepsOf(run, robot).some(({ jumpedTo }) => jumpedTo === label);
}
