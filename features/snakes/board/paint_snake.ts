// These painters draw in cells: the context is scaled so that a cell's side is 1.
import type { Point } from "../../../engine/snakes/types.ts";
import type { Context } from "../../../platform/arena/board_view.ts";
import { TEAM_SHAPES } from "../../../platform/ui/icons.ts";
import { type BodyPoint, type CentreLine, HALF_WIDTH } from "./centre_line.ts";
import type { Skin } from "./skins.ts";

export interface SnakeStyle {
  team: number;
  skin: Skin;
  /** The width of outlines. */
  line: number;
}

export type MouthState = "closed" | "tongue" | "biting";

const SAMPLES_PER_CELL = 8;
const CRUMBS = 7;
const TAIL_TIP = 0.44;

// The head faces east, around the middle of its cell.
const HEAD = "M-.42-.3C-.3-.5-.02-.52.16-.4.36-.3.53-.2.53 0S.36.3.16.4C-.02.52-.3.5-.42.3";
const JAWS = "M-.42-.3C-.3-.52.2-.58.56-.3L.2 0 .56.3C.2.58-.3.52-.42.3";
const MOUTH = "M0 0 .5-.28Q.42 0 .5.28z";
const TONGUE = "M.4 0H.7L.84-.1M.7 0 .84.1";
const CROSSED_EYES = "m-.27-.17.18.18m0-.18-.18.18M.09-.17l.18.18m0-.18L.09.01M-.12.2h.24";
const MOUTH_RED = "#e0344b";
const PUPIL = "#14181c";

const paths = new Map<string, Path2D>();

function path(shape: string): Path2D {
  if (!paths.has(shape)) paths.set(shape, new Path2D(shape));
  return paths.get(shape)!;
}

/** A soft band under the chosen snake. */
export function paintHalo(context: Context, centreLine: CentreLine, colour: string): void {
  context.beginPath();
  for (const { x, y } of samplePoints(centreLine)) context.lineTo(x, y);
  context.globalAlpha = 0.22;
  stroke(context, colour, 1.25);
  context.globalAlpha = 1;
}

export function paintBody(
  context: Context,
  centreLine: CentreLine,
  { team, skin, line }: SnakeStyle,
): void {
  const points = samplePoints(centreLine);
  traceBody(context, points, 1);
  stroke(context, skin.outline, 2 * line);
  fill(context, skin.body);
  traceBody(context, points, 0.58);
  fill(context, skin.sheen);
  context.fillStyle = skin.marks;
  for (let distance = 1; distance < centreLine.length + 0.01; distance++) {
    const { x, y, halfWidth } = centreLine.at(distance);
    // Marks stay upright: a turned square would be another team's diamond.
    placeAt(context, { x, y, angle: 0 }, () => {
      const scale = halfWidth / HALF_WIDTH / 54;
      context.transform(scale, 0, 0, scale, -12 * scale, -12 * scale);
      context.fill(path(TEAM_SHAPES[team]));
    });
  }
}

export function paintHead(
  context: Context,
  centreLine: CentreLine,
  { skin, line }: SnakeStyle,
  mouth: MouthState,
): void {
  placeAt(context, centreLine.at(0), () => {
    if (mouth === "tongue") stroke(context, MOUTH_RED, 0.07, path(TONGUE));
    if (mouth === "biting") fill(context, MOUTH_RED, path(MOUTH));
    const shape = path(mouth === "biting" ? JAWS : HEAD);
    stroke(context, skin.outline, 2 * line, shape);
    fill(context, skin.body, shape);
    disc(context, [-0.28, 0], 0.34, skin.body);
    for (const side of [-0.23, 0.23]) {
      disc(context, [0, side], 0.17, "#fff");
      disc(context, [0.045, side * 0.96], 0.095, PUPIL);
      disc(context, [0.07, side - 0.04], 0.03, "#fff");
    }
  });
}

/** What is left of a snake bitten down to one cell. */
export function paintDeadSnake(context: Context, [x, y]: Point, { skin, line }: SnakeStyle): void {
  placeAt(context, { x: x + 0.5, y: y + 0.5, angle: 0 }, () => {
    disc(context, [0, 0], 0.4, skin.faded);
    stroke(context, skin.body, 2 * line);
    stroke(context, PUPIL, Math.max(line, 0.06), path(CROSSED_EYES));
  });
}

/** Crumbs in the victim's colour fly from the bite, and stay until the next move. */
export function paintBite(
  context: Context,
  [x, y]: Point,
  { skin }: SnakeStyle,
  progress: number,
): void {
  context.beginPath();
  for (let crumb = 0; crumb < CRUMBS; crumb++) {
    const angle = (crumb + 0.4) * 2 * Math.PI / CRUMBS;
    const [reach, radius] = crumb % 2 ? [0.62, 0.07] : [0.48, 0.1];
    const distance = 0.25 + reach * Math.sqrt(progress);
    const [east, south] = [Math.cos(angle) * distance, Math.sin(angle) * distance];
    context.moveTo(x + 0.5 + east + radius, y + 0.5 + south);
    context.arc(x + 0.5 + east, y + 0.5 + south, radius, 0, 2 * Math.PI);
  }
  stroke(context, skin.outline, 0.06);
  fill(context, skin.body);
}

function samplePoints(centreLine: CentreLine): BodyPoint[] {
  const count = Math.ceil(centreLine.length * SAMPLES_PER_CELL);
  return Array.from(
    { length: count + 1 },
    (_, index) => centreLine.at(centreLine.length * (index / count)),
  );
}

/** Down one side, round the tip of the tail and up the other side. */
function traceBody(context: Context, points: BodyPoint[], width: number): void {
  const edge = ({ x, y, angle, halfWidth }: BodyPoint, side: number): Point => [
    x - Math.sin(angle) * halfWidth * side,
    y + Math.cos(angle) * halfWidth * side,
  ];
  const tail = points.at(-1)!;
  const tip = TAIL_TIP * width;
  context.beginPath();
  for (const point of points) context.lineTo(...edge(point, width));
  context.lineTo(tail.x - Math.cos(tail.angle) * tip, tail.y - Math.sin(tail.angle) * tip);
  for (const point of points.toReversed()) context.lineTo(...edge(point, -width));
  context.closePath();
}

function placeAt(context: Context, place: Omit<BodyPoint, "halfWidth">, draw: () => void): void {
  context.save();
  context.translate(place.x, place.y);
  context.rotate(place.angle);
  draw();
  context.restore();
}

function disc(context: Context, [x, y]: Point, radius: number, colour: string): void {
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  fill(context, colour);
}

function fill(context: Context, colour: string, shape?: Path2D): void {
  context.fillStyle = colour;
  if (shape) context.fill(shape);
  else context.fill();
}

function stroke(context: Context, colour: string, width: number, shape?: Path2D): void {
  context.strokeStyle = colour;
  context.lineWidth = width;
  if (shape) context.stroke(shape);
  else context.stroke();
}
