// AutoWar's text form. Pages import this, and get no engine with it.
import type { Syntax } from "../contest/game.ts";
import { accept, type Parsed } from "../diagnostic.ts";
import type { Program } from "./commands.ts";
import { printProgram } from "./syntax/print.ts";
import { readSource } from "./syntax/source.ts";

export type { Command, Label, Program } from "./commands.ts";
export type { CommandNode } from "./syntax/command_word.ts";
export type { LabelNode, Source } from "./syntax/source.ts";
export { printCommand } from "./syntax/print.ts";
export { readSource };

function parse(text: string): Parsed<Program> {
  const { commands, labels, diagnostics } = readSource(text);
  return accept({
    commands: commands.map(({ command }) => command),
    labels: labels.map(({ name, index }) => ({ name, index })),
  }, diagnostics);
}

export const autowarSyntax: Syntax<Program> = {
  parse,
  print: printProgram,
  strip(text: string): string {
    const parsed = parse(text);
    return parsed.ok ? printProgram(parsed.value) : text;
  },
  size: (program: Program): number => program.commands.length,
};
