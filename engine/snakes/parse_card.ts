import { type Diagnostic, error, type Span } from "../diagnostic.ts";
import type { TextLine } from "../text/lines.ts";
import { nearestNames } from "../text/spelling.ts";
import { type Card, CARD_SIZE, type Cell } from "./card.ts";
import { ANY_WORD, CELLS_BY_WORD, HEAD_WORD } from "./symbols.ts";

/** A card's lines, trimmed. `number` counts from 1, as in messages. */
export interface CardBlock {
  number: number;
  title: TextLine;
  rows: TextLine[];
}

interface Word extends Span {
  text: string;
  /** Null for the head too, and undefined if the text is no word. */
  cell: Cell | undefined;
}

export const CARD_START = /^card(?![\p{L}\d])/iu;
/** People number their cards: `Card 2: and` is a title too. */
const TITLE = /^card[\s\d:.]+(and|or)(?![\p{L}\d])\s*(\(off\))?(.*)$/isu;

/** The words that a mistyped join is compared with. */
const JOINS = new Map([["and", "and"], ["or", "or"], ["и", "and"], ["или", "or"]]);

/** What a Russian keyboard or a word processor makes of the symbols. */
const LOOK_ALIKES: Record<string, string> = {
  "Н": "H",
  "В": "B",
  "Т": "T",
  "т": "t",
  "№": "#",
  "·": ".",
  "…": "...",
};
const LOOK_ALIKE = new RegExp(`[${Object.keys(LOOK_ALIKES).join("")}]`, "g");

/** What a chat leaves in a row: invisible characters, Markdown's escapes and a closing fence. */
const CHAT_MARKUP = /[\p{Cf}\\`]/gu;

export function lineSpan({ from, text }: TextLine): Span {
  return { from, to: from + text.length };
}

/** The card, which is whole only if nothing was added to `errors`. */
export function parseCard(block: CardBlock, errors: Diagnostic[]): Card {
  const { number: card, title, rows } = block;
  const [, join, off, note = ""] = TITLE.exec(title.text) ?? [];
  if (!join) errors.push(noJoinError(block));

  const words: Word[] = [];
  rows.slice(0, CARD_SIZE).forEach((line, row) => {
    for (const word of readRow(line, { card, row: row + 1 }, errors)) words.push(word);
  });
  if (rows.length !== CARD_SIZE) {
    const span = lineSpan(rows[CARD_SIZE] ?? title);
    errors.push(error("snakes.row-count", { card, found: rows.length }, span));
  }

  const [head, second] = words.filter(({ text }) => text === HEAD_WORD);
  if (!head && rows.length === CARD_SIZE) {
    errors.push(error("snakes.no-head", { card }, lineSpan(title)));
  }
  if (second) {
    const span = { from: second.from, to: second.to };
    errors.push(error("snakes.two-heads", { card }, span, { ...span, insert: ANY_WORD }));
  }

  return {
    join: join?.toLowerCase() === "or" ? "or" : "and",
    head: words.indexOf(head),
    cells: words.map(({ cell }) => cell ?? null),
    enabled: !off,
    note: note.trim(),
  };
}

function noJoinError({ number, title }: CardBlock): Diagnostic {
  const [, start, typed] = /^(card(?:[\s:.]*\d+[:.]?)?)([\s:.]*\p{L}*)/iu.exec(title.text)!;
  const from = title.from + start.length;
  const [meant] = nearestNames(typed.replace(/^[\s:.]*/, "").toLowerCase(), JOINS.keys(), 1);
  const fix = meant && /\p{L}/u.test(typed)
    ? { from, to: from + typed.length, insert: ` ${JOINS.get(meant)}` }
    : { from, to: from, insert: " and" };
  return error("snakes.no-join", { card: number }, lineSpan(title), fix);
}

function readRow(
  line: TextLine,
  place: { card: number; row: number },
  errors: Diagnostic[],
): Word[] {
  const words = splitWords(line);
  const unknown = words.find(isUnknown);
  if (unknown) {
    const { text, from, to } = unknown;
    errors.push(error("snakes.unknown-word", { ...place, word: text.slice(0, 20) }, { from, to }));
  } else if (words.length !== CARD_SIZE) {
    const span = lineSpan(line);
    const missing = CARD_SIZE - words.length;
    const values = { ...place, found: words.length };
    errors.push(
      missing > 0
        ? error("snakes.short-row", values, span, padding(span, missing))
        : error("snakes.long-row", values, span),
    );
  }
  return words;
}

function padding({ to }: Span, missing: number): Span & { insert: string } {
  return { from: to, to, insert: ` ${ANY_WORD}`.repeat(missing) };
}

function wordOf(text: string, from: number, to: number): Word {
  return { text, from, to, cell: text === HEAD_WORD ? null : CELLS_BY_WORD.get(text) };
}

function isUnknown({ cell }: Word): boolean {
  return cell === undefined;
}

/** Words need no spaces between them, since each has one symbol: `..T4@...` is a row. */
function splitWords(line: TextLine): Word[] {
  const words: Word[] = [];
  let end = 0;
  for (const run of line.text.match(/\S+/g) ?? []) {
    const start = line.text.indexOf(run, end);
    end = start + run.length;
    const word = wordOf(run, line.from + start, line.from + end);
    const parts = isUnknown(word) ? splitRun(word) : undefined;
    if (parts && !parts.some(isUnknown)) parts.forEach((part) => words.push(part));
    else words.push(word);
  }
  return words;
}

function splitRun(run: Word): Word[] {
  return [...run.text.matchAll(/\\?!?\\?.\d?/gs)].flatMap(({ 0: typed, index }) => {
    const text = typed.replace(CHAT_MARKUP, "").replace(
      LOOK_ALIKE,
      (symbol) => LOOK_ALIKES[symbol],
    );
    const from = run.from + index;
    return (/^\.*$/.test(text) ? [...text] : [text])
      .map((part) => wordOf(part, from, from + typed.length));
  });
}
