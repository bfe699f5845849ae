// Which levels the player has solved, and with which stars.
import * as v from "valibot";
import type { Star } from "../../engine/levels/level.ts";
import { type StoredSignal, storedSignal } from "../../platform/store/stored_signal.ts";

/** Levels' ids. The key dates from when every level was an exercise of the manual. */
function solvedLevels(): StoredSignal<string[]> {
  return storedSignal("exercises/solved", v.array(v.string()), [], "progress");
}

/** By a level's id, the stars beyond the first. */
function extraStars(): StoredSignal<Record<string, string[]>> {
  return storedSignal("levels/stars", v.record(v.string(), v.array(v.string())), {}, "progress");
}

/** The id of the campaign's level that was opened last. */
export function lastLevel(): StoredSignal<string> {
  return storedSignal("levels/last", v.string(), "");
}

export function isSolved(id: string): boolean {
  return solvedLevels().value.includes(id);
}

/** Stars add up: one solution may be the small one, and another the quick one. */
export function hasStar(id: string, star: Star): boolean {
  return star === "solved" ? isSolved(id) : extraStars().value[id]?.includes(star) ?? false;
}

export async function keepStars(id: string, stars: readonly Star[]): Promise<void> {
  const gained = stars.filter((star) => star !== "solved" && !hasStar(id, star));
  const [solved, extra] = [solvedLevels(), extraStars()];
  if (gained.length > 0) {
    extra.value = { ...extra.peek(), [id]: [...extra.peek()[id] ?? [], ...gained] };
  }
  if (isSolved(id)) return;
  solved.value = [...solved.peek(), id];
  (await import("../library/backup/reminder.ts")).countSolution();
}
