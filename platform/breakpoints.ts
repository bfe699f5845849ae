// Breakpoints that stay on their command, card or step while the programs are edited.
import { effect, type ReadonlySignal, type Signal } from "@preact/signals";
import { matchItems, type Places } from "./editor/matching.ts";

/** What became of a side: its number now, and where its commands, cards or steps are. */
export interface SideEdit {
  side: number;
  places: Places;
}

/** By the sides' old numbers, with null for a side that left. */
type Edits = readonly (SideEdit | null)[];

/** How a game's breakpoints point into its programs. */
export interface BreakpointRules<Breakpoint, Program = string> {
  match(before: Program, after: Program): Places;
  /** Null if what it was set on is gone. */
  move(breakpoint: Breakpoint, edits: Edits): Breakpoint | null;
}

/**
 * A breakpoint goes with its item. It returns if all that the programs had then comes back, as after
 * Undo or a cut and paste, unless the player has changed the breakpoints since.
 */
export class BreakpointTracker<Breakpoint, Program = string> {
  /** How things stood before each edit that took a breakpoint away, oldest first. */
  #losses: { programs: readonly Program[]; breakpoints: readonly Breakpoint[] }[] = [];
  #lastResult = "";

  constructor(readonly rules: BreakpointRules<Breakpoint, Program>) {}

  /** The breakpoints of one set of programs, moved to the edited set. */
  move(
    breakpoints: readonly Breakpoint[],
    before: readonly Program[],
    after: readonly Program[],
  ): Breakpoint[] {
    if (setKey(breakpoints) !== this.#lastResult) this.#losses = [];
    const undone = this.#losses.findIndex(({ programs }) =>
      this.#edits(programs, after).every((edit) => edit && !edit.places.includes(null))
    );
    const from = undone < 0 ? { programs: before, breakpoints } : this.#losses.splice(undone)[0];
    const edits = from.breakpoints.length > 0 ? this.#edits(from.programs, after) : [];
    const moved = from.breakpoints.flatMap((one) => this.rules.move(one, edits) ?? []);
    if (moved.length < from.breakpoints.length) this.#losses.push(from);
    this.#lastResult = setKey(moved);
    return moved;
  }

  /** Sides can leave and change places. Of two with one program, each prefers its own place. */
  #edits(before: readonly Program[], after: readonly Program[]): Edits {
    const [old, fresh] = [before, after].map((programs) =>
      programs.map((program, side) => before[side] === after[side] ? `${side}` : `=${program}`)
    );
    return matchItems(old, fresh, String, () => "any side").map((side, index) =>
      side === null ? null : { side, places: this.rules.match(before[index], after[side]) }
    );
  }
}

/** The same for the same breakpoints in any order. */
function setKey(breakpoints: readonly unknown[]): string {
  return breakpoints.map((one) => JSON.stringify(one)).sort().join();
}

interface Battle<Breakpoint> {
  scenario: ReadonlySignal<{ programs: readonly string[] } | null>;
  breakpoints: Signal<Breakpoint[]>;
}

/** Moves an arena's breakpoints whenever its programs change. */
export function moveBreakpointsWithEdits<Breakpoint>(
  { scenario, breakpoints }: Battle<Breakpoint>,
  rules: BreakpointRules<Breakpoint>,
): void {
  const tracker = new BreakpointTracker(rules);
  let before: readonly string[] | undefined;
  effect(() => {
    const after = scenario.value?.programs;
    if (before && after) breakpoints.value = tracker.move(breakpoints.peek(), before, after);
    before = after;
  });
}
