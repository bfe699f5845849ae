import * as v from "valibot";
import type { GameTypes, Moment } from "../../engine/contest/game.ts";
import type { NamedText } from "../../engine/program.ts";
import type { Opened } from "../library/draft.ts";

/** A scenario without its game and programs: the seed, the limit, a drawn start and so on. */
export type Options<T extends GameTypes> = Omit<T["scenario"], "game" | "programs">;

/** A bot that came by link, and what the visitor had open before it. */
export interface Challenge {
  bot: NamedText;
  mine: Opened;
}

/** What a workshop's battle is made of, apart from the draft. */
export interface Setup<T extends GameTypes> {
  opponents: NamedText[];
  options: Options<T>;
  challenge: Challenge | null;
}

/** Where the visitor was, so that a reload or the other language opens at the same place. */
export interface SavedView {
  moment: Moment;
  playing: boolean;
  /** An index of `SPEEDS`. */
  speed: number;
  selected: number | null;
  breakpoints: unknown[];
  tab: string;
  /** The draft's last text without errors, and the name that it had. */
  goodText: string;
  goodName?: string;
}

const namedText = v.object({ name: v.string(), text: v.string() });
const count = v.pipe(v.number(), v.integer(), v.minValue(0));

/** Null is a first visit's. The options are checked with the rest of the scenario, by the engine. */
export const setupSchema: v.GenericSchema<unknown, unknown> = v.nullable(v.object({
  opponents: v.pipe(v.array(namedText), v.maxLength(3)),
  options: v.looseObject({ seed: count, ticks: count }),
  challenge: v.nullable(v.object({
    bot: namedText,
    mine: v.object({ ...namedText.entries, id: v.optional(v.string()) }),
  })),
}));

export const savedViewSchema: v.GenericSchema<unknown, SavedView | null> = v.nullable(v.object({
  moment: v.object({ tick: count, step: count }),
  playing: v.boolean(),
  speed: count,
  selected: v.nullable(count),
  breakpoints: v.array(v.unknown()),
  tab: v.string(),
  goodText: v.string(),
  goodName: v.optional(v.string()),
}));
