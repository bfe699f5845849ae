// Plays lines of keys from power-on and records every state, for examples and levels.
import type { CalculatorLevel, TrialResult } from "../../levels/level.ts";
import { cellOf } from "../address.ts";
import type { KeyName } from "../keys.ts";
import { assemble } from "../listing/assemble.ts";
import { instructionAt } from "../listing/instruction.ts";
import type { Assembly } from "../listing/listing.ts";
import { executeNext } from "../machine/execute.ts";
import { pressKey } from "../machine/keyboard.ts";
import { machineWith } from "../machine/setup.ts";
import type { Machine } from "../machine/state.ts";
import { viewMachine } from "../machine/view.ts";
import { type Family, OPCODES } from "../opcodes.ts";
import { REGISTER_NAMES } from "../types.ts";
import { readableValue } from "../value_text.ts";
import { type KeyWord, readKeyScript } from "./key_script.ts";
import {
  type Frame,
  type FrameAction,
  type KeyActionKind,
  lineResults,
  missedExpectation,
  type Recording,
  type RecordResult,
  type RegisterLabel,
  type Script,
  trialScript,
} from "./recording.ts";

/** A frame whose values are still all there, as they are stored. */
type Snapshot = Omit<Frame, "index">;

/** A recording gives up here, which is most of a day on the real machine. */
const INSTRUCTION_LIMIT = 200_000;
/** Past these, a run is recorded by its last instruction alone. */
const MOST_FRAMES_A_RUN = 500;
const MOST_FRAMES = 3000;

const STACK: RegisterLabel[] = ["T", "Z", "Y", "X"];
const LAST_VALUES: RegisterLabel[] = ["X1", "X2"];
const REGISTERS = REGISTER_NAMES.map((name): RegisterLabel => `R${name}`);

export function recordScript(script: Script): RecordResult {
  const assembly = assemble(script.listing);
  const lines = readKeyScript(script.keys);
  return {
    recording: assembly.ok && lines.ok ? record(assembly.value, lines.value, script) : null,
    listingProblems: assembly.diagnostics,
    keyProblems: lines.diagnostics,
  };
}

function record(
  assembly: Assembly,
  lines: KeyWord[][],
  script: Script,
): Recording {
  const frames = play(assembly, lines, script);
  const isUsed = (register: RegisterLabel): boolean =>
    frames.some(({ values }) => readableValue(values[register]!) !== "0");
  const registers = [...STACK, ...script.watch ?? REGISTERS.filter(isUsed)];
  return {
    lines: lines.map((words) => words.map(({ text }) => text)),
    registers,
    frames: frames.map((frame, index) => ({
      ...frame,
      index,
      values: Object.fromEntries(
        registers.map((register) => [register, readableValue(frame.values[register]!)]),
      ),
    })),
    steps: assembly.listing.program.length,
  };
}

function play(
  { listing, spans }: Assembly,
  lines: KeyWord[][],
  { runLimit = Infinity, rules }: Script,
): Snapshot[] {
  const machine = machineWith(listing, rules);
  const frames: Snapshot[] = [{
    line: -1,
    word: -1,
    action: null,
    span: null,
    ...takeState(machine),
  }];
  for (const [line, words] of lines.entries()) {
    for (const [word, typed] of words.entries()) {
      const action = pressWord(machine, typed);
      frames.push({ line, word, action, span: null, ...takeState(machine) });
      const room = Math.min(frames.length + MOST_FRAMES_A_RUN, MOST_FRAMES);
      const limit = Math.min(machine.instructions + runLimit, INSTRUCTION_LIMIT);
      while (machine.running) {
        const { counter } = machine;
        executeNext(machine);
        const isEndless = machine.running && machine.instructions >= limit;
        if (frames.length < room || !machine.running || isEndless) {
          const span = spans[cellOf(counter)] ?? null;
          const action = instructionAt(machine.program, counter);
          frames.push({ line, word, action, span, ...takeState(machine) });
        }
        if (isEndless) return frames;
      }
    }
  }
  return frames;
}

/** Takes the notes, so that each is reported where it arose. */
function takeState(machine: Machine): Omit<Snapshot, "line" | "word" | "action" | "span"> {
  const view = viewMachine(machine);
  const { display, error, counter, pending, registers, notes, instructions } = view;
  machine.notes = [];
  const named = Object.fromEntries(REGISTER_NAMES.map((name) => [`R${name}`, registers[name]]));
  const values = { X: view.x, Y: view.y, Z: view.z, T: view.t, X1: view.x1, X2: view.x2, ...named };
  const note = notes.at(-1) ?? null;
  const { running } = machine;
  return { display, error, counter, pending, running, instructions, values, note };
}

const CONTROL_KEYS: Partial<Record<KeyName, KeyActionKind>> = {
  "RTN": "rewind",
  "R/S": "start",
  "GSB": "singleStep",
  "GTO": "moveCounter",
  "FWD": "moveCounter",
  "BACK": "moveCounter",
};

/** Presses a word's keys, and says what they did. */
function pressWord(machine: Machine, { text, keys }: KeyWord): FrameAction {
  const sequence = [...machine.pending, ...keys];
  const wasProgramming = machine.programming;
  for (const key of keys) pressKey(machine, key);
  return { name: text, kind: kindOf(machine, sequence, wasProgramming), address: null };
}

function kindOf(after: Machine, keys: KeyName[], wasProgramming: boolean): Family | KeyActionKind {
  if (after.pending.length > 0) return "unfinished";
  if (after.programming !== wasProgramming) return wasProgramming ? "calculating" : "programming";
  const control = CONTROL_KEYS[keys[0]];
  if (wasProgramming) return keys[0] === "FWD" || keys[0] === "BACK" ? "moveCounter" : "recorded";
  if (/^\d$/.test(keys[0])) return "number";
  return control ?? OPCODES.find((it) => it.keys?.join() === keys.join())?.family ?? "finished";
}

/** Plays one trial of a level. The listing and the keys must have no errors. */
export function playKeyTrial(level: CalculatorLevel, trial: number, listing: string): TrialResult {
  const lines = level.trials[trial];
  const script = { ...trialScript(level, trial, listing), watch: [...LAST_VALUES, ...REGISTERS] };
  const results = lineResults(recordScript(script).recording!);
  let time = 0;
  for (const [line, expected] of lines.entries()) {
    const missed = missedExpectation(results[line], expected);
    time = Math.max(time, results[line].instructions - (results[line - 1]?.instructions ?? 0));
    if (missed) return { missed, time, end: line };
  }
  return { missed: null, time, end: lines.length - 1 };
}
