// Random cards, and random changes to one.
import { indicesWhere, pickWeighted, type Weighted } from "../contest/trainer/breeder.ts";
import type { Random } from "../random.ts";
import {
  blankCard,
  type Card,
  CARD_CELLS,
  CARD_CENTRE,
  CARD_SIZE,
  type Cell,
  cellAt,
  columnOf,
  type Element,
  rowOf,
  type Test,
  testsOf,
  withCell,
} from "./card.ts";

/** A set of cells, by where they lie from the head. */
type Shape = (right: number, ahead: number) => boolean;

type Change = (card: Card, random: Random) => Card;

/** What is worth finding somewhere in an area. */
const SOUGHT: Weighted<Element> = [
  [10, "enemyTail"],
  [3, "enemyBody"],
  [2, "enemyHead"],
  [3, "ownTail"],
  [1, "ownBody"],
  [1, "wall"],
  [1, "empty"],
];

/** What is worth ruling out of an area. */
const AVOIDED: Weighted<Element> = [
  [3, "wall"],
  [3, "ownBody"],
  [2, "enemyHead"],
  [2, "enemyBody"],
  [1, "ownTail"],
  [1, "enemyTail"],
];

const HEADS = [cellAt(3, 6), cellAt(0, 6), cellAt(1, 6), cellAt(3, 5), CARD_CENTRE];

function randomShape(random: Random): Shape {
  const reach = 1 + random.below(CARD_SIZE);
  const [across, along] = [random.below(3) - 1, 1 + random.below(2)];
  const [left, near] = [random.below(5) - 2, random.below(5) - 1];
  const [width, depth] = [1 + random.below(4), 1 + random.below(4)];
  const isWithinReach: Shape = (right, ahead) => Math.abs(right) + Math.abs(ahead) <= reach;
  return random.pick<Shape>([
    (right, ahead) => right === 0 && ahead > 0 && ahead <= reach,
    (right, ahead) => ahead > 0 && isWithinReach(right, ahead),
    (right, ahead) => ahead >= Math.abs(right) && ahead <= reach,
    (right, ahead) => right === across && ahead === along,
    (right, ahead) =>
      right >= left && right < left + width && ahead >= near && ahead < near + depth,
  ]);
}

function randomTest(random: Random): Test {
  return pickWeighted<Test>(random, [
    [4, { element: pickWeighted(random, SOUGHT), negated: false, group: 4 }],
    [1, { element: pickWeighted(random, SOUGHT), negated: false, group: 5 }],
    [2, { element: pickWeighted(random, AVOIDED), negated: true, group: 1 }],
    [2, { element: "empty", negated: false, group: 1 }],
  ]);
}

function fill(card: Card, shape: Shape, content: Cell): Card {
  const covers = (cell: number): boolean =>
    cell !== card.head &&
    shape(columnOf(cell) - columnOf(card.head), rowOf(card.head) - rowOf(cell));
  return { ...card, cells: card.cells.map((old, cell) => covers(cell) ? content : old) };
}

/** The cell that many columns and rows away, or undefined beyond the card's edge. */
function offset(cell: number, columns: number, rows: number): number | undefined {
  const [column, row] = [columnOf(cell) + columns, rowOf(cell) + rows];
  const isInside = Math.min(column, row) >= 0 && Math.max(column, row) < CARD_SIZE;
  return isInside ? cellAt(column, row) : undefined;
}

function randomStep(random: Random): [columns: number, rows: number] {
  return random.pick<[number, number]>([[0, -1], [1, 0], [0, 1], [-1, 0]]);
}

/** One of the card's own tests, so that an area can grow. */
function familiarTest(card: Card, random: Random): Test {
  const used = indicesWhere(card.cells, Boolean);
  return used.length > 0 ? card.cells[random.pick(used)]! : randomTest(random);
}

const paintArea: Change = (card, random) => fill(card, randomShape(random), randomTest(random));

const extendArea: Change = (card, random) =>
  fill(card, randomShape(random), familiarTest(card, random));

const eraseArea: Change = (card, random) => fill(card, randomShape(random), null);

const paintNearHead: Change = (card, random) => {
  const cell = offset(card.head, random.below(3) - 1, -random.below(3));
  return cell === undefined ? card : withCell(card, cell, randomTest(random));
};

/** Every cell with one test passes it on to its neighbour on one side. */
const spreadTest: Change = (card, random) => {
  const test = familiarTest(card, random);
  const step = randomStep(random);
  return testsOf(card).filter(({ element }) => element === test.element)
    .reduce((spread, { cell }) => {
      const next = offset(cell, ...step);
      return next === undefined || spread.cells[next] ? spread : withCell(spread, next, test);
    }, card);
};

const eraseCell: Change = (card, random) =>
  withCell(card, random.pick(indicesWhere(card.cells, Boolean)) ?? card.head, null);

/** Slides the whole picture, head and all, to make room on one side. */
const slide: Change = (card, random) => {
  const [columns, rows] = randomStep(random);
  const head = offset(card.head, columns, rows);
  if (head === undefined) return card;
  const cells = card.cells.map((_, cell) => card.cells[offset(cell, -columns, -rows) ?? card.head]);
  return { ...card, head, cells };
};

const switchJoin: Change = (card) => ({ ...card, join: card.join === "and" ? "or" : "and" });

const CHANGES: Weighted<Change> = [
  [4, paintArea],
  [3, extendArea],
  [3, eraseArea],
  [4, paintNearHead],
  [3, spreadTest],
  [2, eraseCell],
  [1, slide],
  [1, switchJoin],
];

/** The note goes, since it described the card as it was. */
export function changeCard(card: Card, random: Random): Card {
  return { ...pickWeighted(random, CHANGES)(card, random), note: "" };
}

export function randomCard(random: Random): Card {
  const head = random.below(8) === 0 ? random.below(CARD_CELLS) : random.pick(HEADS);
  const card = paintArea(blankCard(head), random);
  return random.below(4) === 0 ? paintArea(card, random) : card;
}
