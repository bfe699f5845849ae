// A program's parsed text, and what the editor and the debugger look up in it.
import {
  type CommandNode,
  printCommand,
  readSource,
  type Source,
} from "../../engine/autowar/syntax.ts";
import type { Span } from "../../engine/diagnostic.ts";
import { positionAt, splitLines } from "../../engine/text/lines.ts";
import { commonEnds } from "../../platform/editor/common_ends.ts";

/** Enough for a draft and the four armies of a battle. */
const KEPT = 6;
const recent = new Map<string, Source>();

/** Colours, hints and the debugger all ask about the same text, so it is read once. */
export function sourceOf(text: string): Source {
  const source = recent.get(text) ?? readSource(text);
  recent.delete(text);
  recent.set(text, source);
  if (recent.size > KEPT) recent.delete(recent.keys().next().value!);
  return source;
}

/** The index of the first command that touches the span, or −1. */
function commandIndexAt(text: string, { from, to }: Span): number {
  return sourceOf(text).commands.findIndex(({ span }) => span.from <= to && from <= span.to);
}

export function commandAt(text: string, offset: number): CommandNode | undefined {
  return sourceOf(text).commands[commandIndexAt(text, { from: offset, to: offset })];
}

/** Where the label that a command names is defined. */
export function definitionOf(text: string, node: CommandNode | undefined): Span | undefined {
  return sourceOf(text).labels.find(({ name }) => name === node?.command.label)?.span;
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

/** Where a command of one text is in another. Null if the edit took it away. */
export type CommandMap = (index: number) => number | null;

/**
 * Commands before and after the edited stretch keep their identity, and so does one changed in
 * place.
 */
export function commandMap(from: string, to: string): CommandMap {
  const [before, after] = [from, to].map((text) =>
    sourceOf(text).commands.map(({ command }) => printCommand(command))
  );
  const { head, tail } = commonEnds(before, after);
  const growth = after.length - before.length;

  return (index) => {
    if (index >= before.length) return null;
    if (index >= before.length - tail) return index + growth;
    return index < head || (growth === 0 && before[index][0] === after[index][0]) ? index : null;
  };
}
