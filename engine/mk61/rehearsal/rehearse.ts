// Plays lines of keys from power-on and records every state, for the manual's examples.
import { cellOf, hexByte, moveAddress } from "../address.ts";
import { assemble } from "../listing/assemble.ts";
import type { Assembly } from "../listing/listing.ts";
import { nameOf, takesAddress } from "../listing/names.ts";
import { executeNext } from "../machine/execute.ts";
import { pressKey } from "../machine/keyboard.ts";
import { machineWith } from "../machine/setup.ts";
import type { Machine } from "../machine/state.ts";
import { viewMachine } from "../machine/view.ts";
import { OPCODES } from "../opcodes.ts";
import { REGISTER_NAMES } from "../types.ts";
import { readableValue } from "../value_text.ts";
import { type KeyWord, readKeyScript } from "./key_script.ts";
import type { Frame, Place, Recording, Rehearsal, Script } from "./types.ts";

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
    frames: frames.map((frame) => ({
      ...frame,
      values: Object.fromEntries(places.map((place) => [place, frame.values[place]])),
    })),
    steps: assembly.listing.program.length,
  };
}

function play({ listing, spans }: Assembly, lines: KeyWord[][]): Frame[] {
  const machine = machineWith(listing);
  const frames: Frame[] = [{ line: -1, word: -1, deed: null, span: null, ...stateOf(machine) }];
  for (const [line, words] of lines.entries()) {
    for (const [word, typed] of words.entries()) {
      for (const key of typed.keys) pressKey(machine, key);
      frames.push({ line, word, deed: keyDeed(machine, typed), span: null, ...stateOf(machine) });
      const room = Math.min(frames.length + MOST_FRAMES_A_RUN, MOST_FRAMES);
      while (machine.running) {
        const { counter } = machine;
        executeNext(machine);
        const isEndless = machine.running && machine.instructions >= PATIENCE;
        if (frames.length < room || !machine.running || isEndless) {
          const span = spans[cellOf(counter)] ?? null;
          frames.push({ line, word, deed: stepDeed(machine, counter), span, ...stateOf(machine) });
        }
        if (isEndless) return frames;
      }
    }
  }
  return frames;
}

function keyDeed({ programming }: Machine, { text, keys }: KeyWord): Frame["deed"] {
  const opcode = OPCODES.find((it) => it.keys?.join() === keys.join());
  const family = programming || /^\d/.test(text) || !opcode || opcode.code >> 4 === 5
    ? null
    : opcode.family;
  return { name: text, family, address: null };
}

function stepDeed({ program }: Machine, counter: number): Frame["deed"] {
  const code = program[cellOf(counter)];
  const target = takesAddress(code) ? ` ${hexByte(program[cellOf(moveAddress(counter, 1))])}` : "";
  return { name: nameOf(code) + target, family: OPCODES[code].family, address: hexByte(counter) };
}

function stateOf(machine: Machine): Omit<Frame, "line" | "word" | "deed" | "span"> {
  const { display, error, counter, x, y, z, t, x1, x2, registers, notes } = viewMachine(machine);
  const named = Object.fromEntries(REGISTER_NAMES.map((name) => [`R${name}`, registers[name]]));
  const values = { X: x, Y: y, Z: z, T: t, X1: x1, X2: x2, ...named };
  return { display, error, counter, running: machine.running, values, note: notes.at(-1) ?? null };
}
