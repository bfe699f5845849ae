import * as v from "valibot";
import { checksum } from "../../engine/checksum.ts";
import { GAME_IDS } from "../../engine/descriptors.ts";

export const PROGRAMS_PREFIX = "programs/";
export const REVISIONS_PREFIX = "revisions/";

/** Milliseconds since 1970, within what a `Date` can hold. */
const timeSchema = v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15));
const idSchema = v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/));
const optionalText = v.fallback(v.optional(v.string()), undefined);

export const savedProgramSchema = v.object({
  id: idSchema,
  game: v.picklist(GAME_IDS),
  name: v.string(),
  text: v.string(),
  editedAt: timeSchema,
  /** A deleted program is kept until the user empties the bin. */
  deleted: v.optional(v.boolean(), false),
  /** Of a program that came by link. A wrong one must not cost the program. */
  author: optionalText,
  /** The checksum of the author's own text, once that has been edited. */
  original: optionalText,
});

export type SavedProgram = v.InferOutput<typeof savedProgramSchema>;

/** Whose text it is, if someone else's. An edit makes it the player's own, until it is undone. */
export function authorOf(
  { author, original, text }: Pick<SavedProgram, "author" | "original" | "text">,
): string | undefined {
  return original === undefined || original === checksum(text) ? author : undefined;
}

/** The text at the end of one edit session: a run of edits in one tab. */
export const revisionSchema = v.object({ id: idSchema, text: v.string(), editedAt: timeSchema });

export type Revision = v.InferOutput<typeof revisionSchema>;

/** Not `randomUUID`, which a page served over plain HTTP lacks. */
export function newId(): string {
  const words = crypto.getRandomValues(new Uint32Array(2));
  return Array.from(words, (word) => word.toString(36).padStart(7, "0")).join("");
}
