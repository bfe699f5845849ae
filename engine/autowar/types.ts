// What crosses between the engine and a page. Everywhere here a cell is `y * size + x`, a facing
// number indexes `FACINGS`, a robot is its birth number, and a command is its index in its program.
import type { BattleScenario, GameTypes, Moment, Step as GameStep } from "../contest/game.ts";
import type { Letter, Operator, Program, Sensor } from "./commands.ts";
import type { AutoWarSettings } from "./descriptor.ts";
import type { FACINGS, FIELD_SIZES } from "./rules.ts";

export type FieldSize = typeof FIELD_SIZES[number];
export type Facing = typeof FACINGS[number];
export type Registers = [x: number, y: number, z: number];

export interface PlacedRobot {
  team: number;
  x: number;
  y: number;
  facing: Facing;
  energy: number;
  registers: Registers;
}

export interface AutoWarScenario extends BattleScenario, AutoWarSettings {
  game: "autowar";
  /** Replaces the standard start, oldest first. */
  robots?: PlacedRobot[];
}

export interface TeamTotals {
  robots: number;
  energy: number;
}

export interface ResultRobot extends PlacedRobot {
  id: number;
  pc: number;
  stack: number[];
}

export interface AutoWarResult {
  tick: number;
  winner: number | null;
  teams: TeamTotals[];
  robots: ResultRobot[];
}

export type Ahead = "nothing" | "ally" | "enemy";
export type AttackSide = "behind" | "side" | "front";

/** What a command found or did, which is also why it jumped or did not. */
export type CommandOutcome =
  | { kind: "moved" }
  | { kind: "blocked"; ahead: Ahead }
  /** After a turn, PAUSE, ORIENT or IFENEMY. */
  | { kind: "looked"; ahead: Ahead }
  | { kind: "hit"; side: AttackSide; damage: number }
  /** An ATTACK with no enemy ahead, or a TRANSFER with no ally. */
  | { kind: "missed"; ahead: Ahead }
  | { kind: "gave"; amount: number }
  | { kind: "sent"; label: string; radius: number }
  | { kind: "heard"; label: string; sender: number; source: number }
  | { kind: "no-message" }
  /** GOTO and CALL. */
  | { kind: "went" }
  | { kind: "returned" }
  | { kind: "dropped"; count: number }
  | { kind: "stack-empty" }
  | { kind: "compared"; left: number; operator: Operator; right: number; holds: boolean }
  | { kind: "computed"; result: number };

/** The robot that was attacked, or given energy. */
export interface Target {
  robot: number;
  team: number;
  cell: number;
  facing: number;
  energyChange: number;
  died: boolean;
}

/** The record of one command. */
export interface Step extends GameStep {
  command: number;
  letter: Letter;
  units: number;
  /** Units lost after it because the next command does not fit in the tick. */
  waited: number;
  fromCell: number;
  fromFacing: number;
  cell: number;
  facing: number;
  /** The actor's energy afterwards: 0 if it died. */
  energy: number;
  /** Includes what went to a child. */
  energyChange: number;
  /** Energy that was due but lost to the ceiling of 200. */
  overflow: number;
  outcome: CommandOutcome;
  /** The label that it jumped to or called, or null if it did neither. */
  jumpedTo: string | null;
  next: number;
  target: Target | null;
  /** The child stands on `fromCell`. */
  child: { robot: number; energy: number } | null;
}

/** `robot` and `team` are those of the attacker, giver, caller, newborn or dead robot. */
export type Effect =
  & { robot: number; team: number; cell: number }
  & (
    | { kind: "attack"; targetCell: number; damage: number }
    | { kind: "transfer"; targetCell: number; amount: number }
    | { kind: "call"; radius: number }
    | { kind: "birth" }
    | { kind: "death"; facing: number }
  );

/** Each typed array has an entry for every living robot, oldest first, so `ids` ascend. */
export interface Picture {
  size: number;
  ids: Int32Array;
  teams: Uint8Array;
  cells: Uint16Array;
  facings: Uint8Array;
  energies: Uint8Array;
  /** Before the recent steps. For a robot that did not move or turn, the same as now. */
  previousCells: Uint16Array;
  previousFacings: Uint8Array;
  effects: Effect[];
  totals: TeamTotals[];
  /** The robot whose command comes next, or null once the battle is over. */
  nextActor: number | null;
}

export const ROBOT_EVENTS = ["attacked", "divided", "heard", "died"] as const;
export type RobotEvent = typeof ROBOT_EVENTS[number];

/** Stops before a command, or after an event. With `robot` null it is for the whole army. */
export type Breakpoint =
  | { kind: "command"; team: number; robot: number | null; command: number }
  | { kind: RobotEvent; team: number; robot: number | null };

/** A place in a program: `offset` commands past the nearest label, or past the start if none. */
export interface Address {
  command: number;
  label: string | null;
  offset: number;
}

export interface RobotState {
  cell: number;
  facing: number;
  energy: number;
  registers: Registers;
  sensors: Record<Sensor, number>;
  ahead: Ahead;
  /** Of the tick under way: 20 before its turn, 0 after it and in the tick of its birth. */
  unitsLeft: number;
  /** The command that it runs next. */
  current: Address;
  /** Return addresses, oldest first. */
  stack: Address[];
  message: { label: string; sender: number; source: number } | null;
  pointer: number | null;
  steering: boolean;
  /** That of its next command if it is a SEND, else its program's widest; null with no SEND. */
  radioRange: number | null;
}

export interface Death {
  /** Just before the fatal step. */
  moment: Moment;
  /** An enemy's attack, or a command of its own that used up its energy. */
  step: Step;
}

export interface RobotReport {
  id: number;
  team: number;
  parent: number | null;
  /** Whole ticks played when it was born. */
  bornAt: number;
  /** Those alive now, oldest first. */
  children: number[];
  /** How many children it has had in all. */
  divisions: number;
  /** Now, or just before it died. */
  state: RobotState;
  death: Death | null;
}

/** One of a robot's commands or, if `step.actor` is another, an attack on it or a gift to it. */
export interface TraceEntry {
  /** Just before the step. */
  moment: Moment;
  step: Step;
}

export interface CommandProfile {
  /** 0 for a command that never ran. */
  runs: number;
  units: number;
  /** Units lost while waiting for this command to fit. */
  waited: number;
}

export type EnergySource = "start" | "moving" | "resting" | "attacking" | "received";
/** `overflow` is what the ceiling of 200 cut off the sources. */
export type EnergySink = "attacked" | "blocked" | "missed" | "radio" | "given" | "overflow";

/** One army's totals. Its sources less its sinks are the energy that it has. */
export interface Profile {
  until: Moment;
  commands: CommandProfile[];
  units: number;
  waited: number;
  sources: Record<EnergySource, number>;
  sinks: Record<EnergySink, number>;
  births: number;
  deaths: number;
}

/** An army's totals over many rounds. */
export type ArmyProfile = Omit<Profile, "until">;

/** docs/coach.md says what each is and how it is costed. */
export type ArmyFault =
  | "jumping"
  | "asking"
  | "turning"
  | "bumping"
  | "pushing"
  | "missing"
  | "spilling"
  | "no-attacks"
  | "no-division";

export type Questions = {
  /** Null for a robot that has not been born yet. */
  robot: { ask: { robot: number }; answer: RobotReport | null };
  /** Its latest entries, oldest first, up to now or to its death. */
  trace: { ask: { robot: number }; answer: TraceEntry[] };
  /** From the start to now or, with `whole`, to the end of the battle. */
  profile: { ask: { team: number; whole?: boolean }; answer: Profile };
};

export interface AutoWarTypes extends GameTypes {
  program: Program;
  scenario: AutoWarScenario;
  result: AutoWarResult;
  step: Step;
  checkpoint: Int32Array;
  picture: Picture;
  breakpoint: Breakpoint;
  questions: Questions;
}
