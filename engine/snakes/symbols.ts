import { type Cell, type Element, ELEMENTS, GROUPS } from "./card.ts";

export const HEAD_WORD = "@";
export const ANY_WORD = ".";

export const SYMBOLS: Record<Element, string> = {
  empty: "_",
  wall: "#",
  ownBody: "b",
  ownTail: "t",
  enemyHead: "H",
  enemyBody: "B",
  enemyTail: "T",
};

/** A cell's word in the text form, such as `!T4`. */
export function cellWord(cell: Cell): string {
  if (!cell) return ANY_WORD;
  return `${cell.negated ? "!" : ""}${SYMBOLS[cell.element]}${cell.group === 1 ? "" : cell.group}`;
}

/** Every word but the head's, and the cell that it stands for. */
export const CELLS_BY_WORD: ReadonlyMap<string, Cell> = /* @__PURE__ */ listWords();

function listWords(): Map<string, Cell> {
  const words = new Map<string, Cell>([[ANY_WORD, null]]);
  for (const element of ELEMENTS) {
    for (const group of GROUPS) {
      for (const negated of [false, true]) {
        const word = cellWord({ element, negated, group });
        words.set(word, { element, negated, group });
        if (group === 1) words.set(`${word}1`, { element, negated, group });
      }
    }
  }
  return words;
}
