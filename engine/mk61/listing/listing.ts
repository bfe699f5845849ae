import type { Diagnostic, Span } from "../../diagnostic.ts";
import type { Angle, RegisterName, Setup, ValueText } from "../types.ts";

/** All that a listing puts into the calculator. */
export interface Listing extends Setup {
  /** Program memory from address 00, at most 105 bytes. */
  program: number[];
  /** Register text, such as `1.6200000e0`, for each register that the listing sets. */
  registers: Partial<Record<RegisterName, ValueText>>;
  angle?: Angle;
}

/** Program memory, with where in the text each part came from. */
export interface Memory {
  bytes: number[];
  /** One for each byte. It is empty for a cell that the text leaves out. */
  spans: Span[];
  /** The step of each label, by its name in lower case. */
  labels: Map<string, number>;
  diagnostics: Diagnostic[];
}

export interface Assembly extends Pick<Memory, "spans" | "labels"> {
  listing: Listing;
}
