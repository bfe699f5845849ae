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
import { FACINGS, RULES } from "../../../engine/autowar/rules.ts";
import type {
  AutoWarTypes,
  FieldSize,
  Picture,
  PlacedRobot,
} from "../../../engine/autowar/types.ts";
import { START } from "../../../engine/contest/game.ts";
import type { ShownFrame } from "../../../platform/arena/arena.ts";
import { type Gesture, UndoHistory } from "../../../platform/undo.ts";
import { keepStart, offerWayBack } from "../../workshop/way_back.tsx";
import { SANDBOX_TAB, type Workshop } from "../../workshop/workshop.ts";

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
  readonly #selected = signal<number | null>(null);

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
  readonly selected: ReadonlySignal<number | null> = computed(() =>
    (this.#selected.value ?? Infinity) < this.robots.value.length ? this.#selected.value : null
  );

  readonly edited: ReadonlySignal<Brush> = computed(() => {
    const edited = this.robots.value[this.selected.value ?? -1] ?? this.brush.value;
    return edited.team < this.workshop.teams.value.length ? edited : { ...edited, team: 0 };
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

  /** An empty cell gets a robot; a robot is selected; the selected one turns. */
  tap(cell: Cell): void {
    const index = this.#indexAt(cell);
    const robots = this.robots.peek();
    this.history.gesture = undefined;
    if (this.erasing.peek()) return this.#erase(index);
    if (index < 0) {
      const robot = { ...this.edited.peek(), ...cell };
      this.#commit([...robots, robot], "drag");
      this.#selected.value = robots.length;
    } else if (index === this.selected.peek()) {
      this.#commit(robots.with(index, { ...robots[index], ...turned(robots[index]) }), "turn");
    } else this.#selected.value = index;
  }

  /** Moves the selected robot, or erases all along the way. */
  drag(cell: Cell): void {
    const index = this.#indexAt(cell);
    if (this.erasing.peek()) return this.#erase(index);
    // The press that began this drag was taken for a tap.
    if (this.history.gesture === "turn") this.undo();
    const selected = this.selected.peek();
    const robots = this.robots.peek();
    if (selected !== null && index < 0) {
      this.#commit(robots.with(selected, { ...robots[selected], ...cell }), "drag");
    }
  }

  /** Changes the selected robot, or with none the brush. */
  change(patch: Partial<Brush>): void {
    const selected = this.selected.peek();
    const robots = this.robots.peek();
    this.brush.value = { ...this.brush.peek(), ...patch };
    if (selected === null) return;
    this.#commit(
      robots.with(selected, { ...robots[selected], ...patch }),
      `${selected} ${Object.keys(patch)}`,
    );
  }

  /** Clears the selection, and makes the next robots for this army. */
  chooseArmy(team: number): void {
    const { facing, energy } = this.edited.peek();
    batch(() => {
      this.brush.value = { team, facing, energy, registers: [0, 0, 0] };
      this.#selected.value = null;
      this.erasing.value = false;
    });
  }

  removeSelected(): void {
    this.history.gesture = undefined;
    this.#erase(this.selected.peek() ?? -1);
  }

  /** With nothing given, it is the standard start. */
  replace(robots?: PlacedRobot[], size?: FieldSize): void {
    this.#selected.value = null;
    keepStart(this.workshop);
    this.#commit(robots, undefined, size);
  }

  startFromSeen(): void {
    const { picture, scenario } = this.seen.peek()!;
    this.replace(this.#keepFitting(layoutOf(picture), scenario.size), scenario.size);
  }

  /** Robots that a smaller field has no room for are left out. */
  changeSetting(patch: Partial<AutoWarSettings>): void {
    const { robots } = this.workshop.options.peek();
    if (!robots || !patch.size) {
      return this.workshop.configure(patch, this.active.peek() ? "pause" : "play");
    }
    const fitting = this.#keepFitting(robots, patch.size);
    if (fitting.length < robots.length && keepStart(this.workshop)) {
      offerWayBack(this.workshop, "cropped");
    }
    this.#selected.value = null;
    this.#commit(fitting, undefined, patch.size);
  }

  undo(): void {
    const last = this.history.undo();
    if (!last) return;
    this.#apply({ ...last, robots: last.robots && this.#keepFitting(last.robots, last.size) });
  }

  #keepFitting(robots: PlacedRobot[], size: number): PlacedRobot[] {
    const teams = this.workshop.teams.peek().length;
    return robots.filter(({ x, y, team }) => x < size && y < size && team < teams);
  }

  #indexAt({ x, y }: Cell): number {
    return this.robots.peek().findIndex((robot) => robot.x === x && robot.y === y);
  }

  #erase(index: number): void {
    if (index < 0) return;
    this.#selected.value = null;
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

/** The robots of a picture, oldest first. It does not hold their registers, so those start at 0. */
export function layoutOf({ size, cells, teams, facings, energies }: Picture): PlacedRobot[] {
  return Array.from(cells, (cell, index) => ({
    team: teams[index],
    x: cell % size,
    y: Math.floor(cell / size),
    facing: FACINGS[facings[index]],
    energy: energies[index],
    registers: [0, 0, 0],
  }));
}

/** A still picture of a layout, so that an edit shows without waiting for the worker. */
export function pictureOf(robots: readonly PlacedRobot[], size: number): Picture {
  const cells = Uint16Array.from(robots, ({ x, y }) => y * size + x);
  const facings = Uint8Array.from(robots, ({ facing }) => FACINGS.indexOf(facing));
  return {
    size,
    ids: Int32Array.from(robots.keys()),
    teams: Uint8Array.from(robots, ({ team }) => team),
    energies: Uint8Array.from(robots, ({ energy }) => energy),
    cells,
    facings,
    previousCells: cells,
    previousFacings: facings,
    effects: [],
    totals: [],
    nextActor: null,
  };
}

export function turned({ facing }: Pick<PlacedRobot, "facing">): Pick<PlacedRobot, "facing"> {
  return { facing: FACINGS[(FACINGS.indexOf(facing) + 1) % FACINGS.length] };
}

export function charged(
  { energy }: Pick<PlacedRobot, "energy">,
  by: number,
): Pick<PlacedRobot, "energy"> {
  return { energy: Math.max(1, Math.min(RULES.maxEnergy, energy + by)) };
}
