import type { Diagnostic, Span } from "../../diagnostic.ts";
import type { KeyName } from "../keys.ts";
import type { Family } from "../opcodes.ts";
import type { RegisterName } from "../types.ts";

/** Somewhere that holds a number. */
export type Place = "X" | "Y" | "Z" | "T" | "X1" | "X2" | `R${RegisterName}`;

/** A line of keys, such as `12 В↑ 5 +`, and what can be read once they have done their work. */
export type Move = { keys: string } & Partial<Record<Place | "display" | "counter", string>>;

export interface Script {
  listing: string;
  /** A move to a line. */
  keys: string;
  /** What to show besides the stack. By default, every register that is ever other than zero. */
  watch?: Place[];
}

/** What keys can do other than execute an opcode. */
export type KeyDeed =
  | "number"
  | "unfinished"
  | "finished"
  | "programming"
  | "recorded"
  | "calculating"
  | "rewind"
  | "move"
  | "start"
  | "singleStep";

export interface Deed {
  name: string;
  kind: Family | KeyDeed;
  /** Where an instruction stands. Null for keys. */
  address: string | null;
}

/** The calculator after one word of keys, or after one instruction of the program they started. */
export interface Frame {
  /** Its place in the whole recording. */
  index: number;
  /** The last word pressed. Both are −1 at power-on. */
  line: number;
  word: number;
  /** Null at power-on. */
  deed: Deed | null;
  /** The instruction's place in the listing. */
  span: Span | null;
  display: string;
  error: boolean;
  counter: number;
  running: boolean;
  /** The keys of an unfinished sequence. */
  pending: KeyName[];
  /** In their short form: `17`, `0.25`. */
  values: Partial<Record<Place, string>>;
  /** Unspecified behaviour that this deed reached. */
  note: Diagnostic | null;
}

export interface Recording {
  /** The words of each line of keys. */
  lines: string[][];
  places: Place[];
  /** The last is still running if the program never stopped. */
  frames: Frame[];
  /** The program's length. */
  steps: number;
}

export interface Rehearsal {
  /** Null if either text has errors. */
  recording: Recording | null;
  listingProblems: Diagnostic[];
  keyProblems: Diagnostic[];
}

/** A program meets it if every trial, played from power-on, gives all its readings. */
export interface Goal {
  trials: Move[][];
  /** The most steps that the program may have. */
  cap: number;
}
