import { contestWording } from "../features/contests/diagnostics.ts";
import { ALL_VIEWS } from "../features/games.ts";
import { homeworkWording } from "../features/homework/diagnostics.ts";
import { levelWording } from "../features/levels/diagnostics.ts";
import { libraryWording } from "../features/links/diagnostics.ts";
import { commonWording } from "../platform/common_diagnostics.ts";
import type { Wording } from "../platform/wording.ts";

/** Words for every code. A page takes only the areas that it needs. */
export const allWording: Wording = Object.assign(
  {},
  commonWording,
  libraryWording,
  contestWording,
  levelWording,
  homeworkWording,
  ...ALL_VIEWS.map(({ wording }) => wording),
);
