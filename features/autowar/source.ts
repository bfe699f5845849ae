// A program's parsed text, and what the editor and the debugger look up in it.
import {
  autowarSyntax,
  type CommandNode,
  type Program,
  programOf,
  readSource,
  type Source,
} from "../../engine/autowar/syntax.ts";
import type { Syntax } from "../../engine/contest/game.ts";
import type { Span } from "../../engine/diagnostic.ts";
import { positionAt, splitLines } from "../../engine/text/lines.ts";

/** Enough for a draft and the four armies of a battle. */
const KEPT = 6;
const recent = new Map<string, Source>();

/** Colours, hints and the debugger all ask about the same text, so it is read once. */
export function sourceOf(text: string): Source {
  const source = recent.get(text) ?? readSource(text, mostSimilar(text));
  recent.delete(text);
  recent.set(text, source);
  if (recent.size > KEPT) recent.delete(recent.keys().next().value!);
  return source;
}

/** The text before an edit is likely to be the latest one of about the same length. */
function mostSimilar({ length }: string): Source | undefined {
  const similar = [...recent].findLast(([text]) => Math.abs(text.length - length) < length / 10);
  return similar?.[1];
}

/** For a text that is being typed: it shares the editor's reading of it. */
export const editedSyntax: Syntax<Program> = {
  ...autowarSyntax,
  parse: (text) => programOf(sourceOf(text)),
};

export function commandAt(text: string, offset: number): CommandNode | undefined {
  return sourceOf(text).around({ from: offset, to: offset }).commands
    .find(({ span }) => span.from <= offset && offset <= span.to);
}

/** Where the label that a command names is defined. */
export function definitionOf(text: string, node: CommandNode | undefined): Span | undefined {
  const [source, name] = [sourceOf(text), node?.command.label];
  const line = name && source.lines.find(({ parts }) => parts.label?.name === name);
  return line ? source.around({ from: line.from, to: line.from }).labels[0].span : undefined;
}

/** A command as it is written. */
export function commandText(text: string, index: number): string {
  const node = sourceOf(text).commands[index];
  return node ? text.slice(node.span.from, node.span.to) : "";
}

export function commandLine(text: string, index: number): number {
  return positionAt(splitLines(text), sourceOf(text).commands[index]?.span.from ?? 0).line;
}

/** Such as `roam+2`, two commands past that label. Empty before the first label. */
export function commandAddress(text: string, index: number): string {
  const label = sourceOf(text).labels.findLast((label) => label.index <= index);
  return label ? label.name + (index > label.index ? `+${index - label.index}` : "") : "";
}

/** The letters of a program's commands, and of the variables that they read. */
export function lettersUsed(text: string): ReadonlySet<unknown> {
  return new Set(
    sourceOf(text).commands.flatMap(({ command }) => [command.letter, command.operand]),
  );
}
