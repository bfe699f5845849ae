// Cards and positions as small pictures in text, so that an example reads as it looks.
import {
  BLANK_SNAKE,
  blankCard,
  type Card,
  CARD_SIZE,
  cellAt,
  type Join,
  withCell,
} from "../../../engine/snakes/card.ts";
import { DIRECTIONS, type Point, pointFrom } from "../../../engine/snakes/geometry.ts";
import { CELLS_BY_WORD, HEAD_WORD } from "../../../engine/snakes/symbols.ts";
import { printSnake } from "../../../engine/snakes/syntax.ts";
import type { Position } from "../../../engine/snakes/types.ts";
import type { Bilingual, Language } from "../../../platform/language.ts";
import type { BotText } from "../example.ts";

export type NotedCard = Bilingual<Card>;

export type Field = { size: number; snakes: Position };

const HEADS = ["A", "B", "C", "D"];
/** The arrow of a segment that lies north, east, south or west of the one before it. */
const ARROWS = ["v", "<", "^", ">"];

function wordsOf(picture: string): string[][] {
  return picture.trim().split("\n").map((row) => row.trim().split(/ +/));
}

function find(rows: string[][], word: string): Point {
  const y = rows.findIndex((row) => row.includes(word));
  return [rows[y].indexOf(word), y];
}

/** The picture is the text form without its margins of "any". The head goes near the centre. */
export function card(en: string, ru: string, picture: string, join: Join = "and"): NotedCard {
  const rows = wordsOf(picture);
  const [x, y] = find(rows, HEAD_WORD);
  const margin = (head: number, extent: number): number =>
    Math.max(0, Math.min((CARD_SIZE - 1) / 2 - head, CARD_SIZE - extent));
  const [left, top] = [margin(x, rows[0].length), margin(y, rows.length)];
  let drawn = { ...blankCard(cellAt(left + x, top + y)), join };
  rows.forEach((words, row) =>
    words.forEach((word, column) => {
      const cell = word === HEAD_WORD ? null : CELLS_BY_WORD.get(word);
      if (cell === undefined) throw new Error(`The card “${en}” has the unknown word ${word}`);
      drawn = withCell(drawn, cellAt(left + column, top + row), cell);
    })
  );
  return { en: { ...drawn, note: en }, ru: { ...drawn, note: ru } };
}

export function textOf(...cards: NotedCard[]): Bilingual<string> {
  const print = (lang: Language): string =>
    printSnake({ ...BLANK_SNAKE, cards: cards.map((card) => card[lang]) });
  return { en: print("en"), ru: print("ru") };
}

export function snake(en: string, ru: string, ...cards: NotedCard[]): BotText {
  return { name: { en, ru }, text: textOf(...cards) };
}

/** A square field. `A` to `D` are heads, and each other segment is an arrow towards its head. */
export function field(picture: string): Field {
  const rows = wordsOf(picture);
  const from = (cell: Point): Point[] => {
    const next = DIRECTIONS.map((direction) => pointFrom(cell, direction))
      .find(([x, y], direction) => rows[y]?.[x] === ARROWS[direction]);
    return [cell, ...next ? from(next) : []];
  };
  const heads = HEADS.filter((head) => picture.includes(head));
  return { size: rows.length, snakes: heads.map((head) => from(find(rows, head))) };
}

/** The cells of a field's picture that hold this sign. */
export function cellsMarked(picture: string, sign: string): Point[] {
  return wordsOf(picture).flatMap((row, y) =>
    row.flatMap((word, x): Point[] => word === sign ? [[x, y]] : [])
  );
}

/** A cell after so many quarter turns of its field clockwise, mirrored first from the fourth on. */
export function turnedCell([x, y]: Point, size: number, turns: number): Point {
  const turn = ([x, y]: Point, left: number): Point =>
    left === 0 ? [x, y] : turn([size - 1 - y, x], left - 1);
  return turn([turns < 4 ? x : size - 1 - x, y], turns % 4);
}

export function turned({ size, snakes }: Field, turns: number): Field {
  const turn = (cell: Point): Point => turnedCell(cell, size, turns);
  return { size, snakes: snakes.map((cells) => cells.map(turn)) };
}
