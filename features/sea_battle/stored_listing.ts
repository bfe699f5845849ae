import * as v from "valibot";
import { storedSignal } from "../../platform/store/stored_signal.ts";

/**
 * The bytes of the reader's copy of the published program. It stands apart from `published.tsx`
 * so that the manual can look for a copy without loading the assembler.
 */
export const storedListing = storedSignal(
  "sea-battle/published",
  v.nullable(v.string()),
  null,
  "progress",
);
