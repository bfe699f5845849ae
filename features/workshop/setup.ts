import * as v from "valibot";
import { checksum } from "../../engine/checksum.ts";
import type { GameTypes, Moment } from "../../engine/contest/game.ts";
import type { NamedText } from "../../engine/program.ts";
import type { Opened } from "../library/draft.ts";

/** A scenario without its game and programs: the seed, the limit, a drawn start and so on. */
export type Options<T extends GameTypes> = Omit<T["scenario"], "game" | "programs">;

/** What a workshop's battle is made of, apart from the draft. */
export interface Field<T extends GameTypes> {
  opponents: NamedText[];
  options: Options<T>;
}

/** What is remembered of a battle that came by link, so that its settings do not outstay it. */
export interface LinkOrigin<T extends GameTypes> {
  /** The visitor's field before the link. Null is a first visit's. */
  own: Field<T> | null;
  ownBot: Opened;
  fingerprint: string;
  ticks: number;
}

export interface Setup<T extends GameTypes> extends Field<T> {
  link?: LinkOrigin<T>;
}

/** Playing again or for longer does not make it another field. */
export function fingerprint<T extends GameTypes>({ opponents, options }: Field<T>): string {
  const fields = Object.entries(options).filter(([name]) => name !== "seed" && name !== "ticks");
  return checksum(JSON.stringify([opponents.map(({ text }) => text), fields.sort()]));
}

/** Whether the field came by link, and the visitor has not changed it. */
export function isAsItCame<T extends GameTypes>(setup: Setup<T>): boolean {
  return setup.link?.fingerprint === fingerprint(setup);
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

export const momentSchema: v.GenericSchema<unknown, Moment> = v.object({
  tick: count,
  step: count,
});

export const openedSchema: v.GenericSchema<unknown, Opened> = v.object({
  ...namedText.entries,
  id: v.optional(v.string()),
  author: v.optional(v.string()),
});

/** The options are checked with the rest of the scenario, by the engine. */
export const fieldSchema: v.ObjectSchema<v.ObjectEntries, undefined> = v.object({
  opponents: v.pipe(v.array(namedText), v.maxLength(3)),
  options: v.looseObject({ seed: count, ticks: count }),
});

/** Null is a first visit's. */
export const setupSchema: v.GenericSchema<unknown, unknown> = v.nullable(v.object({
  ...fieldSchema.entries,
  link: v.optional(
    v.object({
      own: v.nullable(fieldSchema),
      ownBot: openedSchema,
      fingerprint: v.string(),
      ticks: count,
    }),
  ),
}));

export const savedViewSchema: v.GenericSchema<unknown, SavedView | null> = v.nullable(v.object({
  moment: momentSchema,
  playing: v.boolean(),
  speed: count,
  selected: v.nullable(count),
  breakpoints: v.array(v.unknown()),
  tab: v.string(),
  goodText: v.string(),
  goodName: v.optional(v.string()),
}));
