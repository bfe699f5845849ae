// What an author writes for the campaign: levels in both languages, with their solutions.
import type {
  BattleLevel,
  BattleTrial,
  CalculatorLevel,
  Level,
} from "../../engine/levels/level.ts";
import { LATEST_RULES } from "../../engine/mk61/descriptor.ts";
import type { Bilingual, Language } from "../../platform/language.ts";
import { botIn, type BotText, textIn } from "../examples/example.ts";

interface Authored {
  title: Bilingual<string>;
  /** One or two short sentences that say exactly what is checked. */
  task: Bilingual<string>;
  /** From a nudge to nearly the answer. */
  hints: Bilingual<string>[];
  /** It must fail. */
  start: BotText["text"];
  /** The first is the plainest, and is shown. Between them they earn every star. */
  solutions: BotText["text"][];
  /** The manual's page on this level's idea: `programs` or `programs#labels`. */
  manual: string;
  /** What the level introduces. No level's solutions use more than has been introduced. */
  teaches?: string[];
}

export type BattleLevelSource =
  & Omit<BattleLevel, keyof Authored | "game" | "opponents">
  & Authored
  & { opponents: BotText[] };

export type CalculatorLevelSource =
  & Omit<CalculatorLevel, keyof Authored | "game" | "rules">
  & Authored;

export type LevelSource = BattleLevelSource | CalculatorLevelSource;

export interface Chapter<Source extends LevelSource = LevelSource> {
  title: Bilingual<string>;
  /** In order, by slug. Routes and saved progress refer to a slug, so it never changes. */
  levels: Record<string, Source>;
}

/** The level as the engine and a link take it. */
export function levelIn(game: Level["game"], source: LevelSource, lang: Language): Level {
  const { solutions: _solutions, manual: _manual, teaches: _teaches, ...level } = source;
  return {
    ...level,
    game,
    ...game === "mk61" && { rules: LATEST_RULES },
    title: source.title[lang],
    task: source.task[lang],
    hints: source.hints.map((hint) => hint[lang]),
    start: textIn(source.start, lang),
    ..."opponents" in source && { opponents: source.opponents.map((bot) => botIn(bot, lang)) },
  } as Level;
}

/** Trials that differ in the seed alone: 1, 2, 3 and so on. */
export function seeds(count: number): BattleTrial[] {
  return Array.from({ length: count }, (_, index) => ({ seed: index + 1 }));
}
