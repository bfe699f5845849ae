// A goal's cells, drawn on any game's board: flags to go to, and red cells to keep off.
import { boundsOf, type Requirement } from "../../engine/levels/level.ts";
import type { BoardView, Cell } from "../../platform/arena/board_view.ts";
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
      .flatMap(({ cells = [] }) => cells.map(([x, y]) => ({ x, y })));
  const [flags, hazards] = [cellsOf(false), cellsOf(true)];
  if (flags.length + hazards.length === 0) return view;
  return {
    ...view,
    marked: { flags, hazards },
    describe(picture, cell, names, lang): string {
      const isHere = ({ x, y }: Cell): boolean => x === cell.x && y === cell.y;
      const t = strings[lang];
      const mark = flags.some(isHere) ? t.flag : hazards.some(isHere) ? t.hazard : "";
      return `${mark} ${view.describe(picture, cell, names, lang)}`.trim();
    },
  };
}
