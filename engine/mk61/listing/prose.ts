// Finds the title, the directions and other prose that a listing is published with.
import type { TextLine } from "../../text/lines.ts";
import { readStepNumber } from "./fold.ts";
import { isPreset } from "./presets.ts";
import { awaitsAddress, isNearInstruction, opcodeOf } from "./spellings.ts";
import { type Word, wordsOf } from "./words.ts";

/** A text with fewer steps than this is all prose, and no listing. */
export const FEWEST_STEPS = 3;

interface Row {
  line: TextLine;
  words: Word[];
  /** How many of its words are years or belong to a human language, and how many are the calculator's. */
  human: number;
  known: number;
  /** A blank line or a rule stands above it. */
  isApart: boolean;
}

/** The lines that are plainly prose, in runs. `isBlank` tells those that hold no words. */
export function findProse(
  lines: TextLine[],
  isBlank: (line: TextLine) => boolean,
  isNumbered: boolean,
): TextLine[][] {
  const labels = usedLabels(lines);
  const rows = lines.flatMap((line, at) =>
    isBlank(line) ? [] : rowOf(line, labels, at === 0 || isBlank(lines[at - 1]))
  );
  const code = rows.filter(({ line }) => !isPreset(line));
  const prose = new Set(isNumbered ? aroundNumberedSteps(code) : aroundFreeSteps(code));
  const runs: TextLine[][] = [];
  let isInRun = false;
  for (const row of rows) {
    // `R1 = number of ships` explains a register, while `R1 = 5` among the directions sets it.
    const isDropped = isPreset(row.line)
      ? /^\s*[RРP][^=]*=\s*\p{L}{3}/iu.test(row.line.text) && row.human > 1
      : prose.has(row);
    if (isDropped && !isInRun) runs.push([]);
    if (isDropped) runs.at(-1)!.push(row.line);
    isInRun = isDropped;
  }
  return runs;
}

function usedLabels(lines: TextLine[]): Set<string> {
  const words = lines.flatMap(wordsOf);
  const name = ({ text }: Word): string => text.toLowerCase();
  const defined = new Set(words.filter(({ kind }) => kind === "label").map(name));
  const used = words.filter((word, at) =>
    word.text.startsWith("@") || (at > 0 && awaitsAddress(words[at - 1].text))
  );
  return new Set(used.map((word) => name(word).replace("@", "")).filter((it) => defined.has(it)));
}

function rowOf(line: TextLine, labels: Set<string>, isApart: boolean): Row {
  const words = wordsOf(line);
  const known = words.filter(({ kind, text }) =>
    labels.has(text.toLowerCase()) || (kind === "plain" && opcodeOf(text) !== undefined)
  );
  const human = words.filter(({ text }) => {
    if (/^(?:19|20)\d\d$/.test(text)) return known.length === 0;
    const letters = /^\p{P}*(\p{L}{4,})(?:\p{P}.*)?$/u.exec(text)?.[1];
    return letters && !labels.has(text.toLowerCase()) && !isNearInstruction(letters);
  });
  return { line, words, human: human.length, known: known.length, isApart };
}

function isProse({ human, known }: Row, fewest: number): boolean {
  return human >= fewest && human >= known;
}

function hasStepNumber(row: Row | undefined): boolean {
  const first = row?.words[0];
  return first !== undefined && first.kind !== "label" && first.text.length > 1 &&
    readStepNumber(first.text) !== undefined;
}

/**
 * Step numbers would show a step that was lost above the last one, so there a single word may be
 * prose. Below it nothing would, and prose must be set apart or be several words.
 */
function aroundNumberedSteps(rows: Row[]): Row[] {
  const isStep = (row: Row, at: number): boolean =>
    hasStepNumber(row) &&
    (row.words.length === 2 || (row.words[0].kind === "address" && row.known > 0) ||
      hasStepNumber(rows[at - 1]) || hasStepNumber(rows[at + 1]));
  const first = rows.findIndex(isStep);
  const last = rows.findLastIndex(isStep);
  if (first < 0 || (first === last && rows[first].words[0].kind !== "address")) return [];
  const above = rows.slice(0, first);
  const below = rows.slice(last + 1);
  const start = below.findIndex((row) => isProse(row, row.isApart ? 1 : 2));
  return [
    ...above.slice(0, above.findLastIndex((row) => row.human > 0 && !isLabel(row)) + 1),
    ...rows.slice(first, last).filter((row) => !hasStepNumber(row) && isProse(row, 1)),
    ...start < 0 ? [] : below.slice(start),
  ];
}

function isLabel({ words }: Row): boolean {
  return words.length === 1 && words[0].kind === "label";
}

/** Nothing would show a lost step, so only the lines at either end may be prose. */
function aroundFreeSteps(rows: Row[]): Row[] {
  const paragraphs: Row[][] = [];
  for (const row of rows) {
    if (row.isApart || paragraphs.length === 0) paragraphs.push([]);
    paragraphs.at(-1)!.push(row);
  }
  const isTitle = (row: Row): boolean => /^\s*\p{Lu}\p{Ll}{5}|^\s*\p{Lu}{7}/u.test(row.line.text);
  const verdicts = paragraphs.flatMap((paragraph) =>
    paragraph.map((row) => {
      const isAmongProse = paragraph.every((other) => isProse(other, 1));
      return isProse(row, !isAmongProse ? 3 : isTitle(row) && row.known === 0 ? 1 : 2);
    })
  );
  const [first, last] = [verdicts.indexOf(false), verdicts.lastIndexOf(false)];
  return rows.filter((_, at) => first >= 0 && (at < first || at > last));
}
