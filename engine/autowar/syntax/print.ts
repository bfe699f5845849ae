import type { Command, Program } from "../commands.ts";

const LINE_WIDTH = 72;
const INDENT = "  ";

export function printCommand({ letter, operator, operand, label }: Command): string {
  return `${letter}${operator ?? ""}${operand ?? ""}${label === null ? "" : `.${label}`}`;
}

/** A line for each label, wrapped where it grows long. */
export function printProgram({ commands, labels }: Program): string {
  const lines: string[] = [];
  let printed = 0;
  const printUpTo = (end: number): void => {
    for (; printed < end; printed++) append(lines, printCommand(commands[printed]));
  };
  for (const { name, index } of labels.toSorted((a, b) => a.index - b.index)) {
    printUpTo(index);
    lines.push(`${name}:`);
  }
  printUpTo(commands.length);
  return `${lines.join("\n")}\n`;
}

function append(lines: string[], word: string): void {
  const last = lines.length - 1;
  if (last < 0) lines.push(word);
  else if (lines[last].length + word.length >= LINE_WIDTH) lines.push(INDENT + word);
  else lines[last] += ` ${word}`;
}
