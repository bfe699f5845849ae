import { effect, type ReadonlySignal, signal } from "@preact/signals";
import type { GameTypes } from "../../engine/contest/game.ts";
import type { BattleSummary } from "../../engine/contest/timeline/types.ts";
import { whenVisible } from "../visibility.ts";
import type { Arena } from "./arena.ts";

const TICKS_AT_A_TIME = 2000;

/** Keeps the summary of whatever battle the arena has, by playing it ahead in the worker. */
export function watchBattleSummary<T extends GameTypes>(
  arena: Arena<T>,
): ReadonlySignal<BattleSummary | null> {
  const summary = signal<BattleSummary | null>(null);

  async function survey(wanted: () => boolean): Promise<void> {
    while (wanted()) {
      const further = await arena.connection.run<BattleSummary>(
        (session) => session.survey(TICKS_AT_A_TIME),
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
    if (scenario) survey(() => arena.scenario.peek() === scenario).catch(() => {});
  });
  return summary;
}
