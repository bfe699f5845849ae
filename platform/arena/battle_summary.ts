import { effect, type ReadonlySignal, signal } from "@preact/signals";
import { type BattleScenario, END, type GameTypes, START } from "../../engine/contest/game.ts";
import type { BattleSummary, Direction } from "../../engine/contest/timeline/types.ts";
import { whenVisible } from "../visibility.ts";
import type { Arena } from "./arena.ts";

const TICKS_AT_A_TIME = 2000;

export interface ShownSummary extends BattleSummary {
  /** The scenario that it is a summary of. It lags behind the arena's for a moment. */
  scenario: BattleScenario;
}

/** Keeps the summary of whatever battle the arena has, by playing it ahead in the worker. */
export function watchBattleSummary<T extends GameTypes>(
  arena: Arena<T>,
): ReadonlySignal<ShownSummary | null> {
  const summary = signal<ShownSummary | null>(null);

  async function summarize(wanted: () => boolean): Promise<void> {
    while (wanted()) {
      const further = await arena.connection.run<BattleSummary>(
        (session) => session.summarize(TICKS_AT_A_TIME),
        { wanted },
      );
      if (!further || !wanted()) return;
      summary.value = { ...further, scenario: arena.scenario.peek()! };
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

const LONGEST_WAIT_SECONDS = 3;
const LEAD_IN_SECONDS = 1;

/** Takes a battle that has just begun to play to shortly before its first contact, if that is far. */
export async function skipQuietOpening<T extends GameTypes>(
  arena: Arena<T>,
  summary: ReadonlySignal<ShownSummary | null>,
): Promise<void> {
  const scenario = arena.scenario.peek();
  const isUndisturbed = (): boolean =>
    arena.playing.value && arena.scenario.value === scenario &&
    arena.breakpoints.value.length === 0;
  let stop = (): void => {};
  await new Promise<void>((resolve) => {
    stop = effect(() => {
      if (summary.value?.scenario === scenario || !isUndisturbed()) resolve();
    });
  });
  stop();
  const contact = summary.peek()?.marks.find(({ kind }) => kind === "contact")?.tick ?? 0;
  const speed = arena.speed.peek();
  if (!isUndisturbed() || contact < speed * LONGEST_WAIT_SECONDS) return;
  arena.seek({ tick: Math.round(contact - speed * LEAD_IN_SECONDS), step: 0 });
  arena.play();
}
