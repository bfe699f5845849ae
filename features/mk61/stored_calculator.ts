// The calculator as it is stored between visits, and which program it belongs to.
import * as v from "valibot";
import { MK61_PROGRAMS } from "../../content/programs/catalog.ts";
import { assemble } from "../../engine/mk61/listing/assemble.ts";
import { printCompact } from "../../engine/mk61/listing/disassemble.ts";
import type { Listing } from "../../engine/mk61/listing/listing.ts";
import { type StoredWork, storedWork } from "../../platform/store/stored_work.ts";
import type { Opened } from "../library/draft.ts";
import { savedCalculatorSchema } from "./calculator_state.ts";
import { mk61Strings } from "./strings.ts";

const optionalText = v.optional(v.string());
const storedSchema = v.object({
  calculator: savedCalculatorSchema,
  /** The last listing without errors, compact. Under earlier releases memory could differ. */
  listing: v.string(),
  /** What was open. Earlier releases left it out. */
  program: v.optional(
    v.object({ name: v.string(), text: v.string(), id: optionalText, author: optionalText }),
  ),
  /** Opening the program again would give all of it back. */
  isUntouched: v.optional(v.boolean()),
});

export type Stored = v.InferOutput<typeof storedSchema>;

export const isWork = (state: Stored | null): boolean => state !== null && !state.isUntouched;
export const stored: StoredWork<Stored | null> = storedWork(
  "mk61/calculator",
  v.nullable(storedSchema),
  null,
  { isWork },
);

export const EMPTY: Listing = { program: [], registers: {} };

export function canBeReopened({ id, text }: Opened): boolean {
  const texts = MK61_PROGRAMS.flatMap((program) => Object.values(program.text));
  return id !== undefined || [...texts, mk61Strings.en.blank, mk61Strings.ru.blank].includes(text);
}

export function belongsTo(
  { program, listing }: Stored,
  open: Opened,
  parsed: Listing | undefined,
): boolean {
  const hasSameSteps = parsed !== undefined && printCompact(parsed) === listing;
  if (!program) return hasSameSteps || !parsed;
  // A built-in's comments change with the language.
  return program.text === open.text || (program.id === open.id && (hasSameSteps || !!open.id));
}

export function listingOf(text: string): Listing {
  const parsed = assemble(text);
  return parsed.ok ? parsed.value.listing : EMPTY;
}
