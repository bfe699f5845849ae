/** Ticks a second, from slow motion to instant. */
export const SPEEDS: readonly number[] = [0.5, 1, 2, 4, 8, 15, 30, 60, 250, 1000, Infinity];

/** Even an instant battle shows a frame now and then, so that a long one can be paused. */
const INSTANT_TICKS = 2000;
/** After a stall, such as a hidden page, the battle does not race to catch up. */
const LONGEST_GAP_SECONDS = 0.1;
/** Short enough for a change of speed to be felt at once, and never to pass for a stall. */
const LONGEST_REST = 50;
const FRAME = 1000 / 60;
const SLOWEST_GLIDE = 900;
const FASTEST_GLIDE = 30;

/** Counts the ticks that fall due as time passes. */
export class PlaybackClock {
  #ticksDue = 1;
  #last: number | undefined;

  /** Takes the time of an animation frame. */
  due(now: number, speed: number): number {
    if (speed === Infinity) return INSTANT_TICKS;
    this.#ticksDue += speed * Math.min(LONGEST_GAP_SECONDS, (now - (this.#last ?? now)) / 1000);
    this.#last = now;
    const ticks = Math.floor(this.#ticksDue);
    this.#ticksDue -= ticks;
    return ticks;
  }

  /** The milliseconds in which no animation frame would find a tick due. */
  rest(now: number, speed: number): number {
    const dueAt = (this.#last ?? now) + 1000 * (1 - this.#ticksDue) / speed;
    return Math.min(LONGEST_REST, dueAt - now - FRAME / 2);
  }
}

/** The milliseconds that one tick's movement takes on the board. */
export function glideAt(speed: number): number {
  const period = 1000 / speed;
  return period < FASTEST_GLIDE ? 0 : Math.min(period, SLOWEST_GLIDE);
}
