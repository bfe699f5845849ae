// Positions that several examples and exercises start from.
import { type Field, field } from "./drawing.ts";

/** West lies a pocket of two cells between the snake and the corner. */
export const BY_THE_CORNER: Field = field(`
  . . A . . . . . .
  > > ^ . . . . . .
  ^ . . . . . . . .
  ^ . . . . . . . .
  ^ . . . . . . . .
  ^ . . . . . . . .
  ^ . . . . . . . .
  ^ . . . . . . . .
  ^ . . . . B < < <`);

/** South lies the inside of the snake's own coil. */
export const OVER_THE_COIL: Field = field(`
  . . . . . . . . .
  . . . . . . . . .
  . . . . . A < . .
  > > > > v . ^ . .
  . . . . > > ^ . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  B < < < . . . . .`);

export const DOG_RACE: Field = field(`
  > > > > > A .
  ^ . . . . . .
  ^ . . . . . .
  . . . . . . .
  . . . . . . v
  . . . . . . v
  . B < < < < <`);

export const MUTUAL_EATING: Field = field(`
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . . > > > > v . . .
  . . . ^ . . . A . . .
  . . . B . . . v . . .
  . . . ^ < < < < . . .
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . . . . . . . . . .`);

/** The second snake is lapping the field, and the first is four steps behind its tail. */
export const PURSUIT: Field = field(`
  . . > > > > > B
  . . . . . . . .
  A . . . . . . .
  ^ . . . . . . .
  ^ . . . . . . .
  ^ . . . . . . .
  ^ . . . . . . .
  . . . . . . . .`);

/** The scrap is four steps from the head: one more than a near fan sees. */
export const WALL_THEN_TAIL: Field = field(`
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . B . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . > > > A . . . .`);

export const NEAR_AND_FAR: Field = field(`
  . . . . C . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . B . A . . . .
  . . . . ^ . . . .
  . . . . ^ . . . .`);
