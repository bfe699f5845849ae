import {
  batch,
  computed,
  effect,
  type ReadonlySignal,
  type Signal,
  signal,
  untracked,
} from "@preact/signals";
import type { AutoWarSettings } from "../../../engine/autowar/descriptor.ts";
import {
  type AutoWarTypes,
  type FieldSize,
  type Picture,
  type PlacedRobot,
  RULES,
} from "../../../engine/autowar/types.ts";
import { START } from "../../../engine/contest/timeline/moment.ts";
import type { ShownFrame } from "../../../platform/arena/arena.ts";
import { type Gesture, UndoHistory } from "../../../platform/undo.ts";
import type { Workshop } from "../../workshop/workshop.ts";
import { layoutOf, pictureOf, turned } from "./layout.ts";

export const SANDBOX_TAB = "sandbox";

export type Brush = Omit<PlacedRobot, "x" | "y">;
type Cell = Pick<PlacedRobot, "x" | "y">;

interface Start {
  size: FieldSize;
  /** Absent for the standard start. */
  robots: PlacedRobot[] | undefined;
}

const UNDO_DEPTH = 100;

/** Edits the start of the workshop's battle. Every edit is at once the battle's scenario. */
export class Sandbox {
  /** What a new robot is like. */
  readonly brush: Signal<Brush> = signal({
    team: 0,
    facing: "N",
    energy: RULES.startEnergy,
    registers: [0, 0, 0],
  });
  readonly erasing: Signal<boolean> = signal(false);
  /** The last moment seen past the start, which can be made the new start. */
  readonly seen: Signal<ShownFrame<AutoWarTypes> | null> = signal(null);
  readonly history: UndoHistory<Start> = new UndoHistory(UNDO_DEPTH);
  readonly #held = signal<number | null>(null);

  readonly #startPicture = computed(() => {
    const frame = this.workshop.arena.frame.value;
    return frame?.moment.tick === 0 && frame.moment.step === 0 ? frame.picture : null;
  });

  /** The sandbox is open and the battle stands at its start. */
  readonly active: ReadonlySignal<boolean> = computed(() =>
    this.workshop.tab.value === SANDBOX_TAB && !this.workshop.arena.playing.value &&
    this.#startPicture.value !== null
  );

  readonly robots: ReadonlySignal<PlacedRobot[]> = computed(() => {
    const picture = this.#startPicture.value;
    return this.workshop.options.value.robots ?? (picture ? layoutOf(picture) : []);
  });

  readonly picture: ReadonlySignal<Picture> = computed(() =>
    pictureOf(this.robots.value, this.workshop.options.value.size)
  );

  /** The index of the robot that the controls change. With none, they change the brush. */
  readonly held: ReadonlySignal<number | null> = computed(() =>
    (this.#held.value ?? Infinity) < this.robots.value.length ? this.#held.value : null
  );

  readonly subject: ReadonlySignal<Brush> = computed(() => {
    const subject = this.robots.value[this.held.value ?? -1] ?? this.brush.value;
    return subject.team < this.workshop.teams.value.length ? subject : { ...subject, team: 0 };
  });

  constructor(readonly workshop: Workshop<AutoWarTypes>) {
    const { arena, tab } = workshop;
    effect(() => {
      if (arena.frame.value && !this.#startPicture.value) this.seen.value = arena.frame.value;
    });
    effect(() => {
      if (tab.value === SANDBOX_TAB) untracked(() => this.rewind());
    });
  }

  rewind(): void {
    if (this.workshop.arena.frame.peek()) this.workshop.arena.seek(START);
  }

  /** An empty cell gets a robot; a robot is taken in hand; the one in hand turns. */
  tap(cell: Cell): void {
    const index = this.#indexAt(cell);
    const robots = this.robots.peek();
    this.history.gesture = undefined;
    if (this.erasing.peek()) return this.#erase(index);
    if (index < 0) {
      const robot = { ...this.subject.peek(), ...cell };
      this.#commit([...robots, robot], "drag");
      this.#held.value = robots.length;
    } else if (index === this.held.peek()) {
      this.#commit(robots.with(index, { ...robots[index], ...turned(robots[index]) }), "turn");
    } else this.#held.value = index;
  }

  /** Moves the robot in hand, or erases all along the way. */
  drag(cell: Cell): void {
    const index = this.#indexAt(cell);
    if (this.erasing.peek()) return this.#erase(index);
    // The press that began this drag was taken for a tap.
    if (this.history.gesture === "turn") this.undo();
    const held = this.held.peek();
    const robots = this.robots.peek();
    if (held !== null && index < 0) {
      this.#commit(robots.with(held, { ...robots[held], ...cell }), "drag");
    }
  }

  /** Changes the robot in hand, or with none the brush. */
  change(patch: Partial<Brush>): void {
    const held = this.held.peek();
    const robots = this.robots.peek();
    this.brush.value = { ...this.brush.peek(), ...patch };
    if (held === null) return;
    this.#commit(robots.with(held, { ...robots[held], ...patch }), `${held} ${Object.keys(patch)}`);
  }

  /** Lets go of the robot in hand, and makes the next robots for this army. */
  chooseArmy(team: number): void {
    const { facing, energy } = this.subject.peek();
    batch(() => {
      this.brush.value = { team, facing, energy, registers: [0, 0, 0] };
      this.#held.value = null;
      this.erasing.value = false;
    });
  }

  removeHeld(): void {
    this.history.gesture = undefined;
    this.#erase(this.held.peek() ?? -1);
  }

  /** With nothing given, it is the standard start. */
  replace(robots?: PlacedRobot[], size?: FieldSize): void {
    this.#held.value = null;
    this.#commit(robots, undefined, size);
  }

  startFromSeen(): void {
    const { picture, scenario } = this.seen.peek()!;
    this.replace(this.#thatFit(layoutOf(picture), scenario.size), scenario.size);
  }

  /** Robots that a smaller field has no room for are left out, until the change is undone. */
  changeSetting(patch: Partial<AutoWarSettings>): void {
    const { robots } = this.workshop.options.peek();
    if (robots && patch.size) this.replace(this.#thatFit(robots, patch.size), patch.size);
    else this.workshop.configure(patch, this.active.peek() ? "pause" : "play");
  }

  undo(): void {
    const last = this.history.undo();
    if (!last) return;
    this.#apply({ ...last, robots: last.robots && this.#thatFit(last.robots, last.size) });
  }

  #thatFit(robots: PlacedRobot[], size: number): PlacedRobot[] {
    const teams = this.workshop.teams.peek().length;
    return robots.filter(({ x, y, team }) => x < size && y < size && team < teams);
  }

  #indexAt({ x, y }: Cell): number {
    return this.robots.peek().findIndex((robot) => robot.x === x && robot.y === y);
  }

  #erase(index: number): void {
    if (index < 0) return;
    this.#held.value = null;
    this.#commit(this.robots.peek().toSpliced(index, 1), "erase");
  }

  #commit(robots: Start["robots"], gesture?: Gesture, size?: FieldSize): void {
    const before = this.workshop.options.peek();
    this.history.record({ size: before.size, robots: before.robots }, gesture);
    this.#apply({ robots, size: size ?? before.size });
  }

  #apply({ robots, size }: Start): void {
    const { robots: _before, ...options } = this.workshop.options.peek();
    this.workshop.change({ options: { ...options, size, ...(robots && { robots }) } }, "pause");
  }
}
