import { addressOf, cellOf, stepOf } from "../address.ts";
import { DARK_DISPLAY, GLYPHS } from "../display_text.ts";
import {
  type CalculatorView,
  REGISTER_NAMES,
  type RegisterName,
  type ValueText,
} from "../types.ts";
import { printValue } from "../value_text.ts";
import { displayedValue, displayText } from "./display_register.ts";
import type { Machine } from "./state.ts";
import { noteDiagnostic } from "./unspecified.ts";

export type MachineView = Omit<CalculatorView, "status" | "breakpoints" | "canStepBack">;

export function viewMachine(machine: Machine): MachineView {
  const { programming, angle, counter, instructions } = machine;
  const registers = REGISTER_NAMES.map((
    name,
    index,
  ) => [name, printValue(machine.registers[index])]);
  return {
    display: !machine.on
      ? DARK_DISPLAY
      : programming
      ? codesText(machine)
      : displayText(machine.x2),
    error: !programming && machine.x2.error !== "none",
    x: printValue(machine.x),
    y: printValue(machine.y),
    z: printValue(machine.z),
    t: printValue(machine.t),
    x1: printValue(machine.x1),
    x2: printValue(displayedValue(machine.x2)),
    registers: Object.fromEntries(registers) as Record<RegisterName, ValueText>,
    returnStack: [...machine.returnStack],
    program: [...machine.program],
    counter,
    programming,
    pending: [...machine.pending],
    angle,
    instructions,
    seconds: machine.centiseconds / 100,
    notes: machine.notes.map(noteDiagnostic),
  };
}

/** Programming mode shows the last three cells, the latest first, and then the counter. */
function codesText({ program, counter }: Machine): string {
  const cells = [1, 2, 3].map((back) => {
    const step = stepOf(counter) - back;
    return step < 0 ? "  " : glyphPair(program[cellOf(addressOf(step))]);
  });
  return ` ${[...cells, glyphPair(counter)].join(" ")}`;
}

function glyphPair(byte: number): string {
  return GLYPHS[byte >> 4] + GLYPHS[byte & 15];
}
