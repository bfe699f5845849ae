// A program's parsed text, and what the editor and the debugger look up in it.
import {
  type CommandNode,
  printCommand,
  readSource,
  type Source,
} from "../../engine/autowar/syntax.ts";
import type { Span } from "../../engine/diagnostic.ts";
import { positionAt, splitLines } from "../../engine/text/lines.ts";
import { matchItems, type Places } from "../../platform/editor/matching.ts";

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

/** A bot with fewer commands can lose most of them to one small edit. */
const SMALL_BOT = 5;

/**
 * Where the commands of one text are in another. A command stays itself when its operand or label
 * changes. None is found in another bot: one with no line and few commands in common.
 */
export function matchCommands(from: string, to: string): Places {
  const [oldLines, newLines] = [from, to].map(uniqueLines);
  // Programs repeat their commands, so a line that is still there tells which is which.
  const shared = new Map([...oldLines].filter(([line]) => newLines.has(line)));
  const [before, after] = [from, to].map((text) => {
    const lines = splitLines(text);
    const numbers = lines.map((line) => shared.get(line.text.trim()));
    return sourceOf(text).commands.map(({ command, span }) => ({
      letter: command.letter,
      printed: printCommand(command),
      line: numbers[positionAt(lines, span.from).line - 1],
    }));
  });
  const places = matchItems(
    before,
    after,
    ({ line, printed }) => `${line} ${printed}`,
    ({ letter }) => letter,
  );
  const kept = before.filter(({ printed }, index) =>
    printed === after[places[index] ?? -1]?.printed
  );
  const isAnother = before.length >= SMALL_BOT && kept.length * 2 < before.length &&
    kept.every(({ line }) => line === undefined);
  return isAnother ? places.map(() => null) : places;
}

/** The lines that a text has only once, with their indices. */
function uniqueLines(text: string): Map<string, number> {
  const indices = new Map<string, number>();
  splitLines(text).forEach((line, index) => {
    const trimmed = line.text.trim();
    indices.set(trimmed, indices.has(trimmed) ? -1 : index);
  });
  return new Map([...indices].filter(([, index]) => index >= 0));
}
