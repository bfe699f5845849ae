import { effect, type ReadonlySignal, signal } from "@preact/signals";
import { END, type GameTypes, START } from "../../engine/contest/game.ts";
import type { BattleSummary, Direction } from "../../engine/contest/timeline/types.ts";
import { whenVisible } from "../visibility.ts";
import type { Arena } from "./arena.ts";

const TICKS_AT_A_TIME = 2000;

/** Keeps the summary of whatever battle the arena has, by playing it ahead in the worker. */
export function watchBattleSummary<T extends GameTypes>(
  arena: Arena<T>,
): ReadonlySignal<BattleSummary | null> {
  const summary = signal<BattleSummary | null>(null);

  async function summarize(wanted: () => boolean): Promise<void> {
    while (wanted()) {
      const further = await arena.connection.run<BattleSummary>(
        (session) => session.summarize(TICKS_AT_A_TIME),
        { wanted },
      );
      if (!further || !wanted()) return;
      summary.value = further;
      if (further.complete) return;
      await whenVisible();
    }
  }

  effect(() => {
    const scenario = arena.scenario.value;
    // A failure of the worker shows in the arena's own problems.
    if (scenario) summarize(() => arena.scenario.peek() === scenario).catch(() => {});
  });
  return summary;
}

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
