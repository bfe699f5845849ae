// A script of keys and its recording, as the manual's pages read them. `record.ts` makes one.
import { type Diagnostic, error, type Span } from "../../diagnostic.ts";
import type { CalculatorLevel } from "../../levels/level.ts";
import { hexByte } from "../address.ts";
import type { Rules } from "../descriptor.ts";
import type { KeyName } from "../keys.ts";
import type { Family } from "../opcodes.ts";
import type { RegisterName } from "../types.ts";

/** The name of a stack register or a memory register. */
export type RegisterLabel = "X" | "Y" | "Z" | "T" | "X1" | "X2" | `R${RegisterName}`;

/** A line of keys, such as `12 В↑ 5 +`, and the values expected after them. */
export type ScriptLine =
  & { keys: string }
  & Partial<Record<RegisterLabel | "display" | "counter", string>>;

export interface Script {
  listing: string;
  /** Lines of keys, as text. */
  keys: string;
  /** What to show besides the stack. By default, every register that is ever other than zero. */
  watch?: RegisterLabel[];
  /** The instructions after which one run counts as endless. */
  runLimit?: number;
  /** The latest, unless given. */
  rules?: Rules;
}

/** What keys can do other than execute an opcode. */
export type KeyActionKind =
  | "number"
  | "unfinished"
  | "finished"
  | "programming"
  | "recorded"
  | "calculating"
  | "rewind"
  | "moveCounter"
  | "start"
  | "singleStep";

/** A word of keys that was pressed, or an instruction that was executed. */
export interface FrameAction {
  name: string;
  kind: Family | KeyActionKind;
  /** An instruction's address. Null for keys. */
  address: string | null;
}

/** The calculator after one word of keys, or after one instruction of the program they started. */
export interface Frame {
  /** Its position in the whole recording. */
  index: number;
  /** The last word pressed. Both are −1 at power-on. */
  line: number;
  word: number;
  /** Null at power-on. */
  action: FrameAction | null;
  /** The instruction's position in the listing. */
  span: Span | null;
  display: string;
  error: boolean;
  counter: number;
  running: boolean;
  /** Executed since power-on. */
  instructions: number;
  /** The keys of an unfinished sequence. */
  pending: KeyName[];
  /** In their short form: `17`, `0.25`. */
  values: Partial<Record<RegisterLabel, string>>;
  /** Unspecified behaviour that this action reached. */
  note: Diagnostic | null;
}

export interface Recording {
  /** The words of each line of keys. */
  lines: string[][];
  /** The registers to show. */
  registers: RegisterLabel[];
  /** The last is still running if the program never stopped. */
  frames: Frame[];
  /** The program's length. */
  steps: number;
}

export interface RecordResult {
  /** Null if either text has errors. */
  recording: Recording | null;
  listingProblems: Diagnostic[];
  keyProblems: Diagnostic[];
}

/** As a person would write it down: `17.`, `1.25 -46`. */
export function displayReading(display: string): string {
  return `${display.slice(0, -3).trim()} ${display.slice(-3).trim()}`.trim();
}

/**
 * One trial of a level. A forgotten С/П is the commonest mistake and should be found at once, so a
 * run gives up after what takes the real machine most of an hour.
 */
export function trialScript(
  { trials, rules = 1 }: CalculatorLevel,
  trial: number,
  listing: string,
): Script {
  return { listing, keys: keysOfLines(trials[trial]), runLimit: 10_000, rules };
}

export function keysOfLines(lines: readonly ScriptLine[]): string {
  return lines.map(({ keys }) => keys).join("\n");
}

/** The last frame of each line of keys, up to any line that never ends. */
export function lineResults({ frames }: Recording): Frame[] {
  return frames.filter(({ line }, index) => line >= 0 && frames[index + 1]?.line !== line);
}

/** How a line's last frame differs from what is expected. ЕГГ0Г passes only where it is asked for. */
export function missedExpectation(
  result: Frame | undefined,
  expected: ScriptLine,
): Diagnostic | null {
  const { keys, ...values } = expected;
  if (!result || result.running) return error("goal.endless", { keys });
  if (result.error && values.display === undefined) return error("goal.error", { keys });
  const actual: Record<string, string | undefined> = {
    ...result.values,
    display: displayReading(result.display),
    counter: hexByte(result.counter),
  };
  for (const [name, wanted] of Object.entries(values)) {
    const found = actual[name] ?? "0";
    if (found !== wanted) return error("goal.value", { keys, name, wanted, found });
  }
  return null;
}

export function meetsExpectation(result: Frame | undefined, expected: ScriptLine): boolean {
  return missedExpectation(result, expected) === null;
}
