// The levels that this browser has handed out or opened, for when the link is not at hand.
import * as v from "valibot";
import { readLevel } from "../../engine/levels/format.ts";
import type { Level } from "../../engine/levels/level.ts";
import { type ReplacedWork, replacedWork } from "../../platform/store/replaced_work.ts";

export const storedLevelSchema: v.GenericSchema<unknown, Level> = v.custom<Level>((data) =>
  readLevel(data).ok
);

export function sharedLevels(): ReplacedWork<Level> {
  return replacedWork("homework/shared", storedLevelSchema);
}

export function openedLevels(): ReplacedWork<Level> {
  return replacedWork("homework/opened", storedLevelSchema);
}
