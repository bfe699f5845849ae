// Each effect leaves a mark when its animation is over, so a paused board still shows what
// happened.
import type { Effect, Picture } from "../../../engine/autowar/types.ts";
import type { Context, Scene } from "../../../platform/arena/board_view.ts";
import { spritesFor } from "./sprites.ts";
import { between, cellAt, forEachWrappedCopy } from "./torus.ts";

type Of<Kind> = Extract<Effect, { kind: Kind }>;

/** More waves than this would hide the battle. */
const MAX_WAVES = 16;
/** In CSS pixels: the smallest cell that has room for a number. */
const NUMBERS_FROM = 30;

export function paintBelowRobots(context: Context, scene: Scene<Picture>): void {
  const { effects } = scene.picture;
  context.lineCap = context.lineJoin = "round";
  const calls = effects.filter((effect) => effect.kind === "call").slice(-MAX_WAVES);
  for (const call of calls) paintWave(context, scene, call, calls.length);
  for (const effect of effects) {
    if (effect.kind === "birth") paintBirth(context, scene, effect);
    if (effect.kind === "death") paintDeath(context, scene, effect);
  }
}

export function paintAboveRobots(context: Context, scene: Scene<Picture>): void {
  for (const effect of scene.picture.effects) {
    if (effect.kind === "attack") paintAttack(context, scene, effect);
    if (effect.kind === "transfer") paintTransfer(context, scene, effect);
  }
}

/** Distance is counted along rows and columns, so a call spreads as a diamond. */
function paintWave(context: Context, scene: Scene<Picture>, call: Of<"call">, waves: number): void {
  const { picture: { size }, progress, cell, pixelRatio, palette } = scene;
  const reach = 0.5 + Math.min(call.radius, size) * progress;
  context.beginPath();
  forEachWrappedCopy(cellAt(call.cell, size), reach, size, cell, (x, y) => {
    star(context, x, y, 2, reach * cell, reach * cell);
  });
  context.fillStyle = context.strokeStyle = palette.teams[call.team];
  context.lineWidth = 1.5 * pixelRatio;
  context.globalAlpha = 0.08 / Math.sqrt(waves);
  context.fill();
  context.globalAlpha = (1 - progress / 2) / Math.cbrt(waves);
  context.stroke();
}

function paintBirth(context: Context, scene: Scene<Picture>, birth: Of<"birth">): void {
  const { picture: { size }, progress, cell, palette } = scene;
  const reach = 0.3 + 0.45 * progress;
  context.beginPath();
  forEachWrappedCopy(cellAt(birth.cell, size), reach, size, cell, (x, y) => {
    context.moveTo(x + reach * cell, y);
    context.arc(x, y, reach * cell, 0, 2 * Math.PI);
  });
  context.fillStyle = palette.teams[birth.team];
  context.globalAlpha = 0.7 - 0.45 * progress;
  context.fill();
}

function paintDeath(context: Context, scene: Scene<Picture>, death: Of<"death">): void {
  const { picture: { size }, progress, cell, palette } = scene;
  forEachWrappedCopy(cellAt(death.cell, size), 0.5, size, cell, (x, y) => {
    context.globalAlpha = 1 - progress;
    spritesFor(scene).draw(
      context,
      death.team,
      death.facing + progress,
      0,
      x,
      y,
      1 - progress / 2,
    );
    const arm = 0.24 * cell;
    context.beginPath();
    for (const slope of [-1, 1]) {
      context.moveTo(x - arm, y - arm * slope);
      context.lineTo(x + arm, y + arm * slope);
    }
    context.globalAlpha = 0.7 * progress;
    context.strokeStyle = palette.teams[death.team];
    context.lineWidth = 0.13 * cell;
    context.stroke();
  });
}

function paintAttack(context: Context, scene: Scene<Picture>, attack: Of<"attack">): void {
  const { picture: { size }, progress, cell, palette } = scene;
  const flash = Math.min(1, 2 * progress) + 0.5 * Math.sin(Math.PI * progress);
  const radius = Math.round((0.2 + attack.damage / 150) * flash * cell);
  const place = between(attack.cell, attack.targetCell, 0.5, size);
  forEachWrappedCopy(place, 0.5, size, cell, (x, y) => {
    spritesFor(scene).stamp(context, `bite ${radius}`, radius + 0.1 * cell, { x, y }, (context) => {
      star(context, 0, 0, 6, radius, radius * 0.45);
      fillAndOutline(context, "#ffd84a", palette.dark ? palette.board : palette.danger, cell);
    });
  });
  paintNumber(context, scene, attack.targetCell, `−${attack.damage}`, palette.danger);
}

function paintTransfer(context: Context, scene: Scene<Picture>, transfer: Of<"transfer">): void {
  const { picture: { size }, progress, cell, palette } = scene;
  const place = between(transfer.cell, transfer.targetCell, 0.55 * progress, size);
  forEachWrappedCopy(place, 0.5, size, cell, (x, y) => {
    context.beginPath();
    star(context, x, y, 4, 0.28 * cell, 0.11 * cell);
    fillAndOutline(context, palette.accent, palette.board, cell);
  });
  paintNumber(context, scene, transfer.targetCell, `+${transfer.amount}`, palette.accent);
}

function paintNumber(
  context: Context,
  { picture, progress, cell, pixelRatio, palette }: Scene<Picture>,
  at: number,
  text: string,
  colour: string,
): void {
  if (cell / pixelRatio < NUMBERS_FROM) return;
  const { x, y } = cellAt(at, picture.size);
  const left = (x + 0.5) * cell;
  const top = Math.max(0.2, y + 0.4 - 0.45 * progress) * cell;
  context.lineJoin = "round";
  context.textAlign = "center";
  context.textBaseline = "middle";
  context.font = `700 ${cell * 0.3}px system-ui, sans-serif`;
  context.strokeStyle = palette.board;
  context.lineWidth = 0.1 * cell;
  context.strokeText(text, left, top);
  context.fillStyle = colour;
  context.fillText(text, left, top);
}

function fillAndOutline(context: Context, fill: string, outline: string, cell: number): void {
  context.lineJoin = "round";
  context.strokeStyle = outline;
  context.lineWidth = 0.07 * cell;
  context.stroke();
  context.fillStyle = fill;
  context.fill();
}

function star(
  context: Context,
  x: number,
  y: number,
  points: number,
  outer: number,
  inner: number,
): void {
  context.moveTo(x + outer, y);
  for (let corner = 1; corner < 2 * points; corner++) {
    const angle = Math.PI * corner / points;
    const radius = corner % 2 ? inner : outer;
    context.lineTo(x + radius * Math.cos(angle), y + radius * Math.sin(angle));
  }
  context.closePath();
}
