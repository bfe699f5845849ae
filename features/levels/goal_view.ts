// A goal's cells, drawn on any game's board: flags to go to, and red cells to keep off.
import { boundsOf, type Cell, type Requirement } from "../../engine/levels/level.ts";
import type { BoardView, Palette } from "../../platform/arena/board_view.ts";
import type { Bilingual } from "../../platform/language.ts";

const strings: Bilingual<{ flag: string; hazard: string }> = {
  en: { flag: "A flag.", hazard: "A red cell: keep off." },
  ru: { flag: "Флажок.", hazard: "Красная клетка: заходить нельзя." },
};

/** The game's own view, over the cells. */
export function withGoal<Picture>(
  view: BoardView<Picture>,
  goal: readonly Requirement[],
): BoardView<Picture> {
  const cellsOf = (isHazard: boolean): Cell[] =>
    goal.filter((requirement) => (boundsOf(requirement).most === 0) === isHazard)
      .flatMap(({ cells = [] }) => cells);
  const [flags, hazards] = [cellsOf(false), cellsOf(true)];
  if (flags.length + hazards.length === 0) return view;
  return {
    ...view,
    paint(context, scene): void {
      for (const [cells, paint] of [[hazards, paintHazard], [flags, paintFlag]] as const) {
        for (const [x, y] of cells) {
          context.save();
          context.translate(x * scene.cell, y * scene.cell);
          context.scale(scene.cell, scene.cell);
          paint(context, scene.palette);
          context.restore();
        }
      }
      view.paint(context, scene);
    },
    describe(picture, cell, names, lang): string {
      const isHere = ([x, y]: Cell): boolean => x === cell.x && y === cell.y;
      const t = strings[lang];
      const mark = flags.some(isHere) ? t.flag : hazards.some(isHere) ? t.hazard : "";
      return `${mark} ${view.describe(picture, cell, names, lang)}`.trim();
    },
  };
}

/** Both paint a cell of side 1. */
function paintFlag(context: CanvasRenderingContext2D, { good }: Palette): void {
  context.fillStyle = context.strokeStyle = good;
  context.lineWidth = 0.07;
  context.strokeRect(0.035, 0.035, 0.93, 0.93);
  context.fill(new Path2D("M.28 .2h.5l-.12 .17 .12 .17H.36V.82H.28z"));
  context.globalAlpha = 0.16;
  context.fillRect(0, 0, 1, 1);
}

function paintHazard(context: CanvasRenderingContext2D, { danger }: Palette): void {
  context.fillStyle = context.strokeStyle = danger;
  context.globalAlpha = 0.16;
  context.fillRect(0, 0, 1, 1);
  context.globalAlpha = 0.5;
  context.lineWidth = 0.07;
  context.stroke(new Path2D("M.3 .3l.4 .4M.7 .3l-.4 .4"));
}
