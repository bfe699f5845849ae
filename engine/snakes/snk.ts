import type { Syntax } from "../contest/game.ts";
import { accept, type Diagnostic, error, type Parsed, refuse } from "../diagnostic.ts";
import {
  BLANK_SNAKE,
  blankCard,
  type Card,
  CARD_CELLS,
  CARD_SIZE,
  type Cell,
  cellAt,
  columnOf,
  type Element,
  type Group,
  isOrGroup,
  MAX_CARDS,
  type Passport,
  rowOf,
  type Snake,
} from "./card.ts";
import { GAMOS_ENDING } from "./descriptor.ts";
import { GAMOS_MARK } from "./passport.ts";
import { snakesSyntax } from "./syntax.ts";

const HEADER_BYTES = 105;
const CARD_BYTES = 152;
/** The key at the start and the repeated byte at the end. */
const WRAPPING_BYTES = 2;

const FILE_GROUPS: readonly Group[] = [1, 4, 5, 2, 3];
const FILE_ELEMENTS: Record<number, Element> = {
  0: "empty",
  1: "wall",
  3: "enemyTail",
  4: "ownTail",
  5: "enemyBody",
  6: "ownBody",
  7: "enemyHead",
};
const OWN_HEAD = 8;
const ANY = 9;

/** Reads a snake that the Gamos game saved. Its password is left behind. */
export function readSnk(bytes: Uint8Array): Parsed<Snake> {
  if (bytes.length <= fileBytes(0)) {
    return refuse(error("snakes.snk-length", { bytes: bytes.length }));
  }
  const content = bytes.subarray(1, Math.min(bytes.length, fileBytes(MAX_CARDS)) - 1);
  const plain = Uint8Array.from(content, (byte, index) => byte ^ bytes[index]);
  const view = new DataView(plain.buffer);
  const [version, count] = [view.getUint16(0, true), view.getUint16(4, true)];
  if (version !== 1) return refuse(error("snakes.snk-version", { found: version }));
  if (bytes.length !== fileBytes(count)) return refuse(lengthError(bytes.length, count));
  if (count > MAX_CARDS) return refuse(error("snakes.too-many-cards", { card: MAX_CARDS + 1 }));
  if (bytes.at(-1) !== bytes.at(-2)) return refuse(error("snakes.snk-ending"));

  const errors: Diagnostic[] = [];
  const cards = Array.from({ length: count }, (_, index) => {
    const record = new DataView(plain.buffer, HEADER_BYTES + CARD_BYTES * index, CARD_BYTES);
    return readCard(record, index + 1, errors);
  });
  return accept({ ...readPassport(plain), cards }, errors.slice(0, 1));
}

function fileBytes(cards: number): number {
  return WRAPPING_BYTES + HEADER_BYTES + CARD_BYTES * cards;
}

function lengthError(bytes: number, declared: number): Diagnostic {
  const found = (bytes - fileBytes(0)) / CARD_BYTES;
  if (Number.isInteger(found)) return error("snakes.snk-count", { declared, found });
  if (found < declared) return error("snakes.snk-cut", { bytes, card: Math.ceil(found) });
  return error("snakes.snk-excess", { card: declared, bytes: bytes - fileBytes(declared) });
}

function readPassport(plain: Uint8Array): Passport {
  const text = (offset: number, length: number): string =>
    new TextDecoder("ibm866").decode(plain.subarray(offset, offset + length))
      .split("\0")[0].replace(/\p{Cc}/gu, " ").trim();
  const origin = [GAMOS_MARK, text(30, 10)].filter(Boolean).join(", ");
  const about = [text(40, 21), text(61, 21), text(82, 21), origin].filter(Boolean).join("\n");
  return { ...BLANK_SNAKE, name: text(21, 9), about };
}

function readCard(record: DataView, card: number, errors: Diagnostic[]): Card {
  const [column, row] = [record.getInt16(1, true), record.getInt16(3, true)];
  const head = cellAt(column, row);
  const all = Array.from({ length: CARD_CELLS }, (_, cell) => cell);
  const cells = all.map((cell) => readCell(record, cell, card, errors));

  const heads = all.filter((cell) => record.getUint8(cellOffset(cell) + 2) === OWN_HEAD);
  if (heads.length > 1) errors.push(error("snakes.two-heads", { card }));
  else if (heads[0] !== head || column < 0 || column >= CARD_SIZE) {
    errors.push(error("snakes.snk-no-head", { card }));
  }

  const headGroup = FILE_GROUPS[record.getUint8(0)];
  if (!headGroup) errors.push(error("snakes.snk-head-group", { card, found: record.getUint8(0) }));
  return { ...blankCard(head), join: isOrGroup(headGroup) ? "or" : "and", cells };
}

function cellOffset(cell: number): number {
  return 5 + 21 * columnOf(cell) + 3 * rowOf(cell);
}

function readCell(record: DataView, cell: number, card: number, errors: Diagnostic[]): Cell {
  const [fileGroup, negated, code] = [0, 1, 2].map((at) => record.getUint8(cellOffset(cell) + at));
  if (code === ANY || code === OWN_HEAD) return null;

  const place = { card, row: rowOf(cell) + 1, column: columnOf(cell) + 1 };
  const [element, group] = [FILE_ELEMENTS[code], FILE_GROUPS[fileGroup]];
  if (!element) errors.push(error("snakes.snk-element", { ...place, found: code }));
  if (!group) errors.push(error("snakes.snk-group", { ...place, found: fileGroup }));
  return { element, negated: negated !== 0, group };
}

/** Adds what only a reader of files needs, so that pages that show a snake do not load it. */
export const snakesFileSyntax: Syntax<Snake> = {
  ...snakesSyntax,
  name: ({ name }) => name,
  binary: { ending: GAMOS_ENDING, read: readSnk },
};
