// A program as the breeder sees it: lines, of which the untouched keep their spelling and comments.
import { indicesWhere, type Specimen } from "../contest/trainer/breeder.ts";
import type { Span } from "../diagnostic.ts";
import { positionAt, splitLines } from "../text/lines.ts";
import { type Command, printCommand, readSource } from "./syntax.ts";

export interface Line {
  label: string | null;
  commands: Command[];
  comment: string;
  /** As its author wrote it. Null once it has changed. */
  original: string | null;
  isLocked: boolean;
}

export type Lines = readonly Line[];

export function newLine(label: string | null, commands: Command[]): Line {
  return { label, commands, comment: "", original: null, isLocked: false };
}

export function readLines({ text, locked }: Specimen): Line[] {
  const { commands, labels, comments } = readSource(text);
  const sourceLines = splitLines(text.trimEnd());
  const lines = sourceLines.map(({ text }, at): Line => ({
    ...newLine(null, []),
    original: text,
    isLocked: locked.includes(at),
  }));
  const lineOf = ({ from }: Span): Line => lines[positionAt(sourceLines, from).line - 1];
  for (const { command, span } of commands) lineOf(span).commands.push(command);
  for (const { name, span } of labels) lineOf(span).label = name;
  for (const span of comments) lineOf(span).comment = text.slice(span.from, span.to).trimEnd();
  return lines;
}

export function writeLines(lines: Lines): Specimen {
  const kept = lines.filter((line) => line.original !== null || !isEmpty(line));
  const indent = indentOf(lines);
  return {
    text: kept.map((line) => `${line.original ?? printLine(line, indent)}\n`).join(""),
    locked: indicesWhere(kept, ({ isLocked }) => isLocked),
  };
}

function isEmpty({ label, commands, comment }: Line): boolean {
  return label === null && commands.length === 0 && comment === "";
}

/** The author's own, if any line of commands is indented. */
function indentOf(lines: Lines): string {
  const indents = lines.map(({ commands, original }) =>
    commands.length > 0 ? /^[ \t]+/.exec(original ?? "")?.[0] : undefined
  );
  return indents.find(Boolean) ?? "    ";
}

function printLine({ label, commands, comment }: Line, indent: string): string {
  const words = [...commands.map(printCommand), ...(comment ? [comment] : [])];
  return label === null ? indent + words.join(" ") : [`${label}:`, ...words].join(" ");
}

/** A comment goes with the last of the commands that it explained. */
export function changed(line: Line, change: Partial<Line>): Line {
  const comment = change.commands?.length === 0 ? "" : line.comment;
  return { ...line, comment, ...change, original: null };
}

/** Where a command stands. */
export interface Place {
  line: number;
  at: number;
}

export function freePlaces(lines: Lines): Place[] {
  return lines.flatMap(({ commands, isLocked }, line) =>
    isLocked ? [] : commands.map((_, at) => ({ line, at }))
  );
}

/** Replaces `count` commands at a place. */
export function splice(
  lines: Lines,
  { line, at }: Place,
  count: number,
  ...commands: Command[]
): Lines {
  const old = lines[line];
  return lines.with(
    line,
    changed(old, { commands: old.commands.toSpliced(at, count, ...commands) }),
  );
}

export function labelsOf(lines: Lines): string[] {
  return lines.flatMap(({ label }) => label ?? []);
}
