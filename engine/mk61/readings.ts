import { hexByte } from "./address.ts";
import type { CalculatorView, RegisterName } from "./types.ts";
import { parseValue, shortText } from "./value_text.ts";

/** Something that can be read off the calculator. */
export type Place =
  | "display"
  | "counter"
  | "X"
  | "Y"
  | "Z"
  | "T"
  | "X1"
  | "X2"
  | `R${RegisterName}`;

/** Keys in the manual's notation, such as `12 В↑ 5 +`, and what can be read after them. */
export type Move = { keys: string } & Partial<Record<Place, string>>;

type Readable = Pick<CalculatorView, "display" | "counter" | "registers" | StackName>;
type StackName = "x" | "y" | "z" | "t" | "x1" | "x2";

/** As a person would write it down: `17.`, `1.25 -46` for the display, `17` for a register. */
export function readingAt(view: Readable, place: Place): string {
  if (place === "counter") return hexByte(view.counter);
  if (place === "display") {
    return `${view.display.slice(0, -3).trim()} ${view.display.slice(-3).trim()}`.trim();
  }
  const value = place.startsWith("R")
    ? view.registers[place[1] as RegisterName]
    : view[place.toLowerCase() as StackName];
  return shortText(parseValue(value)!);
}

export function readingsOf({ keys: _, ...readings }: Move): [Place, string][] {
  return Object.entries(readings) as [Place, string][];
}
