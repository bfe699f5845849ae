export const CARD_SIZE = 7;
export const CARD_CELLS: number = CARD_SIZE * CARD_SIZE;
export const CARD_CENTRE: number = (CARD_CELLS - 1) / 2;
export const MAX_CARDS = 9;

/** What a cell of the field can be, as one snake sees it. */
export const ELEMENTS = [
  "empty",
  "wall",
  "ownBody",
  "ownTail",
  "enemyHead",
  "enemyBody",
  "enemyTail",
] as const;

export type Element = typeof ELEMENTS[number];

/** Groups 1 to 3 need all their tests to pass; 4 (green) and 5 (blue) need one. */
export const GROUPS = [1, 2, 3, 4, 5] as const;

export type Group = typeof GROUPS[number];

export interface Test {
  readonly element: Element;
  readonly negated: boolean;
  readonly group: Group;
}

/** Null is "any". */
export type Cell = Test | null;

/** The head's colour: whether the card needs all the groups that it uses, or one of them. */
export type Join = "and" | "or";

export interface Card {
  readonly join: Join;
  /** The index in `cells` of the snake's own head. That cell is null. */
  readonly head: number;
  /** Row by row from the top left. */
  readonly cells: readonly Cell[];
  readonly enabled: boolean;
  readonly note: string;
}

/** A line that is absent is an empty string. */
export interface Passport {
  readonly name: string;
  readonly author: string;
  /** Free text of any number of lines. */
  readonly about: string;
  readonly colour: string;
  /** The password's salt and hash, from `lock.ts`. */
  readonly lock: string;
}

export interface Snake extends Passport {
  /** In order of priority. */
  readonly cards: readonly Card[];
}

/** A test and where it lies from the head, for a snake that looks up the card. */
export interface RelativeTest extends Test {
  readonly cell: number;
  readonly right: number;
  readonly ahead: number;
}

export const BLANK_SNAKE: Snake = {
  name: "",
  author: "",
  about: "",
  colour: "",
  lock: "",
  cards: [],
};

export function blankCard(head: number = CARD_CENTRE): Card {
  return { join: "and", head, cells: Array(CARD_CELLS).fill(null), enabled: true, note: "" };
}

export function cellAt(column: number, row: number): number {
  return row * CARD_SIZE + column;
}

export function columnOf(cell: number): number {
  return cell % CARD_SIZE;
}

export function rowOf(cell: number): number {
  return (cell / CARD_SIZE) | 0;
}

export function isOrGroup(group: Group): boolean {
  return group >= 4;
}

export function sameCell(a: Cell, b: Cell): boolean {
  return a?.element === b?.element && a?.negated === b?.negated && a?.group === b?.group;
}

export function passes(test: Test, found: Element): boolean {
  return (test.element === found) !== test.negated;
}

export function testsOf(card: Card): RelativeTest[] {
  const [column, row] = [columnOf(card.head), rowOf(card.head)];
  const tests: RelativeTest[] = [];
  card.cells.forEach((test, cell) => {
    if (!test) return;
    const { element, negated, group } = test;
    const [right, ahead] = [columnOf(cell) - column, row - rowOf(cell)];
    tests.push({ element, negated, group, cell, right, ahead });
  });
  return tests;
}

/** The groups that the card uses, in ascending order. */
export function groupsOf(card: Card): Group[] {
  return GROUPS.filter((group) => card.cells.some((test) => test?.group === group));
}

/** The head's own cell cannot be painted. */
export function withCell(card: Card, cell: number, content: Cell): Card {
  return cell === card.head ? card : { ...card, cells: card.cells.with(cell, content) };
}

/** Moves the head alone. A test that lay under it is dropped. */
export function withHead(card: Card, head: number): Card {
  return { ...card, head, cells: card.cells.with(head, null) };
}

/** Left and right change places. The card behaves as before, since it is tried both ways. */
export function mirror(card: Card): Card {
  const opposite = (cell: number): number => cellAt(CARD_SIZE - 1 - columnOf(cell), rowOf(cell));
  const cells = card.cells.map((_, cell) => card.cells[opposite(cell)]);
  return { ...card, head: opposite(card.head), cells };
}
