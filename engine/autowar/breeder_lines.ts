// A program as editable lines. Unchanged lines keep their spelling and comments.
import { type Candidate, indicesWhere } from "../contest/trainer/breeder.ts";
import type { Span } from "../diagnostic.ts";
import { positionAt, splitLines } from "../text/lines.ts";
import { COMMANDS } from "./commands.ts";
import { type Command, printCommand, readSource } from "./syntax.ts";

export interface ProgramLine {
  label: string | null;
  commands: Command[];
  comment: string;
  /** As its author wrote it. Null once it has changed. */
  original: string | null;
  isLocked: boolean;
}

export type ProgramLines = readonly ProgramLine[];

export function newLine(label: string | null, commands: Command[]): ProgramLine {
  return { label, commands, comment: "", original: null, isLocked: false };
}

export function readLines({ text, locked }: Candidate): ProgramLine[] {
  const { commands, labels, comments } = readSource(text);
  const sourceLines = splitLines(text.trimEnd());
  const lines = sourceLines.map(({ text }, at): ProgramLine => ({
    ...newLine(null, []),
    original: text,
    isLocked: locked.includes(at),
  }));
  const lineOf = ({ from }: Span): ProgramLine => lines[positionAt(sourceLines, from).line - 1];
  for (const { command, span } of commands) lineOf(span).commands.push(command);
  for (const { name, span } of labels) lineOf(span).label = name;
  for (const span of comments) lineOf(span).comment = text.slice(span.from, span.to).trimEnd();
  return lines;
}

export function writeLines(lines: ProgramLines): Candidate {
  const kept = lines.filter((line) => line.original !== null || !isEmpty(line));
  const style = styleOf(lines);
  return {
    text: kept.map((line) => `${line.original ?? printLine(line, style)}\n`).join(""),
    locked: indicesWhere(kept, ({ isLocked }) => isLocked),
  };
}

function isEmpty({ label, commands, comment }: ProgramLine): boolean {
  return label === null && commands.length === 0 && comment === "";
}

/** The author's style, inferred from the unchanged lines. */
interface Style {
  indent: string;
  spellsOut: boolean;
}

function styleOf(lines: ProgramLines): Style {
  const written = lines.flatMap(({ commands, original }) => commands.length > 0 && original || []);
  return {
    indent: written.map((text) => /^[ \t]+/.exec(text)?.[0]).find(Boolean) ?? "    ",
    spellsOut: written.some((text) => /^[^*]*[A-Z]{4}/.test(text)),
  };
}

function printLine(
  { label, commands, comment }: ProgramLine,
  { indent, spellsOut }: Style,
): string {
  const spell = (command: Command): string =>
    (spellsOut ? COMMANDS[command.letter].name : command.letter) + printCommand(command).slice(1);
  const words = [...commands.map(spell), ...(comment ? [comment] : [])];
  return label === null ? indent + words.join(" ") : [`${label}:`, ...words].join(" ");
}

/** A line that loses all its commands loses its comment too. */
export function changed(line: ProgramLine, change: Partial<ProgramLine>): ProgramLine {
  const comment = change.commands?.length === 0 ? "" : line.comment;
  return { ...line, comment, ...change, original: null };
}

/** A line's index, and a command's index in that line. */
export interface CommandPosition {
  line: number;
  at: number;
}

export function unlockedPositions(lines: ProgramLines): CommandPosition[] {
  return lines.flatMap(({ commands, isLocked }, line) =>
    isLocked ? [] : commands.map((_, at) => ({ line, at }))
  );
}

/** Replaces `count` commands at a position. */
export function splice(
  lines: ProgramLines,
  { line, at }: CommandPosition,
  count: number,
  ...commands: Command[]
): ProgramLines {
  const old = lines[line];
  return lines.with(
    line,
    changed(old, { commands: old.commands.toSpliced(at, count, ...commands) }),
  );
}

export function labelsOf(lines: ProgramLines): string[] {
  return lines.flatMap(({ label }) => label ?? []);
}

export function commandsOf(lines: ProgramLines): Command[] {
  return lines.flatMap(({ commands }) => commands);
}
