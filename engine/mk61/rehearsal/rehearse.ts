// Plays lines of keys from power-on and records every state, for the manual's examples.
import { cellOf } from "../address.ts";
import { assemble } from "../listing/assemble.ts";
import { instructionAt } from "../listing/instruction.ts";
import type { Assembly } from "../listing/listing.ts";
import { executeNext } from "../machine/execute.ts";
import { machineWith } from "../machine/setup.ts";
import type { Machine } from "../machine/state.ts";
import { viewMachine } from "../machine/view.ts";
import { REGISTER_NAMES } from "../types.ts";
import { readableValue } from "../value_text.ts";
import { pressWord } from "./deeds.ts";
import { type KeyWord, readKeyScript } from "./key_script.ts";
import type { Frame, Place, Recording, Rehearsal, Script } from "./types.ts";

/** A frame whose values are still all there, as they are stored. */
type Snapshot = Omit<Frame, "index">;

/** Most of a day on the real machine. */
const PATIENCE = 200_000;
/** Past these, a run is recorded by its last instruction alone. */
const MOST_FRAMES_A_RUN = 500;
const MOST_FRAMES = 3000;

const STACK: Place[] = ["T", "Z", "Y", "X"];
const REGISTERS = REGISTER_NAMES.map((name): Place => `R${name}`);

export function rehearse({ listing, keys, watch }: Script): Rehearsal {
  const assembly = assemble(listing);
  const lines = readKeyScript(keys);
  return {
    recording: assembly.ok && lines.ok ? record(assembly.value, lines.value, watch) : null,
    listingProblems: assembly.diagnostics,
    keyProblems: lines.diagnostics,
  };
}

function record(assembly: Assembly, lines: KeyWord[][], watch: Place[] | undefined): Recording {
  const frames = play(assembly, lines);
  const isUsed = (place: Place): boolean =>
    frames.some(({ values }) => readableValue(values[place]!) !== "0");
  const places = [...STACK, ...watch ?? REGISTERS.filter(isUsed)];
  return {
    lines: lines.map((words) => words.map(({ text }) => text)),
    places,
    frames: frames.map((frame, index) => ({
      ...frame,
      index,
      values: Object.fromEntries(
        places.map((place) => [place, readableValue(frame.values[place]!)]),
      ),
    })),
    steps: assembly.listing.program.length,
  };
}

function play({ listing, spans }: Assembly, lines: KeyWord[][]): Snapshot[] {
  const machine = machineWith(listing);
  const frames: Snapshot[] = [{
    line: -1,
    word: -1,
    deed: null,
    span: null,
    ...takeState(machine),
  }];
  for (const [line, words] of lines.entries()) {
    for (const [word, typed] of words.entries()) {
      const deed = pressWord(machine, typed);
      frames.push({ line, word, deed, span: null, ...takeState(machine) });
      const room = Math.min(frames.length + MOST_FRAMES_A_RUN, MOST_FRAMES);
      while (machine.running) {
        const { counter } = machine;
        executeNext(machine);
        const isEndless = machine.running && machine.instructions >= PATIENCE;
        if (frames.length < room || !machine.running || isEndless) {
          const span = spans[cellOf(counter)] ?? null;
          const deed = instructionAt(machine.program, counter);
          frames.push({ line, word, deed, span, ...takeState(machine) });
        }
        if (isEndless) return frames;
      }
    }
  }
  return frames;
}

/** Takes the notes, so that each is reported where it arose. */
function takeState(machine: Machine): Omit<Snapshot, "line" | "word" | "deed" | "span"> {
  const view = viewMachine(machine);
  const { display, error, counter, pending, registers, notes } = view;
  machine.notes = [];
  const named = Object.fromEntries(REGISTER_NAMES.map((name) => [`R${name}`, registers[name]]));
  const values = { X: view.x, Y: view.y, Z: view.z, T: view.t, X1: view.x1, X2: view.x2, ...named };
  const note = notes.at(-1) ?? null;
  return { display, error, counter, pending, running: machine.running, values, note };
}
