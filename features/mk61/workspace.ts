import { computed, effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import * as v from "valibot";
import type { Parsed } from "../../engine/diagnostic.ts";
import { assemble } from "../../engine/mk61/listing/assemble.ts";
import { printCompact, printListing } from "../../engine/mk61/listing/disassemble.ts";
import { NOTATIONS, takesAddress } from "../../engine/mk61/listing/instruction.ts";
import type { Assembly, Listing } from "../../engine/mk61/listing/listing.ts";
import { type CalculatorView, REGISTER_NAMES, type Setup } from "../../engine/mk61/types.ts";
import type { NamedText } from "../../engine/program.ts";
import { BreakpointTracker } from "../../platform/breakpoints.ts";
import { storedSignal } from "../../platform/store/stored_signal.ts";
import { toggled } from "../../platform/toggle.ts";
import { Draft } from "../library/draft.ts";
import { stepBreakpoints } from "./breakpoints.ts";
import {
  fillMemory,
  holdsProgram,
  initialView,
  randomSeed,
  savedCalculatorSchema,
} from "./calculator_state.ts";
import { type Action, RemoteCalculator, type Session } from "./remote_calculator.ts";
import { mk61Views } from "./views.ts";

export const realSpeed = storedSignal("mk61/real-speed", v.boolean(), false, "settings");
export const notation = storedSignal("mk61/notation", v.picklist(NOTATIONS), "russian", "settings");

const stored = storedSignal(
  "mk61/calculator",
  v.nullable(v.object({ calculator: savedCalculatorSchema, listing: v.string() })),
  null,
);

const EMPTY: Listing = { program: [], registers: {} };

/** The calculator page: a draft, and a calculator whose memory follows it. */
export class CalculatorWorkspace {
  readonly draft: Draft;
  readonly calculator: RemoteCalculator;
  readonly assembly: ReadonlySignal<Parsed<Assembly>>;
  /** Listings not yet loaded by the worker, counting the one that it starts with. */
  readonly #pendingLoads = signal(1);
  /** False while the calculator's view has yet to catch up with the listing. */
  readonly isSynced: ReadonlySignal<boolean> = computed(() => this.#pendingLoads.value === 0);
  /** The listing that was last put into the calculator. */
  #loaded: Listing = EMPTY;
  #editedText: string | undefined;
  /** The library's record that the calculator follows. */
  #programId: string | undefined;
  #tracker = new BreakpointTracker(stepBreakpoints);

  /** `onOverwrite` gets a program that was keyed in and is about to be overwritten. */
  constructor(starter: NamedText, readonly onOverwrite: (text: string) => void) {
    this.draft = new Draft(mk61Views, starter);
    this.assembly = computed(() => assemble(this.draft.text.value));
    this.calculator = new RemoteCalculator({
      view: initialView(this.listing?.program),
      speed: () => realSpeed.peek() ? 1 : Infinity,
      onSave: (calculator) => stored.value = { calculator, listing: printCompact(this.#loaded) },
    });
  }

  /** Undefined while the text has errors. */
  get listing(): Listing | undefined {
    const parsed = this.assembly.value;
    return parsed.ok ? parsed.value.listing : undefined;
  }

  async start(): Promise<void> {
    // Keys pressed meanwhile are queued behind this.
    await this.calculator.call(async (session) => {
      await Promise.all([stored.ready, this.draft.loaded]);
      if (!await this.#restore(session, stored.peek())) {
        this.#loaded = this.listing ?? EMPTY;
        await session.load(withSeed(this.#loaded));
        // Restoring starts the history afresh, so there is no stepping back into an empty machine.
        await session.restore(await session.save());
      }
      return session.view();
    });
    effect(() => {
      const { listing } = this;
      if (listing) untracked(() => this.#follow(listing));
    });
    this.#pendingLoads.value--;
    Promise.all([stored.late, this.draft.recovered]).then(async ([last]) => {
      await this.calculator.call((session) =>
        this.#restore(session, last).then(() => session.view())
      );
      if (this.listing) this.#follow(this.listing);
    });
  }

  edit(text: string): void {
    this.#editedText = text;
    this.draft.edit(text);
  }

  /** Switches the calculator off and on, and puts the listing in. */
  reset(): void {
    const listing = this.listing ?? this.#loaded;
    this.#put(listing, (session) => session.load(withSeed(listing)));
  }

  /** В/О С/П, from whatever state the calculator is in. The number in X is kept. */
  runFromStart(): void {
    this.calculator.call(async (session) => {
      const { status, programming, pending } = await session.stop();
      if (status === "off") await session.load(withSeed(this.#loaded));
      if (pending.length > 0) await session.press(["F", "CX"]);
      if (programming) await session.press(["F", "CHS"]);
      return session.press(["RTN", "R/S"]);
    });
  }

  toggleBreakpoint(cell: number): void {
    this.calculator.call(async (session) => {
      const { breakpoints } = await session.view();
      return session.setBreakpoints(toggled(breakpoints, cell));
    });
  }

  /** Opens what is in program memory as a new listing, and leaves the calculator alone. */
  openMemory(name: string): void {
    this.#loaded = { ...this.#loaded, program: memoryOf(this.calculator.view.peek()).program };
    this.draft.openCopy({ name, text: printListing(this.#loaded, notation.peek()) });
    this.calculator.call((session) => session.view());
  }

  async #restore(session: Session, last: typeof stored.value): Promise<boolean> {
    if (!last || !(await session.restore(last.calculator)).ok) return false;
    const parsed = assemble(last.listing);
    if (parsed.ok) this.#loaded = parsed.value.listing;
    return true;
  }

  /**
   * An edit made here changes only what was edited. Any other text gets a fresh calculator, and
   * another program loses the breakpoints as well.
   */
  #follow(listing: Listing): void {
    const before = this.#loaded;
    const id = this.draft.saved.peek()?.id;
    const isEditedHere = this.draft.text.peek() === this.#editedText;
    const isSameProgram = isEditedHere || (id !== undefined && id === this.#programId);
    this.#programId = id;
    if (printCompact(listing) === printCompact(before)) return;
    this.#put(listing, async (session) => {
      const view = await session.view();
      const old = holdsProgram(view, before.program) ? before : memoryOf(view);
      if (!isSameProgram) this.#tracker = new BreakpointTracker(stepBreakpoints);
      const kept = isSameProgram ? view.breakpoints : [];
      const cells = this.#tracker.move(kept, [old.program], [listing.program]);
      if (isEditedHere) await session.write(changes(before, listing));
      else await session.load(withSeed(listing));
      return session.setBreakpoints(cells);
    });
  }

  #put(listing: Listing, action: Action): void {
    const known = [this.#loaded.program, listing.program, []];
    this.#loaded = listing;
    this.#pendingLoads.value++;
    this.calculator.call((session) => {
      const view = this.calculator.view.peek();
      const isKeyedIn = !known.some((program) => holdsProgram(view, program));
      if (isKeyedIn) this.onOverwrite(printListing(memoryOf(view)));
      return action(session);
    }).finally(() => this.#pendingLoads.value--);
  }
}

function memoryOf({ program }: CalculatorView): Listing {
  const length = program.findLastIndex((byte) => byte !== 0) + 1;
  // A last jump to 00 keeps its address.
  const hasAddress = length > 0 && takesAddress(program[length - 1]);
  return { program: program.slice(0, length + Number(hasAddress)), registers: {} };
}

function withSeed(listing: Listing): Setup {
  return { ...listing, seed: randomSeed() };
}

function changes(before: Listing, after: Listing): Setup {
  const registers = REGISTER_NAMES
    .filter((name) => after.registers[name] && after.registers[name] !== before.registers[name])
    .map((name) => [name, after.registers[name]]);
  return {
    program: fillMemory(after.program),
    registers: Object.fromEntries(registers),
    ...(after.angle !== before.angle && after.angle && { angle: after.angle }),
  };
}
