import { accept, isError, type Parsed, refuse, type Span, warning } from "../../diagnostic.ts";
import type { TextLine } from "../../text/lines.ts";
import { oversizeError } from "../../text/size.ts";
import { Cells } from "./cells.ts";
import { fold } from "./fold.ts";
import { isHinScript, readHinScript } from "./hin.ts";
import { type Item, layoutsOf } from "./layouts.ts";
import type { Assembly, Memory } from "./listing.ts";
import { isMkl, looksLikeMkl, mklItems } from "./mkl.ts";
import { isPreset, type Presets, readPresets } from "./presets.ts";
import { FEWEST_STEPS, findProse } from "./prose.ts";
import { meaningOf } from "./spellings.ts";
import { codeOf, statementsOf, type Word, wordsOf } from "./words.ts";

const MOST_DIAGNOSTICS = 100;
/** Characters: several times a listing and its directions. */
const MOST_WITH_PROSE = 30_000;

/** What a text was taken for, errors or not. */
export interface Reading {
  memory: Memory;
  presets: Presets;
  /** The part that each word plays. A script has none. */
  items?: Item[];
  prose: Span[];
}

export function assemble(text: string): Parsed<Assembly> {
  const oversize = oversizeError(text);
  if (oversize) return refuse(oversize);

  const { memory: { bytes, spans, labels, diagnostics }, presets } = readListing(text);
  diagnostics.sort((a, b) => a.span!.from - b.span!.from);
  const parsed = accept({ listing: { program: bytes, ...presets }, spans, labels }, diagnostics);
  const shown = diagnostics.filter((it, index) =>
    index < MOST_DIAGNOSTICS || it.severity === "error"
  );
  return { ...parsed, diagnostics: shown.slice(0, 2 * MOST_DIAGNOSTICS) };
}

/** Prose is looked for only in a text that has errors with it. */
export function readListing(text: string): Reading {
  const lines = statementsOf(text).map(codeOf);
  const whole = readLines(lines);
  if (errorCount(whole) === 0 || !whole.items || text.length > MOST_WITH_PROSE) return whole;

  // A table's header stays, since it may announce a column of comments.
  const candidates = lines.filter((line) => !isHeader(wordsOf(line)));
  for (const isNumbered of [true, false]) {
    const runs = findProse(candidates, isBlank, isNumbered);
    if (runs.length === 0) continue;
    const rest = readWithout(runs, lines);
    if (isNumbered && !rest.items?.some(({ role }) => role === "address")) continue;
    const isListing = rest.memory.bytes.length >= FEWEST_STEPS;
    if (isListing && errorCount(rest) < errorCount(whole)) return rest;
  }
  return whole;
}

function readWithout(runs: TextLine[][], lines: TextLine[]): Reading {
  const dropped = new Set(runs.flat());
  const reading = readLines(lines.filter((line) => !dropped.has(line)));
  for (const run of runs) {
    const last = run.at(-1)!;
    const span = { from: run[0].from, to: last.from + last.text.length };
    reading.prose.push(span);
    reading.memory.diagnostics.push(warning("listing.prose", {}, span));
  }
  return reading;
}

function errorCount({ memory }: Reading): number {
  return memory.diagnostics.filter(isError).length;
}

function isBlank({ text }: TextLine): boolean {
  return text.trim() === "" || isRule(text);
}

function readLines(lines: TextLine[]): Reading {
  const steps = lines.filter((line) => !isPreset(line) && !isBlank(line));
  const cells = isHinScript(steps) ? undefined : readSteps(steps);
  const memory = cells ?? readHinScript(steps);
  const presets = readPresets(lines.filter(isPreset), memory.labels, memory.diagnostics, !cells);
  return { memory, presets, items: cells?.items, prose: [] };
}

/** The first layout with the fewest errors, or a later one that has as few and needs no guess. */
function readSteps(lines: TextLine[]): Cells {
  if (isMkl(lines)) return new Cells(mklItems(lines), true);
  const { rows, hasComments } = dropHeaders(lines.map(wordsOf).filter((row) => row.length > 0));
  let best: Cells | undefined;
  for (const items of layoutsOf(rows, hasComments)) {
    const cells = new Cells(items);
    if (cells.errorCount === 0 && !cells.hasGuess) return cells;
    if (!best || costOf(cells) < costOf(best)) best = cells;
  }
  if (!looksLikeMkl(lines)) return best!;
  const mkl = new Cells(mklItems(lines), true);
  return mkl.errorCount < best!.errorCount || mkl.errorCount === 0 ? mkl : best!;
}

function costOf({ errorCount, hasGuess }: Cells): number {
  return errorCount + (hasGuess ? 0.5 : 0);
}

const COMMENT_TITLE = /^(?:comment|note|remark|meaning|коммент|примеч|поясн|содерж|описан)/i;
const COLUMN_TITLE =
  /^(?:№|addr|adr|step|code|opcode|hex|instruction|command|key|mnemonic|program|listing|адр|шаг|код|команд|клавиш|нажим|операци|мнемон|текст|программ)\p{L}*\.?$/iu;

/** A line such as `---|---` or `+===+` that only draws a table. */
function isRule(text: string): boolean {
  return /^[\s|:+=_\u2500-\u257F-]*$/.test(text) && /[=_\u2500-\u257F-]{3}/.test(text);
}

/** The rows of steps without their headers, and whether a header announced a column of comments. */
function dropHeaders(rows: Word[][]): { rows: Word[][]; hasComments: boolean } {
  const hasComments = rows.some((row) => namesColumns(row) && row.some(isCommentTitle));
  const body = rows.filter((row) => !namesColumns(row));
  return { rows: numbersColumns(body[0], body[1]) ? body.slice(1) : body, hasComments };
}

function isCommentTitle(word: Word): boolean {
  return COMMENT_TITLE.test(word.text);
}

function isHeader(row: Word[]): boolean {
  return row.length > 1 && namesColumns(row);
}

function namesColumns(row: Word[]): boolean {
  return row.every((word) =>
    word.kind === "plain" && (COLUMN_TITLE.test(word.text) || isCommentTitle(word))
  );
}

/** The digits 0 to 9 are a program too, so they need a corner cell or a numbered row below. */
function numbersColumns(row: Word[] = [], below: Word[] = []): boolean {
  const numbers = row.slice(-10);
  const counts = numbers.length === 10 &&
    numbers.every((word, index) => fold(word.text).replace(/^[0X+_](?=.)/, "") === `${index}`);
  if (!counts || row.length > 11) return false;
  if (row.length === 11) return row[0].kind === "plain" && meaningOf(row[0].text) === undefined;
  return below.length === 11 || below[0]?.text === "00";
}
