import { computed, effect, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { AutoWarTypes, Breakpoint, RobotReport } from "../../../engine/autowar/types.ts";
import { isBefore, type Moment, START } from "../../../engine/contest/game.ts";
import type { Direction, Frame } from "../../../engine/contest/timeline/types.ts";
import type { Arena } from "../../../platform/arena/arena.ts";
import { useAnswer } from "../../../platform/arena/use_answer.ts";
import { moveBreakpointsWithEdits } from "../../../platform/breakpoints.ts";
import { ToggleSet } from "../../../platform/toggle.ts";
import type { RobotOverlay } from "../board/painter.ts";
import { commandBreakpoints, subjectOf } from "./breakpoints.ts";

export type Scope = "army" | "robot";

/** What the debugger adds to an arena: the chosen robot's report, stepping and breakpoints. */
export class Debugger {
  /**
   * Null if the chosen robot has not been born yet; undefined with none chosen, or no answer yet.
   */
  readonly report: Signal<RobotReport | null | undefined> = signal(undefined);
  /** The same while the battle is paused, for views that should not change with every frame. */
  readonly pausedReport: ReadonlySignal<RobotReport | null | undefined> = computed(() =>
    this.arena.playing.value ? undefined : this.report.value
  );
  /** The part of the report that the board draws. */
  readonly overlay: ReadonlySignal<RobotOverlay | undefined> = computed(() => {
    if (!this.report.value) return undefined;
    const { id, team, state } = this.report.value;
    return { report: { id, team, state } };
  });
  /** The board zooms in on the chosen robot and moves with it. */
  readonly following: Signal<boolean> = signal(false);
  /** Whom a new breakpoint is for. */
  readonly scope: Signal<Scope> = signal("army");
  /** Where the latest run ended that met no breakpoint. */
  readonly runWithoutHit: Signal<Frame<AutoWarTypes> | null> = signal(null);
  readonly breakpoints: ToggleSet<Breakpoint>;
  readonly programs: ReadonlySignal<readonly string[]>;
  /** The chosen robot's army, or else the last one looked at. */
  readonly team: ReadonlySignal<number>;
  readonly #lastTeam = signal(0);
  /** Each step looks at where the one before it ended. */
  #steps: Promise<void> = Promise.resolve();

  constructor(readonly arena: Arena<AutoWarTypes>) {
    this.breakpoints = new ToggleSet(arena.breakpoints);
    this.programs = computed(() => arena.scenario.value?.programs ?? []);
    this.team = computed(() =>
      this.#lastTeam.value < this.programs.value.length ? this.#lastTeam.value : 0
    );
    effect(() => {
      if (this.report.value) this.#lastTeam.value = this.report.value.team;
    });
    effect(() => {
      const hit = arena.frame.value?.hit;
      if (hit) arena.selected.value = subjectOf(hit.breakpoint, hit.step);
    });
    moveBreakpointsWithEdits(arena, commandBreakpoints);
  }

  /** The chosen robot if new breakpoints in this army are for it alone, else null. */
  robotInScope(team: number): number | null {
    const report = this.report.value;
    return this.scope.value === "robot" && report?.team === team ? report.id : null;
  }

  /** Clears these commands' breakpoints, whoever they are for. With none, sets one on the first. */
  toggleCommands(team: number, commands: readonly number[]): void {
    if (commands.length === 0) return;
    this.breakpoints.toggle(
      { kind: "command", team, robot: this.robotInScope(team), command: commands[0] },
      (one) => one.kind === "command" && one.team === team && commands.includes(one.command),
    );
  }

  toggleCurrentCommand(): void {
    const report = this.report.peek();
    if (report) this.toggleCommands(report.team, [report.state.current.command]);
  }

  /** One command of the chosen robot, or of whoever is next if it cannot act. */
  step(direction: Direction): Promise<void> {
    return this.#steps = this.#steps.then(() => this.#step(direction));
  }

  /** To the next breakpoint, or else to the end or the start. */
  async run(direction: Direction): Promise<void> {
    if (this.arena.breakpoints.peek().length === 0) return;
    await this.arena.runToBreakpoint(direction);
    const frame = this.arena.frame.peek();
    const isAtLimit = direction > 0 ? frame?.ending : frame && !isBefore(START, frame.moment);
    if (isAtLimit && !frame?.hit) this.runWithoutHit.value = frame;
  }

  /** Chooses the next living robot by age, going round. */
  cycle(direction: Direction): void {
    const ids = this.arena.frame.peek()?.picture.ids;
    const from = this.arena.selected.peek();
    if (!ids?.length) return;
    this.arena.selected.value = direction > 0
      ? ids.find((id) => id > (from ?? -1)) ?? ids[0]
      : ids.findLast((id) => id < (from ?? Infinity)) ?? ids.at(-1)!;
  }

  toParent(): void {
    this.arena.selected.value = this.report.peek()?.parent ?? this.arena.selected.peek();
  }

  toYoungestChild(): void {
    this.arena.selected.value = this.report.peek()?.children.at(-1) ?? this.arena.selected.peek();
  }

  /** Chooses an army's oldest robot. */
  choose(team: number): void {
    const picture = this.arena.frame.peek()?.picture;
    this.#lastTeam.value = team;
    this.arena.selected.value = picture?.ids[picture.teams.indexOf(team)] ?? null;
  }

  /** The same, but with an army that is gone it goes back to the death of its last robot. */
  inspect(team: number): void {
    this.choose(team);
    if (this.arena.selected.peek() !== null) return;
    this.arena.runToBreakpoint(-1, [{ kind: "died", team, robot: null }]);
  }

  /** Goes to the first of the visitor's robots to die after a moment. False if none does. */
  async findSetback(after: Moment): Promise<boolean> {
    await this.arena.seek(after);
    await this.arena.runToBreakpoint(1, [{ kind: "died", team: 0, robot: null }]);
    return Boolean(this.arena.frame.peek()?.hit);
  }

  async #step(direction: Direction): Promise<void> {
    const { arena } = this;
    await arena.rest();
    const before = arena.frame.peek();
    const robot = arena.selected.peek();
    if (!before || robot === null) return arena.step(direction);
    const team: number | undefined = before.picture.teams[before.picture.ids.indexOf(robot)];
    if (team === undefined && direction > 0) return arena.step(direction);

    await arena.step(direction, robot);
    const after = arena.frame.peek()!;
    const hasNoCommandLeft = after !== before && !isBefore(before.moment, after.moment);
    if (direction > 0 && hasNoCommandLeft) {
      await arena.runToBreakpoint(1, [{ kind: "died", team, robot }]);
    }
  }
}

/** What every panel of the debugger is given. */
export interface PanelProps {
  debug: Debugger;
  /** The armies' names. */
  names: readonly string[];
}

/**
 * Asks about the chosen robot once, for all the views. The last robot's report stays until the next
 * one's has come, so that the inspector does not blink.
 */
export function RobotReportLoader({ debug }: { debug: Debugger }): null {
  const robot = debug.arena.selected.value;
  const report = useAnswer(debug.arena, "robot", robot === null ? null : { robot });
  useLayoutEffect(() => {
    if (robot === null || report !== undefined) debug.report.value = report;
  }, [robot, report]);
  return null;
}
