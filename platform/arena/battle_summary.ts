import { computed, effect, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { EFFORT_PER_MILLISECOND } from "../../engine/contest/effort.ts";
import { type BattleScenario, END, type GameTypes, START } from "../../engine/contest/game.ts";
import type { BattleSummary, Direction } from "../../engine/contest/timeline/types.ts";
import { whenVisible } from "../visibility.ts";
import { type Arena, QUICK_SLICES } from "./arena.ts";

const TICKS_AT_A_TIME = 2000;
/** How far a battle is played ahead when nobody has asked. */
export const UNASKED_EFFORT = 500 * EFFORT_PER_MILLISECOND;
const FURTHER_EFFORT = 100 * EFFORT_PER_MILLISECOND;

export interface ShownSummary extends BattleSummary {
  /** The scenario that it is a summary of. It lags behind the arena's for a moment. */
  scenario: BattleScenario;
  /** The battle is too long to be played to its end unasked, and has not been. */
  isCutShort: boolean;
}

/**
 * Keeps the summary of whatever battle the arena shows, by playing it ahead in the worker. A long
 * one goes on only to keep up with the playing, or while `wantsAll`, which each new battle clears.
 */
export function watchBattleSummary<T extends GameTypes>(
  arena: Arena<T>,
  wantsAll: Signal<boolean>,
): ReadonlySignal<ShownSummary | null> {
  const summary = signal<ShownSummary | null>(null);

  async function summarize(scenario: BattleScenario): Promise<void> {
    const wanted = (): boolean => arena.scenario.value === scenario;
    // The last battle's summary stays only through a quick replay, so that the chart does not blink.
    let slices = 0;
    const onProgress = (): void => {
      if (++slices > QUICK_SLICES && summary.peek()?.scenario !== scenario) summary.value = null;
    };
    for (let effortLimit = UNASKED_EFFORT; wanted();) {
      const further = await arena.connection.run<BattleSummary>(
        (session) => session.summarize(TICKS_AT_A_TIME, effortLimit),
        { wanted, onProgress },
      );
      if (!further || !wanted()) return;
      const { complete, effort, samples } = further;
      summary.value = { ...further, scenario, isCutShort: !complete && effort >= UNASKED_EFFORT };
      if (complete) return;
      if (effort >= effortLimit) {
        const isOvertaken = (): boolean =>
          arena.playing.value && arena.frame.value!.moment.tick >= samples.at(-1)!.tick;
        await until(() => !wanted() || wantsAll.value || isOvertaken());
        effortLimit = effort + FURTHER_EFFORT;
      }
      await whenVisible();
    }
  }

  // A battle's first frame goes first.
  computed(() => arena.frame.value?.scenario).subscribe((scenario) => {
    wantsAll.value = false;
    // A failure of the worker shows in the arena's own problems.
    if (scenario) summarize(scenario).catch(() => {});
  });
  return summary;
}

/** Settles once a condition on signals holds. */
async function until(holds: () => boolean): Promise<void> {
  let stop = (): void => {};
  await new Promise<void>((resolve) => stop = effect(() => void (holds() && resolve())));
  stop();
}

/**
 * Goes to the next marked event in a direction. Past the last there is the end, or the start, but a
 * summary that was cut short may have missed some, so its last tick counts as one.
 */
export function seekMark<T extends GameTypes>(
  arena: Arena<T>,
  summary: ShownSummary | null,
  direction: Direction,
): void {
  const { tick, step } = arena.frame.peek()?.moment ?? START;
  const marks = [...summary?.marks ?? [], ...summary?.isCutShort ? summary.samples.slice(-1) : []];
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
  await until(() => summary.value?.scenario === scenario || !isUndisturbed());
  const contact = summary.peek()?.marks.find(({ kind }) => kind === "contact")?.tick ?? 0;
  const speed = arena.speed.peek();
  if (!isUndisturbed() || contact < speed * LONGEST_WAIT_SECONDS) return;
  arena.seek({ tick: Math.round(contact - speed * LEAD_IN_SECONDS), step: 0 });
  arena.play();
}
