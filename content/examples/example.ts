import type { GameTypes } from "../../engine/contest/game.ts";
import type { BattleGameId } from "../../engine/descriptors.ts";
import type { NamedText } from "../../engine/program.ts";
import type { Bilingual, Language } from "../../platform/language.ts";

/** A built-in bot is a side as it stands. A text without comments needs no translation. */
export interface BotText {
  name: Bilingual<string>;
  text: string | Bilingual<string>;
}

/** A scenario's fields other than its game and programs. The engine checks them. */
export type ScenarioOptions = Record<string, unknown>;

/** What a claim can ask of its example. */
export interface Run<T extends GameTypes> {
  /** The result after so many ticks, or at the end. `changes` vary the options, as a reader might. */
  result(tick?: number, changes?: ScenarioOptions): T["result"];
  /** Every step of the battle. */
  steps(): T["step"][];
  /** Each team's wins and summed score, over the example's rounds unless told otherwise. */
  match(rounds?: number, changes?: ScenarioOptions): { wins: number[]; scores: number[] };
}

export interface BattleExample<T extends GameTypes = GameTypes> {
  game: BattleGameId;
  /** What to look for. Without script it stands in for the scene. */
  caption: Bilingual<string>;
  /** The first is the one on show. The reader can open and edit any. */
  sides: BotText[];
  options: ScenarioOptions;
  /** Ticks a second, 2 unless given. */
  speed?: number;
  /** The robot or snake whose decisions are explained: number 0 unless given. */
  follow?: number | null;
  /** Adds a match of so many rounds. */
  rounds?: number;
  /** What the text says of it, each under a sentence. A test checks them in both languages. */
  claims: Record<string, (run: Run<T>) => boolean>;
}

export function textIn(text: BotText["text"], lang: Language): string {
  return typeof text === "string" ? text : text[lang];
}

export function botIn({ name, text }: BotText, lang: Language): NamedText {
  return { name: name[lang], text: textIn(text, lang) };
}
