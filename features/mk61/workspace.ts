// The calculator page has one program. After every answer of the calculator, `#settle` makes its
// memory and the listing agree, by changing whichever of them has not just changed.
import { computed, effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import * as v from "valibot";
import { MK61_PROGRAMS } from "../../content/programs/catalog.ts";
import type { Parsed } from "../../engine/diagnostic.ts";
import { PROGRAM_CELLS, stepOf } from "../../engine/mk61/address.ts";
import type { KeyName } from "../../engine/mk61/keys.ts";
import { assemble } from "../../engine/mk61/listing/assemble.ts";
import { printCompact, printListing } from "../../engine/mk61/listing/disassemble.ts";
import { NOTATIONS } from "../../engine/mk61/listing/instruction.ts";
import type { Assembly, Listing } from "../../engine/mk61/listing/listing.ts";
import {
  type CalculatorView,
  REGISTER_NAMES,
  type SavedCalculator,
  type Setup,
} from "../../engine/mk61/types.ts";
import type { NamedText } from "../../engine/program.ts";
import { BreakpointTracker } from "../../platform/breakpoints.ts";
import type { Language } from "../../platform/language.ts";
import { storedSignal } from "../../platform/store/stored_signal.ts";
import type { StoredWork } from "../../platform/store/stored_work.ts";
import { tabStorage } from "../../platform/store/web_storage.ts";
import { toggled } from "../../platform/toggle.ts";
import { Draft, type Opened } from "../library/draft.ts";
import { addToLibrary, createProgram, findProgram } from "../library/library.ts";
import { stepBreakpoints } from "./breakpoints.ts";
import {
  fillMemory,
  holdsProgram,
  initialView,
  type Presets,
  stepsInUse,
  unlistedPresets,
} from "./calculator_state.ts";
import { mergeListing } from "./listing_merge.ts";
import { RemoteCalculator, type Session } from "./remote_calculator.ts";
import {
  belongsTo,
  canBeReopened,
  EMPTY,
  isWork,
  listingOf,
  type Stored,
  stored,
} from "./stored_calculator.ts";
import { mk61Strings } from "./strings.ts";
import { mk61Views } from "./views.ts";

export const realSpeed = storedSignal("mk61/real-speed", v.boolean(), false, "settings");
export const notation = storedSignal("mk61/notation", v.picklist(NOTATIONS), "russian", "settings");

/** In the tab's storage: the record that this tab last wrote to, and when. */
const LAST_WRITE = "mk61/last-write";

const STARTER = MK61_PROGRAMS.find(({ id }) => id === "lunar_lander")!;

/** The program as the calculator has it. */
interface Loaded {
  opened: Opened;
  documentId: string;
  /** The last one without errors. */
  listing: Listing;
  /** The text before any keys. They are all merged into it, so Step back gives it back exactly. */
  base: string;
}

/** The calculator page: a draft and a calculator, which hold the same program. */
export class CalculatorWorkspace {
  readonly stored: StoredWork<Stored | null> = stored;
  readonly draft: Draft;
  readonly calculator: RemoteCalculator;
  readonly assembly: ReadonlySignal<Parsed<Assembly>>;
  /** Where a program has gone, if the page has had to set one aside. */
  readonly notice = signal("");
  /** The draft's, except that Undo carries on into a copy that the keys have made. */
  readonly documentId: ReadonlySignal<string> = computed(() => {
    const [id, copy] = [this.draft.documentId.value, this.#copy.value];
    return id === copy?.id ? copy.of : id;
  });

  readonly #lang: Language;
  readonly #copy = signal<{ id: string; of: string } | null>(null);
  /** Undefined while the open program is to get a fresh calculator. */
  #loaded: Loaded | undefined;
  /** What each switching off has closed, for Step back. */
  #erased: Loaded[] = [];
  #tracker = new BreakpointTracker(stepBreakpoints);
  #hasLink = false;
  #isUntouched = true;
  /** The next state to be stored is not a continuation of the last. */
  #isOtherWork = false;

  constructor(lang: Language) {
    this.#lang = lang;
    this.draft = new Draft(mk61Views, { name: STARTER.name[lang], text: STARTER.text[lang] });
    this.assembly = computed(() => assemble(this.draft.text.value));
    this.calculator = new RemoteCalculator({
      view: initialView(this.listing?.program),
      speed: () => realSpeed.peek() ? 1 : Infinity,
      settle: (session, view, keys) => this.#settle(session, view, keys),
      onSave: (calculator) => this.#store(calculator),
    });
  }

  /** Undefined while the text has errors. */
  get listing(): Listing | undefined {
    const parsed = this.assembly.value;
    return parsed.ok ? parsed.value.listing : undefined;
  }

  /** The registers and the angle that opening the listing would not give back. */
  get unlisted(): Presets {
    const view = this.calculator.view.value;
    return this.listing ? unlistedPresets(view, this.#listing) : { registers: {} };
  }

  async start(): Promise<void> {
    const { calculator, draft } = this;
    // Keys pressed meanwhile are queued behind this.
    await calculator.call(async (session) => {
      await Promise.all([stored.ready, draft.loaded]);
      return this.#resume(session, stored.peek());
    });
    const open = computed(() =>
      [draft.documentId.value, draft.saved.value?.id, draft.name.value, draft.text.value].join()
    );
    effect(() => {
      open.value;
      untracked(() => calculator.call((session) => session.view()));
    });
    Promise.all([stored.late, draft.recovered])
      .then(([last]) => calculator.call((session) => this.#resume(session, last)));
  }

  openLink(program: NamedText): void {
    this.#hasLink = true;
    this.draft.openCopy(program);
  }

  edit(text: string): void {
    this.draft.edit(text);
    tabStorage.set(LAST_WRITE, this.#version);
  }

  /** The text with the calculator's registers and angle written into it. */
  textWithRegisters(): string {
    const { listing, draft } = this;
    if (!listing) return draft.text.peek();
    return mergeListing(draft.text.peek(), withPresets(listing, this.unlisted), notation.peek());
  }

  saveRegisters(): void {
    this.calculator.call((session) => {
      if (this.#hasDraftMoved) return session.view();
      this.edit(this.textWithRegisters());
      this.#agree();
      return session.view();
    });
  }

  /** Opens the steps and the registers as a new listing, and leaves the calculator alone. */
  openMemory(): void {
    this.calculator.call(async (session) => {
      const view = await session.view();
      const listing = withPresets(this.#listing, unlistedPresets(view, this.#listing));
      this.#keepOpenProgram();
      this.draft.openCopy({
        name: this.#t.fromMemory,
        text: printListing(listing, notation.peek()),
      });
      this.#agree();
      return view;
    });
  }

  /** Switches the calculator off and on, and puts the listing in. */
  reset(): void {
    this.calculator.call((session) => session.load(this.#listing));
  }

  /** Takes up another tab's calculator or a replaced one, with the program that it held. */
  bringBack(other: Stored): void {
    this.calculator.call(async (session) => {
      const restored = await session.restore(other.calculator);
      if (!restored.ok) {
        stored.kept.keep(other);
        return session.view();
      }
      const { program } = other;
      this.notice.value = "";
      if (program) {
        const isUnchanged = findProgram(program.id ?? "")?.text === program.text;
        this.draft.reopen(isUnchanged ? program : { ...program, id: undefined });
      }
      const listing = listingOf(other.listing);
      this.#agree(listing);
      if (!holdsProgram(restored.value, this.#listing.program)) {
        this.#openKeyedIn(restored.value, listing);
      }
      this.#isUntouched = false;
      this.#isOtherWork = true;
      return restored.value;
    });
  }

  /** В/О С/П, from whatever state the calculator is in. The number in X is kept. */
  runFromStart(): void {
    this.calculator.call(async (session) => {
      const { status, programming, pending } = await session.stop();
      if (status === "off") await session.load(this.#listing);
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

  get #t(): typeof mk61Strings.en {
    return mk61Strings[this.#lang];
  }

  get #listing(): Listing {
    return this.#loaded?.listing ?? EMPTY;
  }

  get #version(): string {
    const saved = this.draft.saved.peek();
    return `${saved?.id} ${saved?.editedAt}`;
  }

  get #hasDraftMoved(): boolean {
    return this.#loaded?.documentId !== this.draft.documentId.peek() ||
      this.#loaded.opened.text !== this.draft.text.peek();
  }

  /** Notes that the calculator holds the open program, or `lastGood` if that has errors. */
  #agree(lastGood: Listing = this.#listing, base?: string): void {
    const { draft, listing } = this;
    this.#loaded = {
      opened: draft.snapshot(),
      documentId: draft.documentId.peek(),
      listing: listing ?? lastGood,
      base: base ?? (listing ? draft.text.peek() : printListing(lastGood)),
    };
  }

  async #settle(
    session: Session,
    view: CalculatorView,
    keys: readonly KeyName[],
  ): Promise<CalculatorView> {
    const before = this.calculator.view.peek();
    const loaded = this.#loaded;
    if (!loaded) return this.#loadAfresh(session);
    const isInStep = holdsProgram(view, loaded.listing.program);
    const isKeyedIn = !isInStep && !holdsProgram(view, before.program);
    if (view.canStepBack) this.#isUntouched = false;

    // Memory is also behind if the worker was replaced half way through a change.
    if (this.#hasDraftMoved || !(isInStep || isKeyedIn)) {
      if (isKeyedIn) stored.kept.keep(this.#stateOf(await session.save()));
      return isSameProgram(loaded, this.draft)
        ? this.#followEdit(session, view, loaded)
        : this.#loadAfresh(session);
    }
    loaded.opened = this.draft.snapshot();
    if (isKeyedIn && view.status === "off") this.#closeErased(loaded);
    else if (isKeyedIn && before.status === "off") this.#reopenErased();
    else if (isKeyedIn || view.programming) this.#writeSteps(view, loaded, keys);
    return view;
  }

  /** The calculator that this replaces stays as a way back. */
  async #loadAfresh(session: Session): Promise<CalculatorView> {
    if (this.#loaded) this.notice.value = "";
    this.#agree(EMPTY);
    this.#tracker = new BreakpointTracker(stepBreakpoints);
    this.#erased = [];
    this.#isUntouched = this.#isOtherWork = true;
    await session.load(this.#listing);
    await session.setBreakpoints([]);
    return forgetHistory(session);
  }

  /** Changes only what was edited. */
  async #followEdit(session: Session, view: CalculatorView, old: Loaded): Promise<CalculatorView> {
    this.#agree(old.listing, this.listing ? undefined : old.base);
    const [before, after] = [old.listing, this.#listing];
    if (printCompact(after) === printCompact(before) && holdsProgram(view, after.program)) {
      return view;
    }
    const cells = this.#tracker.move(view.breakpoints, [before.program], [after.program]);
    await session.write(changes(before, after));
    await session.setBreakpoints(cells);
    return forgetHistory(session);
  }

  /**
   * Keys write over steps, often with the listing out of sight. So they change a program only if
   * it has no steps or this tab was the last to edit it, and otherwise go to a copy.
   */
  #writeSteps(view: CalculatorView, loaded: Loaded, keys: readonly KeyName[]): void {
    const { draft, listing } = this;
    const held = loaded.listing.program;
    // A 0 past the last step leaves memory as it was, and is a step all the same.
    const isZero = keys.at(-1) === "0" && view.pending.length === 0;
    const end = isZero && stepOf(view.counter) <= PROGRAM_CELLS ? stepOf(view.counter) : 0;
    if (holdsProgram(view, held) && end <= held.length) return;

    // Only Step back, which is not a key, makes the listing shorter again.
    const { length } = keys.length > 0 ? held : listingOf(loaded.base).program;
    const program = stepsInUse(view, Math.max(length, end));
    const text = mergeListing(loaded.base, { ...loaded.listing, program }, notation.peek());
    const isOwn = draft.saved.peek() && tabStorage.get(LAST_WRITE) === this.#version;
    if (!listing || (listing.program.length > 0 && !isOwn)) {
      const [{ changed, copied, copiedLastGood }, of] = [this.#t, this.documentId.peek()];
      this.#keepOpenProgram();
      const name = draft.name.peek();
      this.notice.value = (listing ? copied : copiedLastGood)(name);
      const copyName = name.includes(changed) ? name : name + changed;
      draft.open(createProgram({ game: "mk61", name: copyName, text }).id);
      this.#copy.value = { id: draft.documentId.peek(), of };
    }
    this.edit(text);
    this.#agree(EMPTY, loaded.base);
  }

  /** Switching off empties the memory, so it starts a new program and leaves the old one whole. */
  #closeErased(loaded: Loaded): void {
    this.#erased.push(loaded);
    this.notice.value = this.#t.erased(loaded.opened.name);
    this.draft.openCopy({ name: mk61Views.words[this.#lang].newProgram, text: this.#t.blank });
    this.#agree();
    this.#isOtherWork = true;
  }

  #reopenErased(): void {
    const erased = this.#erased.pop()!;
    this.notice.value = "";
    this.draft.reopen(erased.opened);
    this.#loaded = { ...erased, documentId: this.draft.documentId.peek() };
  }

  /** Restores the stored calculator if it belongs to the open program. */
  async #resume(session: Session, last: Stored | null): Promise<CalculatorView> {
    this.#loaded = undefined;
    const restored = last && await session.restore(last.calculator);
    if (!last || !restored?.ok) return session.view();
    const [view, listing, open] = [restored.value, listingOf(last.listing), this.draft.snapshot()];
    const isSame = !this.#hasLink && belongsTo(last, open, this.listing);
    const isKeyedIn = [listing, this.listing ?? EMPTY, EMPTY]
      .every(({ program }) => !holdsProgram(view, program));
    const isStarter = !this.#hasLink && !open.id && open.text === STARTER.text[this.#lang];
    this.#isUntouched = last.isUntouched ?? false;

    if (isKeyedIn && (isSame || isStarter)) this.#openKeyedIn(view, listing);
    else if (isKeyedIn) {
      const text = printListing({ ...listing, program: stepsInUse(view) });
      await addToLibrary({ game: "mk61", name: this.#t.keyedIn, text });
      this.notice.value = this.#t.rescued;
    } else if (isSame) {
      // The text may have been edited since, on another page.
      this.#agree(listing);
      return this.#followEdit(session, view, { ...this.#loaded!, listing });
    }
    return view;
  }

  /** Gives memory that no listing holds a listing of its own. */
  #openKeyedIn(view: CalculatorView, presets: Presets): void {
    const text = printListing({ ...presets, program: stepsInUse(view) }, notation.peek());
    this.#keepOpenProgram();
    this.notice.value = this.#t.separated(this.draft.name.peek());
    this.draft.openCopy({ name: this.#t.keyedIn, text });
    this.draft.save();
    this.#agree();
  }

  /** A program that came by link exists nowhere else. */
  #keepOpenProgram(): void {
    if (!canBeReopened(this.draft.snapshot())) this.draft.save();
  }

  #stateOf(calculator: SavedCalculator): Stored {
    const { opened, listing } = this.#loaded!;
    const isUntouched = this.#isUntouched && canBeReopened(opened);
    return { calculator, listing: printCompact(listing), program: opened, isUntouched };
  }

  #store(calculator: SavedCalculator): void {
    const state = this.#stateOf(calculator);
    if (this.#isOtherWork && isWork(stored.peek())) stored.replace(state);
    else stored.value = state;
    this.#isOtherWork = false;
  }
}

/** True after an edit, here or in another tab, and for a duplicate. False once one is opened. */
function isSameProgram({ opened, documentId }: Loaded, draft: Draft): boolean {
  if (documentId === draft.documentId.peek()) return true;
  const { id, text } = draft.snapshot();
  return id !== undefined && (id === opened.id) !== (text === opened.text);
}

/** Step back is not to undo an edit or an opening behind the listing's back. */
async function forgetHistory(session: Session): Promise<CalculatorView> {
  await session.restore(await session.save());
  return session.view();
}

function withPresets(listing: Listing, { registers, angle }: Presets): Listing {
  return { ...listing, registers: { ...listing.registers, ...registers }, ...angle && { angle } };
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
