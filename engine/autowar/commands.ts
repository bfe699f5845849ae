/** A tick is this many units of time. */
export const TICK_UNITS = 20;

export const REGISTERS = ["X", "Y", "Z"] as const;
/** Distance to the pointer, energy, allies next door and enemies next door. */
export const SENSORS = ["D", "E", "M", "N"] as const;

export type Register = typeof REGISTERS[number];
export type Sensor = typeof SENSORS[number];
export type Variable = Register | Sensor;
export type Operator = "=" | "+" | "-" | "<" | ">";

// deno-fmt-ignore
export type Letter =
  | "F" | "L" | "R" | "B" | "W" | "A" | "P" | "S" | "H" | "T" | "O" | "G" | "C" | "Q" | "K" | "I"
  | Variable;

export type OperandKind = "none" | "optional-number" | "number" | "comparison" | "arithmetic";

export type JumpCondition =
  | "blocked"
  | "robot-ahead"
  | "enemy-ahead"
  | "no-enemy-ahead"
  | "no-ally-ahead"
  | "no-message"
  | "stack-empty"
  | "comparison"
  | "negative-or-comparison"
  | "always"
  | "never";

export interface CommandSpec {
  name: string;
  /** X, Y and Z take longer when they read a sensor: `unitsOf` has the exact cost. */
  units: number;
  operand: OperandKind;
  jumps: JumpCondition;
  needsLabel: boolean;
}

function spec(
  name: string,
  units: number,
  operand: OperandKind,
  jumps: JumpCondition,
): CommandSpec {
  return { name, units, operand, jumps, needsLabel: jumps === "always" || jumps === "never" };
}

/** The one table of commands. Their help is in `features/autowar/command_strings.ts`. */
export const COMMANDS: Readonly<Record<Letter, CommandSpec>> = {
  F: spec("FORWARD", 20, "none", "blocked"),
  L: spec("LEFT", 10, "none", "robot-ahead"),
  R: spec("RIGHT", 10, "none", "robot-ahead"),
  B: spec("BACK", 20, "none", "robot-ahead"),
  W: spec("WHERE", 20, "none", "robot-ahead"),
  A: spec("ATTACK", 20, "none", "no-enemy-ahead"),
  P: spec("PAUSE", 20, "none", "enemy-ahead"),
  S: spec("SEND", 5, "optional-number", "never"),
  H: spec("HEAR", 5, "none", "no-message"),
  T: spec("TRANSFER", 20, "number", "no-ally-ahead"),
  O: spec("ORIENT", 5, "none", "robot-ahead"),
  G: spec("GOTO", 2, "none", "always"),
  C: spec("CALL", 2, "none", "always"),
  Q: spec("QUIT", 2, "none", "stack-empty"),
  K: spec("KILL", 2, "optional-number", "stack-empty"),
  D: spec("DISTANCE", 5, "comparison", "comparison"),
  E: spec("ENERGY", 5, "comparison", "comparison"),
  M: spec("MYARMY", 5, "comparison", "comparison"),
  N: spec("NUMBER", 5, "comparison", "comparison"),
  I: spec("IFENEMY", 5, "none", "enemy-ahead"),
  X: spec("X", 2, "arithmetic", "negative-or-comparison"),
  Y: spec("Y", 2, "arithmetic", "negative-or-comparison"),
  Z: spec("Z", 2, "arithmetic", "negative-or-comparison"),
};

export const LETTERS: readonly Letter[] = Object.keys(COMMANDS) as Letter[];

/** The operators that go with each kind of operand. */
export const OPERATORS: Readonly<Record<OperandKind, readonly Operator[]>> = {
  "none": [],
  "optional-number": [],
  "number": [],
  "comparison": ["<", ">"],
  "arithmetic": ["=", "+", "-", "<", ">"],
};

export interface Command {
  letter: Letter;
  /** A bare number after D, E, M, N, X, Y or Z has been read as `<`. */
  operator: Operator | null;
  operand: number | Variable | null;
  label: string | null;
}

export interface Label {
  name: string;
  /** The command that it stands before. A label after the last command has their count. */
  index: number;
}

/** What a text means, without its spelling, layout or comments. */
export interface Program {
  commands: Command[];
  /** In the order of the text. */
  labels: Label[];
}

export function isLetter(text: string): text is Letter {
  return Object.hasOwn(COMMANDS, text);
}

function isSensor(operand: unknown): operand is Sensor {
  return SENSORS.includes(operand as Sensor);
}

export function isVariable(operand: unknown): operand is Variable {
  return isSensor(operand) || REGISTERS.includes(operand as Register);
}

export function unitsOf({ letter, operand }: Pick<Command, "letter" | "operand">): number {
  return COMMANDS[isSensor(operand) ? operand : letter].units;
}
