import { batch, type Signal, signal } from "@preact/signals";
import { END, type GameTypes, type Moment, START } from "../../engine/contest/game.ts";
import type { Direction, Frame, PlayheadMove } from "../../engine/contest/timeline/types.ts";
import { type Diagnostic, error } from "../../engine/diagnostic.ts";
import type { Pull } from "../worker/slices.ts";
import { Connection } from "./connection.ts";
import { glideAt, PlaybackClock } from "./playback_clock.ts";

export interface ShownFrame<T extends GameTypes> extends Frame<T> {
  /** The scenario that it is a frame of. */
  scenario: T["scenario"];
  /** The sides' names, if `load` was given them. */
  names?: string[];
  /** Milliseconds over which the board should play the way into it. */
  glide: number;
}

/** A battle that is on its way to the board. */
export interface Arrival<T extends GameTypes> {
  /** Undefined until the worker has read it. */
  scenario?: T["scenario"];
  names?: string[];
  moment: Moment;
}

const STEP_GLIDE = 220;
/** Work of this many slices is over before anyone wonders at the wait. */
export const QUICK_SLICES = 8;

/** One battle on the page: what is shown, and every way of moving through it. It holds no rules. */
export class Arena<T extends GameTypes = GameTypes> {
  /** The last good scenario, with its defaults filled in. */
  readonly scenario: Signal<T["scenario"] | null> = signal(null);
  readonly frame: Signal<ShownFrame<T> | null> = signal(null);
  /** Set from a `load` or a `replay` until its moment is shown, or it is refused or cancelled. */
  readonly arrival: Signal<Arrival<T> | null> = signal(null);
  /** Why the latest scenario was refused, or the engine failed. */
  readonly problems: Signal<Diagnostic[]> = signal([]);
  readonly playing: Signal<boolean> = signal(false);
  /** Ticks a second: one of `SPEEDS`. */
  readonly speed: Signal<number> = signal(8);
  /** From 0 to 1 during a long move, which `pause` cancels. */
  readonly progress: Signal<number | null> = signal(null);
  readonly selected: Signal<number | null> = signal(null);
  /** Playing stops at these too. */
  readonly breakpoints: Signal<T["breakpoint"][]> = signal([]);
  readonly connection: Connection = new Connection();

  /** Moves run one after another. Raising the generation drops those that wait, and cuts a long one. */
  #queue: Promise<void> = Promise.resolve();
  #generation = 0;
  #loads = 0;
  #loaded = 0;
  #names: string[] | undefined;
  #playback: PlaybackClock | undefined;
  /** Where replays go. It outlasts an edit that ends the battle sooner. */
  #replayTarget: Moment | undefined;
  /** Whether such an edit stopped the playing, which the next replay then takes up again. */
  #isInterrupted = false;

  /** The moment shown or, if an edit has ended the battle before it, the one that was. */
  get watchedMoment(): Moment {
    const shown = this.frame.value?.moment ?? START;
    return this.#replayTarget && this.#replayTarget !== END ? this.#replayTarget : shown;
  }

  /**
   * Takes any data. A bad scenario sets `problems` and leaves the last good battle. If the moment is
   * far, the battle's start is shown while it is sought.
   */
  load(data: unknown, moment: Moment = START, names?: string[]): Promise<void> {
    return this.#load(data, { moment, names }, QUICK_SLICES);
  }

  /** Runs a changed scenario to the moment shown, or to its end if the battle was over. */
  async replay(data: unknown, names?: string[]): Promise<void> {
    const frame = this.frame.peek();
    const moment = this.#replayTarget ?? (frame?.ending ? END : frame?.moment ?? START);
    await this.#load(data, { moment, names }, Infinity);
    if (this.#isInterrupted && !this.frame.peek()?.ending) this.play();
  }

  /** From the start, if the battle is over. */
  play(): void {
    if (this.#playback) return;
    this.#isInterrupted = false;
    const clock = this.#playback = new PlaybackClock();
    this.playing.value = true;
    this.#move((frame) => frame.ending ? { kind: "seek", to: START } : null)
      .then(() => this.#playOn(clock));
  }

  pause(): void {
    if (this.progress.peek() !== null) this.#generation++;
    this.#playback = undefined;
    this.#isInterrupted = false;
    this.playing.value = false;
  }

  /** Pauses, and settles when the frame on its way has been shown. */
  rest(): Promise<void> {
    this.pause();
    return this.#queue;
  }

  toggle(): void {
    if (this.#playback) this.pause();
    else this.play();
  }

  seek(to: Moment): Promise<void> {
    this.pause();
    this.#generation++;
    return this.#move(() => ({ kind: "seek", to }));
  }

  stepTick(direction: Direction): Promise<void> {
    return this.#moveByHand(direction, ({ tick, step }) => {
      const behind = step > 0 ? tick : Math.max(0, tick - 1);
      return { kind: "seek", to: { tick: direction > 0 ? tick + 1 : behind, step: 0 } };
    });
  }

  /** One command or move: the actor's next or last, or anyone's. */
  step(direction: Direction, actor: number | null = null): Promise<void> {
    return this.#moveByHand(direction, (from) => ({ kind: "step", from, direction, actor }));
  }

  /** With no breakpoint on the way, it stops at the end or the start, and `frame.hit` is null. */
  runToBreakpoint(
    direction: Direction,
    breakpoints: T["breakpoint"][] = this.breakpoints.peek(),
  ): Promise<void> {
    return this.#moveByHand(
      direction,
      (from) => ({ kind: "search", from, direction, breakpoints }),
    );
  }

  /** About the moment shown. Undefined if a later question on the same slot overtook it. */
  async ask<Kind extends keyof T["questions"] & string>(
    kind: Kind,
    ask: T["questions"][Kind]["ask"],
    { slot = kind, wanted = () => true, onProgress }: { slot?: string } & Partial<Pull> = {},
  ): Promise<T["questions"][Kind]["answer"] | undefined> {
    await this.#queue;
    const now = this.frame.peek()?.moment;
    if (!now || !wanted()) return undefined;
    const pull = { wanted, onProgress };
    return this.connection.run((session) => session.ask(`ask ${slot}`, kind, ask, now), pull);
  }

  close(): void {
    this.pause();
    this.#generation++;
    this.#loads++;
    this.#queue.then(() => this.connection.close());
  }

  /** The battle before stays on the board for at most `slices` of the seek. */
  #load(data: unknown, arrival: Arrival<T>, slices: number): Promise<void> {
    const load = ++this.#loads;
    const generation = ++this.#generation;
    const isLatest = (): boolean => load === this.#loads;
    this.#replayTarget = arrival.moment;
    this.arrival.value = arrival;

    const arrive = async (): Promise<void> => {
      if (!isLatest()) return;
      const read = await this.connection.load(data);
      this.problems.value = read.ok ? [] : read.diagnostics;
      if (!read.ok) return;
      this.#loaded = load;
      this.#names = arrival.names;
      this.scenario.value = read.value;
      if (isLatest()) this.arrival.value = { ...arrival, scenario: read.value };
      const seek = { kind: "seek", to: arrival.moment } as const;
      const isShown = await this.#show(seek, 0, generation, slices);
      if (!isShown && generation === this.#generation) await this.#show(seek, 0, generation);
    };
    return this.#enqueue(() =>
      arrive().finally(() => {
        if (isLatest()) this.arrival.value = null;
      })
    );
  }

  async #playOn(clock: PlaybackClock): Promise<void> {
    while (this.#playback === clock) {
      const rest = clock.rest(performance.now(), this.speed.peek());
      if (rest > 0) await new Promise((resolve) => setTimeout(resolve, rest));
      // Animation frames stop while the page is hidden, and the battle with them.
      const now = await new Promise<number>((resolve) => requestAnimationFrame(resolve));
      const speed = this.speed.peek();
      const ticks = clock.due(now, speed);
      if (ticks === 0 || this.#playback !== clock) continue;
      const breakpoints = this.breakpoints.peek();
      await this.#move(
        ({ moment }) => this.#playback ? { kind: "play", from: moment, ticks, breakpoints } : null,
        glideAt(speed),
      );
    }
  }

  #moveByHand(direction: Direction, plan: (from: Moment) => PlayheadMove<T>): Promise<void> {
    this.pause();
    return this.#move(({ moment }) => plan(moment), direction > 0 ? STEP_GLIDE : 0);
  }

  #move(plan: (frame: Frame<T>) => PlayheadMove<T> | null, glide: number = 0): Promise<void> {
    const generation = this.#generation;
    return this.#enqueue(async () => {
      const frame = this.frame.peek();
      const move = frame && generation === this.#generation && plan(frame);
      if (!move) return;
      if (move.kind === "play" && frame.ending) {
        this.pause();
        this.#isInterrupted = true;
        return;
      }
      this.#replayTarget = undefined;
      await this.#show(move, glide, generation);
    });
  }

  /** False if the move was cancelled, or took more than `slices`. */
  async #show(
    move: PlayheadMove<T>,
    glide: number,
    generation: number,
    slices: number = Infinity,
  ): Promise<boolean> {
    const frame = await this.connection.run<Frame<T>>((session) => session.move(move), {
      wanted: () => generation === this.#generation && slices-- > 0,
      onProgress: (progress) => this.progress.value = progress,
    });
    const scenario = this.scenario.peek()!;
    if (!frame && this.#loaded === this.#loads && this.frame.peek()?.scenario !== scenario) {
      // The way into a new battle was cut short, and the old one must not stay on the board.
      await this.#show({ kind: "seek", to: START }, 0, this.#generation);
      return false;
    }
    batch(() => {
      this.progress.value = null;
      if (!frame) return;
      this.frame.value = { ...frame, scenario, names: this.#names, glide };
      if (generation === this.#generation && move.kind === "play" && (frame.ending || frame.hit)) {
        this.pause();
      }
    });
    return frame !== undefined;
  }

  #enqueue(task: () => Promise<void>): Promise<void> {
    return this.#queue = this.#queue.then(task).catch((cause) => {
      this.pause();
      this.progress.value = null;
      this.problems.value = [error("engine.failed", { reason: String(cause) })];
    });
  }
}
