import type { Diagnostic } from "../../diagnostic.ts";
import { hexByte } from "../address.ts";

/** The places where the real machine's behaviour is not known well enough to be copied. */
export const UNSPECIFIED = [
  "random",
  "random-seed",
  "hex-digits",
  "leading-zeros",
  "out-of-range",
  "machine-fault",
  "edited-error",
  "exponent-key",
  "dark-call",
  "hang",
  "jump-by-key",
  "not-a-digit",
  "past-the-end",
  "key-while-running",
] as const;

export type Unspecified = typeof UNSPECIFIED[number];

export interface Note {
  kind: Unspecified;
  /** Of the instruction that got there first; null for a key. */
  address: number | null;
}

export function noteDiagnostic({ kind, address }: Note): Diagnostic {
  return {
    code: `mk61.unspecified.${kind}`,
    severity: "note",
    values: address === null ? {} : { address: hexByte(address) },
  };
}
