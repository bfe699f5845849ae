// A program as the breeder sees it: lines, of which the untouched keep their spelling and comments.
import { indicesWhere, type Specimen } from "../contest/trainer/breeder.ts";
import type { Span } from "../diagnostic.ts";
import { positionAt, splitLines } from "../text/lines.ts";
import { COMMANDS } from "./commands.ts";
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
  const style = styleOf(lines);
  return {
    text: kept.map((line) => `${line.original ?? printLine(line, style)}\n`).join(""),
    locked: indicesWhere(kept, ({ isLocked }) => isLocked),
  };
}

function isEmpty({ label, commands, comment }: Line): boolean {
  return label === null && commands.length === 0 && comment === "";
}

/** How the author writes, judging by the lines of commands that are still theirs. */
interface Style {
  indent: string;
  spellsOut: boolean;
}

function styleOf(lines: Lines): Style {
  const written = lines.flatMap(({ commands, original }) => commands.length > 0 && original || []);
  return {
    indent: written.map((text) => /^[ \t]+/.exec(text)?.[0]).find(Boolean) ?? "    ",
    spellsOut: written.some((text) => /^[^*]*[A-Z]{4}/.test(text)),
  };
}

function printLine({ label, commands, comment }: Line, { indent, spellsOut }: Style): string {
  const spell = (command: Command): string =>
    (spellsOut ? COMMANDS[command.letter].name : command.letter) + printCommand(command).slice(1);
  const words = [...commands.map(spell), ...(comment ? [comment] : [])];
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
