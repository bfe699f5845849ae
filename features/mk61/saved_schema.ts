import * as v from "valibot";
import type { SavedCalculator } from "../../engine/mk61/types.ts";

/** Only the envelope. The worker checks what is inside when it restores the calculator. */
export const savedCalculatorSchema: v.GenericSchema<unknown, SavedCalculator> = v.looseObject({
  version: v.literal(1),
});
