import type { GameTypes } from "../../engine/contest/game.ts";
import { END, START } from "../../engine/contest/timeline/moment.ts";
import type { BattleSummary, Direction } from "../../engine/contest/timeline/types.ts";
import type { Arena } from "./arena.ts";

/** Goes to the next marked event in a direction. Past the last there is the end, or the start. */
export function seekMark<T extends GameTypes>(
  arena: Arena<T>,
  summary: BattleSummary | null,
  direction: Direction,
): void {
  const { tick, step } = arena.frame.peek()?.moment ?? START;
  const marks = summary?.marks ?? [];
  const mark = direction > 0
    ? marks.find((mark) => mark.tick > tick)
    : marks.findLast((mark) => mark.tick < tick + Math.sign(step));
  arena.seek(mark ? { tick: mark.tick, step: 0 } : direction > 0 ? END : START);
}
