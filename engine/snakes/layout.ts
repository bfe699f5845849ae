import { CARD_SIZE } from "./card.ts";

/**
 * How `Field` keeps its cells. Modules copy these into constants of their own, which V8 folds into
 * the code, whereas it reads an imported constant from memory on every use.
 */
export const LAYOUT = {
  /** How far a card can see. The border of wall is this deep, so no look-up needs a check. */
  REACH: CARD_SIZE - 1,
  /** The distance between a cell and the one south of it. */
  STRIDE: 64,

  // A cell's code is one of these plus its owner's number. XOR with a snake's number then gives the
  // cell as that snake sees it, with its own parts at exactly these values.
  EMPTY: 0,
  TAIL: 4,
  HEAD: 8,
  BODY: 12,
  WALL: 16,
} as const;
