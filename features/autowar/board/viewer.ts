import type { Picture } from "../../../engine/autowar/types.ts";
import type { ViewerBoard } from "../../../platform/arena/board_view.ts";
import { autowarBoard } from "./view.ts";

export const autowarViewerBoard: ViewerBoard<Picture> = {
  ...autowarBoard,
  recolour: (picture, teams) => ({
    ...picture,
    teams: picture.teams.map((team) => teams[team]),
    effects: picture.effects.map((effect) => ({ ...effect, team: teams[effect.team] })),
  }),
  startClipWorker: () =>
    new Worker(new URL("./autowar_clip_worker.ts", import.meta.url), { type: "module" }),
};
