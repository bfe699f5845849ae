import type { Picture } from "../../engine/autowar/types.ts";
import type { BoardView, Cell } from "../../platform/arena/board_view.ts";
import type { Language } from "../../platform/language.ts";
import { paintAboveRobots, paintBelowRobots } from "./board/effects.ts";
import { paintRobots, paintSelection } from "./board/robots.ts";
import { autowarBoardStrings } from "./board_strings.ts";

function indexAt({ cells, size }: Picture, { x, y }: Cell): number {
  return cells.indexOf(y * size + x);
}

export const autowarBoard: BoardView<Picture> = {
  side: (picture) => picture.size,

  paint(context, scene): void {
    for (const paint of [paintBelowRobots, paintRobots, paintAboveRobots, paintSelection]) {
      context.save();
      paint(context, scene);
      context.restore();
    }
  },

  actorAt: (picture, cell) => picture.ids[indexAt(picture, cell)] ?? null,

  describe(picture: Picture, cell: Cell, names: readonly string[], lang: Language): string {
    const t = autowarBoardStrings[lang];
    const index = indexAt(picture, cell);
    if (index < 0) return t.empty;
    const { ids, teams, facings, energies } = picture;
    return t.robot(ids[index], names[teams[index]], t.facings[facings[index]], energies[index]);
  },
};
