// The lines of keys that the calculator's trials are made of.
import type { ScriptLine } from "../../../engine/mk61/recording/recording.ts";

/** One number for X, or two for Y and X. */
type Input = number | [y: number, x: number];

function typed(number: number): string {
  return number < 0 ? `${-number} /-/` : String(number);
}

/** The keys that type the input and start the program. */
export function startWith(input: Input): string {
  return `${[input].flat().map(typed).join(" В↑ ")} В/О С/П`;
}

export function run(input: Input, answer: number): ScriptLine {
  return { keys: startWith(input), X: String(answer) };
}

/** A trial for each list of inputs, where an answer depends on its own input alone. */
export function trialsOf(
  answer: (...numbers: number[]) => number,
  lists: Input[][],
): ScriptLine[][] {
  return lists.map((inputs) => inputs.map((input) => run(input, answer(...[input].flat()))));
}

/** Fills registers, each given by its name. */
export function store(...entries: [register: string | number, value: number][]): ScriptLine {
  return { keys: entries.map(([register, value]) => `${typed(value)} x→П${register}`).join(" ") };
}
