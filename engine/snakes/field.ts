import { CARD_SIZE } from "./card.ts";
import type { Point, Position } from "./types.ts";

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

const { REACH, STRIDE, EMPTY, TAIL, HEAD, BODY, WALL } = LAYOUT;

/** Room is kept for four snakes, however many there are. */
const RINGS = 4;

export const NOBODY = -1;

const STEPS = Int32Array.of(-STRIDE, 1, STRIDE, -1);

function cellOf([x, y]: Point): number {
  return (y + REACH) * STRIDE + x + REACH;
}

export function pointOf(cell: number): Point {
  return [cell % STRIDE - REACH, Math.floor(cell / STRIDE) - REACH];
}

/** The cells and the snakes on them. */
export class Field {
  readonly size: number;
  readonly codes: Uint8Array;
  readonly lengths: Int32Array;
  readonly heads = new Int32Array(RINGS);
  readonly tails = new Int32Array(RINGS);
  /** Each snake's cells in a ring, interleaved with the others' rings. */
  readonly #rings: Int32Array;
  /** Where each snake's head is in `#rings`, before wrapping. */
  readonly #fronts = Int32Array.of(0, 1, 2, 3);

  /** Takes later positions too, if they have as many snakes and as many cells in all. */
  constructor(size: number, position: Position) {
    this.size = size;
    this.codes = new Uint8Array((size + 2 * REACH) * STRIDE).fill(WALL);
    for (let y = 0; y < size; y++) this.codes.fill(EMPTY, cellOf([0, y]), cellOf([size, y]));
    const total = position.reduce((sum, cells) => sum + cells.length, 0);
    this.#rings = new Int32Array(RINGS << (32 - Math.clz32(total)));
    this.lengths = new Int32Array(position.length);
    this.arrange(position);
  }

  arrange(position: Position): void {
    this.lengths.forEach((length, snake) => {
      for (let index = 0; index < length; index++) this.codes[this.segment(snake, index)] = EMPTY;
    });
    position.forEach((cells, snake) => {
      this.lengths[snake] = cells.length;
      for (let index = cells.length - 1; index >= 0; index--) {
        this.#pushHead(snake, cellOf(cells[index]));
        this.codes[this.heads[snake]] = (index === 0 ? HEAD : BODY) + snake;
      }
      if (cells.length > 0) this.#markTail(snake);
    });
  }

  position(): Position {
    return [...this.lengths].map((length, snake) =>
      Array.from({ length }, (_, index) => pointOf(this.segment(snake, index)))
    );
  }

  /** The cell that is so many behind the head. */
  segment(snake: number, index: number): number {
    return this.#rings[(this.#fronts[snake] + RINGS * index) & (this.#rings.length - 1)];
  }

  /** A bit for each direction in which a living snake may move. */
  legalMoves(snake: number): number {
    const codes = this.codes;
    const head = this.heads[snake];
    const open = isOpen(codes[head - STRIDE]) | isOpen(codes[head + 1]) << 1 |
      isOpen(codes[head + STRIDE]) << 2 | isOpen(codes[head - 1]) << 3;
    // Only here is the segment behind the head a tail, which looks open.
    if (this.lengths[snake] > 2) return open;
    return open & ~(1 << STEPS.indexOf(this.tails[snake] - head));
  }

  /** Whether a living snake could bite. */
  touchesEnemyTail(snake: number): boolean {
    for (let direction = 0; direction < STEPS.length; direction++) {
      const code = this.codes[this.heads[snake] + STEPS[direction]] ^ snake;
      if (code > TAIL && code < HEAD) return true;
    }
    return false;
  }

  /** Makes a legal move, and returns the snake that it bit or `NOBODY`. */
  move(snake: number, direction: number): number {
    const codes = this.codes;
    const from = this.heads[snake];
    const to = from + STEPS[direction];
    const bitten = (codes[to] ^ snake) > TAIL ? codes[to] - TAIL : NOBODY;
    if (bitten === NOBODY) codes[this.tails[snake]] = EMPTY;
    else {
      this.lengths[snake]++;
      if (--this.lengths[bitten] > 0) this.#markTail(bitten);
    }
    this.#pushHead(snake, to);
    codes[from] = BODY + snake;
    codes[to] = HEAD + snake;
    this.#markTail(snake);
    return bitten;
  }

  #pushHead(snake: number, cell: number): void {
    const front = (this.#fronts[snake] - RINGS) & (this.#rings.length - 1);
    this.#fronts[snake] = front;
    this.#rings[front] = this.heads[snake] = cell;
  }

  #markTail(snake: number): void {
    const tail = this.tails[snake] = this.segment(snake, this.lengths[snake] - 1);
    this.codes[tail] = TAIL + snake;
  }
}

/** 1 for an empty cell or a tail, else 0, with no branch to mispredict. */
function isOpen(code: number): number {
  return (code - HEAD) >>> 31;
}
