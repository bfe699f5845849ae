// How a battle of any length is fitted into a few seconds.
import type { BattleSummary } from "../../engine/contest/timeline/types.ts";

/** The tick that is shown at each tenth of a second. It is not always a whole one. */
export type Pace = number[];

export interface Duration {
  /** In seconds. */
  least: number;
  most: number;
}

export const WATCHING: Duration = { least: 10, most: 22 };

export const FRAMES_PER_SECOND = 10;
/** A quiet opening flies past in this time, as does an ending in which no side grows or shrinks. */
const QUIET_SECONDS = 1.5;
/** A short fight is slowed down this many times at most. */
const SLOW_MOTION = 3;

/**
 * A long battle starts and ends at the game's usual speed, in ticks a second, and hurries in
 * between. So its first seconds do not tell how long it is.
 */
export function paceOf(summary: BattleSummary, usual: number, { least, most }: Duration): Pace {
  const { samples, marks } = summary;
  const end = samples.at(-1)!;
  const contact = marks.find(({ kind }) => kind === "contact")?.tick ?? 0;
  const change = samples.findLastIndex(({ sizes }) => sizes.join() !== end.sizes.join());
  const settled = Math.max(contact, samples[change + 1].tick) + least * usual / 2;
  const hasQuietEnd = end.tick - settled > 2 * QUIET_SECONDS * usual;
  const to = hasQuietEnd ? settled : end.tick;
  const quietEnd = hasQuietEnd ? QUIET_SECONDS : 0;

  const fightSpeed = (to - contact) / (least - QUIET_SECONDS);
  const speed = Math.min(usual, Math.max(usual / SLOW_MOTION, fightSpeed));
  const lateStart = Math.min(contact - QUIET_SECONDS * speed, to - least * speed);
  const hasQuietOpening = lateStart > QUIET_SECONDS * speed;
  const from = hasQuietOpening ? lateStart : 0;
  const opening = hasQuietOpening ? QUIET_SECONDS : 0;
  const seconds = Math.min(most - opening - quietEnd, Math.max(least, (to - from) / speed));
  return [
    0,
    ...stretch(0, from, opening, speed),
    ...stretch(from, to, seconds, speed),
    ...stretch(to, end.tick, quietEnd, speed),
  ];
}

/** The ticks after `from`, up to `to`. What does not fit at `speed` is spread as a smooth step. */
function stretch(from: number, to: number, seconds: number, speed: number): number[] {
  const count = Math.round(seconds * FRAMES_PER_SECOND);
  const steady = Math.min(to - from, speed * seconds);
  return Array.from({ length: count }, (_, index) => {
    const part = (index + 1) / count;
    return part === 1
      ? to
      : from + steady * part + (to - from - steady) * part ** 2 * (3 - 2 * part);
  });
}

/** Ticks a second. */
export function speedAt(pace: Pace, tick: number): number {
  const next = pace.findIndex((shown) => shown > tick);
  const index = next < 0 ? pace.length - 1 : Math.max(1, next);
  return (pace[index] - pace[index - 1]) * FRAMES_PER_SECOND;
}
