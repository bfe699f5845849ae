import {
  type Card,
  type Cell,
  cellAt,
  columnOf,
  type Element,
  type Group,
  GROUPS,
  groupsOf,
  isOrGroup,
  rowOf,
  sameCell,
  testsOf,
  withCell,
  withHead,
} from "../../../engine/snakes/card.ts";

export type Tool = Element | "any" | "head";

export interface Brush {
  tool: Tool;
  negated: boolean;
  /** Null on the beginner's palette, which has no groups. */
  group: Group | null;
}

/**
 * What the brush leaves on this card. Without a group it joins the tests like it, so that a
 * beginner who widens "a tail in any of these cells" does not ask for a second tail instead.
 */
export function paintOf(card: Card, { tool, negated, group }: Brush): Cell {
  if (tool === "any" || tool === "head") return null;
  const alike = card.cells.find((test) => test?.element === tool && test.negated === negated);
  return { element: tool, negated, group: group ?? alike?.group ?? 1 };
}

/** The card after the brush has been drawn through these cells. One cell is a tap. */
export function afterStroke(card: Card, brush: Brush, cells: readonly number[]): Card {
  const [first] = cells;
  if (brush.tool === "head" || first === card.head) return withHead(card, cells.at(-1)!);
  const paint = paintOf(card, brush);
  if (cells.length === 1 && repeats(brush, card.cells[first])) return withCell(card, first, null);
  return cells.reduce((painted, cell) => withCell(painted, cell, paint), card);
}

function repeats({ tool, negated, group }: Brush, test: Cell): boolean {
  return test?.element === tool && test.negated === negated && (group ?? test.group) === test.group;
}

/** The cells on the way from one to another, without the first: a quick drag skips none. */
export function cellsBetween(from: number, to: number): number[] {
  const [across, down] = [columnOf(to) - columnOf(from), rowOf(to) - rowOf(from)];
  const steps = Math.max(Math.abs(across), Math.abs(down));
  return Array.from({ length: steps }, (_, step) => {
    const share = (step + 1) / steps;
    return from + cellAt(Math.round(across * share), Math.round(down * share));
  });
}

export function moved<T>(items: readonly T[], from: number, to: number): T[] {
  return items.toSpliced(from, 1).toSpliced(to, 0, items[from]);
}

/** A snake has one of each, so several on a card are nearly always meant as "in any of these". */
const SINGULAR: readonly Element[] = ["enemyTail", "enemyHead", "ownTail"];

/** The card that was probably meant by asking for several tails or heads at once, if it does. */
export function anyOfThem(card: Card): Card | null {
  const group = GROUPS.find((group) => isOrGroup(group) && !groupsOf(card).includes(group));
  if (!group || card.join === "or") return null;
  for (const element of SINGULAR) {
    const wanted = { element, negated: false, group: 1 } as const;
    const tests = testsOf(card).filter((test) => sameCell(test, wanted));
    if (tests.length < 2) continue;
    const cells = card.cells.map((test) => sameCell(test, wanted) ? { ...wanted, group } : test);
    return { ...card, cells };
  }
  return null;
}
