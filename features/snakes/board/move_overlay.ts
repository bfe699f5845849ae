// What the debugger adds to the board: a move's arrows, over the card that was tried.
// These painters draw in cells: the context is scaled so that a cell's side is 1.
import { CARD_SIZE, isOrGroup } from "../../../engine/snakes/card.ts";
import { isOnField } from "../../../engine/snakes/geometry.ts";
import type {
  CheckedTest,
  Explanation,
  Placement,
  Point,
  SnakesPicture,
} from "../../../engine/snakes/types.ts";
import type { Context, Palette, Scene } from "../../../platform/arena/board_view.ts";
import { FIGURES, SLASH, TILE } from "../figures.ts";

export interface MoveOverlay extends Pick<Explanation, "head" | "direction" | "candidates"> {
  /** `corner` is the north-west one of the square that it covers. */
  card: { corner: Point; placement: Placement } | null;
  /** A close-up's picture is a part of a field of this size, from the cell `origin`. */
  fieldSize: number;
  origin: Point;
}

type Tone = "good" | "danger" | "muted";

const NUDGE = 0.42;
const TICK = "m7 12.5 3.5 3.5L17 9";
const CROSS = "m8 8 8 8m0-8-8 8";
/** Points north, out of the head's cell. */
const ARROW = "M0-.94 .3-.56 0-.66-.3-.56z";

export function paintMoveOverlay(
  context: Context,
  { cell, palette, picture: { size }, pixelRatio }: Scene<SnakesPicture>,
  move: MoveOverlay,
): void {
  const { card, origin } = move;
  context.save();
  context.scale(cell, cell);
  context.translate(-origin[0], -origin[1]);
  context.lineJoin = context.lineCap = "round";
  context.lineWidth = Math.min(0.08, 2 * pixelRatio / cell);
  paintWalls(context, move, size, palette);
  if (card) paintCardEdge(context, card.corner, origin, size, palette);
  const tests = (card?.placement.tests ?? []).map((test) =>
    [nudgedIntoView(test, origin, size), toneOf(test, card!.placement)] as const
  );
  for (const [test, tone] of tests) paintTest(context, test, tone, palette);
  paintArrows(context, move, palette);
  for (const [test, tone] of tests) paintVerdict(context, test, tone, palette);
  context.restore();
}

/** Bricks on the cells in view that are beyond the field. */
function paintWalls(
  context: Context,
  { origin: [left, top], fieldSize }: MoveOverlay,
  size: number,
  palette: Palette,
): void {
  const bricks = new Path2D(FIGURES.wall[0]);
  context.fillStyle = palette.muted;
  context.globalAlpha = 0.45;
  for (let y = top; y < top + size; y++) {
    for (let x = left; x < left + size; x++) {
      if (!isOnField([x, y], fieldSize)) inTile(context, [x, y], 1, () => context.fill(bricks));
    }
  }
  context.globalAlpha = 1;
}

/** A test of the wall just past the edge of the view is moved in by a little, so that it shows. */
function nudgedIntoView(test: CheckedTest, origin: Point, size: number): CheckedTest {
  const at = test.at.map((line, axis) =>
    line + (line === origin[axis] - 1 ? NUDGE : line === origin[axis] + size ? -NUDGE : 0)
  );
  return { ...test, at: at as Point };
}

/** The card's edge, dashed so as not to be taken for a wall, with all outside it dimmed. */
function paintCardEdge(
  context: Context,
  corner: Point,
  origin: Point,
  size: number,
  palette: Palette,
): void {
  const edge = new Path2D();
  edge.roundRect(...corner, CARD_SIZE, CARD_SIZE, 0.25);
  const outside = new Path2D(edge);
  outside.rect(...origin, size, size);
  context.globalAlpha = 0.35;
  context.fillStyle = palette.board;
  context.fill(outside, "evenodd");
  context.globalAlpha = 1;
  context.strokeStyle = palette.muted;
  context.setLineDash([0.2, 0.2]);
  context.stroke(edge);
  context.setLineDash([]);
}

/** What the card asks for is drawn faintly, unless a snake or a wall on the cell says more. */
function paintTest(context: Context, test: CheckedTest, tone: Tone, palette: Palette): void {
  const [x, y] = test.at;
  context.beginPath();
  context.roundRect(x + 0.06, y + 0.06, 0.88, 0.88, isOrGroup(test.group) ? 0.36 : 0.08);
  context.fillStyle = context.strokeStyle = palette[tone];
  context.globalAlpha = test.passed ? 0.16 : 0.05;
  context.fill();
  context.globalAlpha = { good: 1, danger: 0.55, muted: 0.22 }[tone];
  context.stroke();
  if (test.found === "empty") {
    context.globalAlpha = tone === "muted" ? 0.2 : 0.45;
    context.fillStyle = palette.muted;
    inTile(context, [x + 0.2, y + 0.2], 0.6, () => {
      context.fill(new Path2D(FIGURES[test.element][0]));
      context.globalAlpha *= 1.8;
      if (test.negated) context.fill(new Path2D(SLASH));
    });
  }
  context.globalAlpha = 1;
}

/** A failed test of an OR group that held does no harm, so it is grey. */
function toneOf(test: CheckedTest, { groups }: Placement): Tone {
  if (test.passed) return "good";
  return groups.some(({ group, held }) => group === test.group && held) ? "muted" : "danger";
}

/**
 * The north-east corner, or for a test that was nudged in from the north or the east, one in view.
 */
function badgeCorner({ at: [x, y] }: CheckedTest, side: number): Point {
  const isEast = x > 0 && !Number.isInteger(x);
  return [isEast ? x : x + 1 - side, y < 0 && !Number.isInteger(y) ? y + 1 - side : y];
}

function paintVerdict(context: Context, test: CheckedTest, tone: Tone, palette: Palette): void {
  const harmless = tone === "muted";
  const side = test.passed || !isOrGroup(test.group) ? 0.42 : 0.3;
  inTile(context, badgeCorner(test, side), side, () => {
    context.beginPath();
    context.arc(TILE / 2, TILE / 2, TILE / 2, 0, 2 * Math.PI);
    context.fillStyle = harmless ? palette.board : palette[tone];
    context.fill();
    context.strokeStyle = harmless ? palette.muted : palette.board;
    context.lineWidth = harmless ? 2 : 3.5;
    context.stroke(new Path2D(test.passed ? TICK : CROSS));
  });
}

/** The move is a solid arrow, and the others that might have been drawn are hollow. */
function paintArrows(context: Context, move: MoveOverlay, palette: Palette): void {
  const arrow = new Path2D(ARROW);
  for (const direction of move.candidates) {
    const taken = direction === move.direction;
    context.save();
    context.translate(move.head[0] + 0.5, move.head[1] + 0.5);
    context.rotate(direction * Math.PI / 2);
    context.strokeStyle = taken ? palette.board : palette.text;
    context.fillStyle = taken ? palette.text : palette.board;
    context.lineWidth = 0.09;
    context.stroke(arrow);
    context.fill(arrow);
    context.restore();
  }
}

/** Draws on a glyph's grid, in a square of `side` cells. */
function inTile(context: Context, corner: Point, side: number, draw: () => void): void {
  context.save();
  context.translate(...corner);
  context.scale(side / TILE, side / TILE);
  draw();
  context.restore();
}
