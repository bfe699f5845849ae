// A card placed on the field in some direction: which one is shown, and how it is painted.
import { type Card, CARD_SIZE, columnOf, isOrGroup, rowOf } from "../../../engine/snakes/card.ts";
import { pointFrom } from "../../../engine/snakes/geometry.ts";
import { parseSnake } from "../../../engine/snakes/parse.ts";
import type {
  CheckedTest,
  Direction,
  Explanation,
  Placement,
  Point,
  SnakesPicture,
} from "../../../engine/snakes/types.ts";
import type { Painter, Palette } from "../../../platform/arena/board_view.ts";
import { FIGURES, SLASH, TILE } from "../glyphs.tsx";
import { isStillLocked } from "../locks.ts";

/** A card on the field. */
export interface PlacedCard {
  index: number;
  card: Card;
  placement: Placement;
}

/** The card that the reader asked to see, and how, if not in the verdict's own placement. */
export interface CardPick {
  index: number;
  turn?: { direction: Direction; mirrored: boolean };
}

/** None while the snake is locked or its text has an error. */
export function visibleCards(text: string): readonly Card[] {
  const parsed = parseSnake(text);
  return parsed.ok && !isStillLocked(text) ? parsed.value.cards : [];
}

/** The picked card, or else the one that decided. Null for a card that was not tried. */
export function placedCard(
  why: Explanation | null | undefined,
  cards: readonly Card[],
  pick: CardPick | null,
): PlacedCard | null {
  const { index = why?.card ?? -1, turn } = pick ?? {};
  const [card, verdict] = [cards[index], why?.verdicts[index]];
  const placement =
    verdict?.placements.find(({ direction, mirrored }) =>
      direction === turn?.direction && mirrored === turn.mirrored
    ) ?? verdict?.placement;
  return card && placement ? { index, card, placement } : null;
}

// These painters draw in cells: the context is scaled so that a cell's side is 1.

type Context = CanvasRenderingContext2D;

type Tone = "good" | "danger" | "muted";
type MoveArrows = Pick<Explanation, "head" | "direction" | "candidates">;

const NUDGE = 0.42;
const TICK = "m7 12.5 3.5 3.5L17 9";
const CROSS = "m8 8 8 8m0-8-8 8";
/** Points north, out of the head's cell. */
const ARROW = "M0-.94 .3-.56 0-.66-.3-.56z";

/** The north-west corner of the square that a placed card covers. */
export function cornerOf(head: Point, { card, placement }: PlacedCard): Point {
  const [a, b] = [0, CARD_SIZE - 1].map((edge) => {
    const right = (edge - columnOf(card.head)) * (placement.mirrored ? -1 : 1);
    return pointFrom(head, placement.direction, rowOf(card.head) - edge, right);
  });
  return [Math.min(a[0], b[0]), Math.min(a[1], b[1])];
}

/** A board's props for the field as the snake saw it, with its move and the placed card. */
export function explainedField(
  why: Explanation,
  placed: PlacedCard | null,
  shown: SnakesPicture,
): { picture: SnakesPicture; overlay: Painter<SnakesPicture> } {
  return {
    picture: { ...shown, snakes: why.position, moves: [] },
    overlay: movePainter(why, placed),
  };
}

/**
 * The move's arrows over the placed card, if there is one. `origin` is the field's cell at 0, 0.
 */
export function movePainter(
  move: MoveArrows,
  placed: PlacedCard | null,
  origin: Point = [0, 0],
): Painter<SnakesPicture> {
  return (context, { cell, palette, picture, pixelRatio }) => {
    context.save();
    context.scale(cell, cell);
    context.translate(-origin[0], -origin[1]);
    context.lineJoin = context.lineCap = "round";
    context.lineWidth = Math.min(0.08, 2 * pixelRatio / cell);
    if (placed) paintCardEdge(context, cornerOf(move.head, placed), origin, picture.size, palette);
    const tests = (placed?.placement.tests ?? []).map((test) =>
      [nudgedIntoView(test, origin, picture.size), toneOf(test, placed!.placement)] as const
    );
    for (const [test, tone] of tests) paintTest(context, test, tone, palette);
    paintArrows(context, move, palette);
    for (const [test, tone] of tests) paintVerdict(context, test, tone, palette);
    context.restore();
  };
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
function paintArrows(context: Context, move: MoveArrows, palette: Palette): void {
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
export function inTile(context: Context, corner: Point, side: number, draw: () => void): void {
  context.save();
  context.translate(...corner);
  context.scale(side / TILE, side / TILE);
  draw();
  context.restore();
}
