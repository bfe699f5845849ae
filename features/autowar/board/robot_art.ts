import { RULES } from "../../../engine/autowar/rules.ts";
import type { Context, Palette } from "../../../platform/arena/board_view.ts";

/** The teams' marks as hulls: circle, square, triangle, diamond. Each faces up, in −12…12. */
const HULLS = [
  "M8.6 1a8.6 8.6 0 1 1-17.2 0 8.6 8.6 0 0 1 17.2 0",
  "M-6-7H6q1.6 0 1.6 1.6V8q0 1.6-1.6 1.6H-6q-1.6 0-1.6-1.6V-5.4Q-7.6-7-6-7",
  "M-1.2-8.6q1.2-2 2.4 0L9.8 7.6q1 2-1.2 2H-8.6q-2.2 0-1.2-2z",
  "M-1.1-8.7q1.1-1.1 2.2 0L9.7-.1q1.1 1.1 0 2.2L1.1 10.7q-1.1 1.1-2.2 0L-9.7 2.1q-1.1-1.1 0-2.2z",
];
const HULL_FRONT = -9;
const HULL_BACK = 10.5;

/** Treads and visors are the same dark metal in both themes. */
const METAL = "#1b232b";
const GLOW = "#ffffff";

export const CHARGE_STEPS = 10;

/** From 1 to `CHARGE_STEPS` on the way to division, and one more for a robot that is past it. */
export function chargeOf(energy: number): number {
  return Math.min(CHARGE_STEPS + 1, Math.ceil(energy / RULES.divisionEnergy * CHARGE_STEPS));
}

export interface RobotStyle {
  team: number;
  charge: number;
  /** Small robots leave out the treads and the face, which would only blur them. */
  detailed: boolean;
  palette: Palette;
}

/** Draws a robot that faces up, 24 units wide, around the origin. */
export function drawRobot(context: Context, style: RobotStyle): void {
  context.lineJoin = context.lineCap = "round";
  if (style.detailed) {
    drawTreads(context, style.palette);
    drawHull(context, style);
    drawFace(context, style);
  } else {
    context.translate(0, -0.8);
    context.scale(1.12, 1.12);
    drawHull(context, style);
    stroke(context, "M0-4V-7", style.palette.text, 5);
  }
}

function drawTreads(context: Context, palette: Palette): void {
  stroke(context, "M-8.7-2.5V8.5M8.7-2.5V8.5", palette.dark ? "#56636f" : "#39434c", 3.8);
  context.setLineDash([0.6, 1.7]);
  context.lineCap = "butt";
  stroke(context, "M-8.7-2.8V9M8.7-2.8V9", palette.dark ? METAL : "#98a2ab", 2.8);
  context.setLineDash([]);
  context.lineCap = "round";
}

/** The hull fills with the team's colour from back to front as the robot charges. */
function drawHull(
  context: Context,
  { team, charge, detailed, palette }: RobotStyle,
): void {
  const hull = new Path2D(HULLS[team]);
  const colour = palette.teams[team];
  context.fillStyle = palette.board;
  context.fill(hull);
  context.save();
  context.clip(hull);
  context.fillStyle = colour;
  context.fillRect(-12, HULL_BACK + 1, 24, -1 + (HULL_FRONT - HULL_BACK) * charge / CHARGE_STEPS);
  context.globalAlpha = detailed ? 0.3 : 0.45;
  context.fill(hull);
  context.restore();
  stroke(context, HULLS[team], colour, 1.4);
  if (charge > CHARGE_STEPS) {
    context.fillStyle = palette.board;
    context.fill(new Path2D("M1.2 1.2-2.4 5.4H-.4L-1.2 8.6 2.4 4.4H.4z"));
  }
}

function drawFace(context: Context, { team, palette }: RobotStyle): void {
  stroke(context, "M-3-5l-1.2-3.6 1.8-2.2M3-5l1.2-3.6-1.8-2.2", palette.teams[team], 1.5);
  stroke(context, "M-2.7-3.4H2.7", palette.teams[team], 6.8);
  stroke(context, "M-2.7-3.4H2.7", METAL, 5.2);
  stroke(context, "M-2.3-4.3v1M2.3-4.3v1", GLOW, 1.9);
}

function stroke(
  context: Context,
  path: string,
  colour: string,
  width: number,
): void {
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.stroke(new Path2D(path));
}
