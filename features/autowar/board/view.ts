import type { Picture } from "../../../engine/autowar/types.ts";
import type { BoardView, Cell } from "../../../platform/arena/board_view.ts";
import type { Bilingual, Language } from "../../../platform/language.ts";
import { takeWorker } from "../../../platform/worker/start.ts";

const en = {
  empty: "empty",
  facings: ["north", "east", "south", "west"],
  robot: (id: number, army: string, facing: string, energy: number): string =>
    `robot ${id} of ${army}, facing ${facing}, energy ${energy}`,
};

const ru: typeof en = {
  empty: "пусто",
  facings: ["север", "восток", "юг", "запад"],
  robot: (id, army, facing, energy) =>
    `робот ${id} армии «${army}», смотрит на ${facing}, энергия ${energy}`,
};

export const autowarBoardStrings: Bilingual<typeof en> = { en, ru };

function indexAt({ cells, size }: Picture, { x, y }: Cell): number {
  return cells.indexOf(y * size + x);
}

export const autowarBoard: BoardView<Picture> = {
  side: (picture) => picture.size,
  startBoardWorker: () =>
    takeWorker(
      "autowar",
      () => new Worker(new URL("./autowar_board_worker.ts", import.meta.url), { type: "module" }),
    ),
  actorAt: (picture, cell) => picture.ids[indexAt(picture, cell)] ?? null,

  describe(picture: Picture, cell: Cell, names: readonly string[], lang: Language): string {
    const t = autowarBoardStrings[lang];
    const index = indexAt(picture, cell);
    if (index < 0) return t.empty;
    const { ids, teams, facings, energies } = picture;
    return t.robot(ids[index], names[teams[index]], t.facings[facings[index]], energies[index]);
  },
};
