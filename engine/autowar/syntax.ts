// AutoWar's text form. Pages import this, and get no engine with it.
import type { Syntax } from "../contest/game.ts";
import { accept, type Parsed } from "../diagnostic.ts";
import type { Command, Program } from "./commands.ts";
import { readSource, type Source } from "./syntax/source.ts";

export type { Command, Label, Program } from "./commands.ts";
export type { CommandNode } from "./syntax/command_word.ts";
export type { LabelNode, Source } from "./syntax/source.ts";
export { readSource };

export function programOf(source: Source): Parsed<Program> {
  return accept(source.program(), source.diagnostics);
}

function parse(text: string): Parsed<Program> {
  return programOf(readSource(text));
}

export const autowarSyntax: Syntax<Program> = {
  parse,
  print: printProgram,
  printBehaviour,
  strip(text: string): string {
    const parsed = parse(text);
    return parsed.ok ? printProgram(parsed.value) : text;
  },
  size: (program: Program): number => program.commands.length,
};

const LINE_WIDTH = 72;
const INDENT = "  ";

export function printCommand({ letter, operator, operand, label }: Command): string {
  return `${letter}${operator ?? ""}${operand ?? ""}${label === null ? "" : `.${label}`}`;
}

/** Each jump names the command that it leads to, so renaming a label changes nothing. */
function printBehaviour({ commands, labels }: Program): string {
  const targets = new Map(labels.map(({ name, index }) => [name, String(index % commands.length)]));
  return commands.map(({ letter, operator, operand, label }) =>
    printCommand({ letter, operator, operand, label: targets.get(label!) ?? null })
  ).join(" ");
}

/** A line for each label, wrapped where it grows long. */
function printProgram({ commands, labels }: Program): string {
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
