import type { ReadonlySignal } from "@preact/signals";
import * as v from "valibot";
import { cellOf } from "../../engine/mk61/address.ts";
import { PROGRAM_IDS } from "../../engine/mk61/sea_battle/programs.ts";
import { seaBattleSetup } from "../../engine/mk61/sea_battle/protocol.ts";
import type { CalculatorView, SavedCalculator } from "../../engine/mk61/types.ts";
import type { ReplacedWork } from "../../platform/store/replaced_work.ts";
import { storedWork } from "../../platform/store/stored_work.ts";
import { randomFraction, savedCalculatorSchema } from "../mk61/calculator_state.ts";
import { RemoteCalculator, type Session } from "../mk61/remote_calculator.ts";
import { GAME_SPEEDS, gameSpeed, INSTRUCTION_LIMIT, nextProgram } from "./settings.ts";

/** What a tap on a scratch board turns a square into, one after another. */
const NOTE_MARKS = { own: ["ship", "hit", "miss"], enemy: ["miss", "hit"] } as const;

const notesSchema = v.record(v.string(), v.picklist(NOTE_MARKS.own));

const stateSchema = v.object({
  program: v.picklist(PROGRAM_IDS),
  calculator: v.nullable(savedCalculatorSchema),
  /** Where and how the program last stopped. Typing changes the display, but not this. */
  stop: v.nullable(v.object({ display: v.string(), cell: v.number(), instructions: v.number() })),
  own: notesSchema,
  enemy: notesSchema,
});

export type ClassicState = v.InferOutput<typeof stateSchema>;
export type BoardOwner = keyof typeof NOTE_MARKS;

const BLANK: ClassicState = { program: "own", calculator: null, stop: null, own: {}, enemy: {} };

/** Sea Battle as it was played: the reader presses the keys and keeps notes on paper. */
export class ClassicGame {
  readonly #stored = storedWork<ClassicState>("sea-battle/classic", stateSchema, BLANK, {
    isWork: ({ stop, own, enemy }) => stop !== null || Object.keys({ ...own, ...enemy }).length > 0,
  });
  readonly calculator: RemoteCalculator = new RemoteCalculator({
    speed: () => GAME_SPEEDS[gameSpeed.peek()].speed,
    instructionLimit: INSTRUCTION_LIMIT,
    onSave: (saved) => this.#save(saved),
  });
  readonly state: ReadonlySignal<ClassicState> = this.#stored;
  readonly kept: ReplacedWork<ClassicState> = this.#stored.kept;

  /** Keys pressed meanwhile are queued behind this. */
  open(settings: Promise<void>): void {
    this.#stored.late.then((state) => this.resume(state));
    this.calculator.call(async (session) => {
      await Promise.all([settings, this.#stored.ready]);
      return this.#restore(session);
    });
  }

  resume(state: ClassicState): void {
    this.calculator.call((session) => {
      this.#stored.replace(state);
      return this.#restore(session);
    });
  }

  /** Puts the program and its registers back, and keeps the notes. */
  reload(): void {
    this.calculator.call((session) => this.#load(session));
  }

  startOver(): void {
    this.#stored.replace({ ...this.#stored.peek(), stop: null, own: {}, enemy: {} });
    this.reload();
  }

  cycleMark(owner: BoardOwner, square: number): void {
    const { [square]: mark, ...others } = this.#stored.peek()[owner];
    const marks: readonly ClassicState[BoardOwner][string][] = NOTE_MARKS[owner];
    const next = marks[marks.indexOf(mark) + 1];
    this.#stored.value = {
      ...this.#stored.peek(),
      [owner]: next ? { ...others, [square]: next } : others,
    };
  }

  async #restore(session: Session): Promise<CalculatorView> {
    const { calculator } = this.#stored.peek();
    const restored = calculator && await session.restore(calculator);
    if (!restored?.ok) return this.#load(session);
    return restored.value.status === "paused" ? session.press(["R/S"]) : restored.value;
  }

  #load(session: Session): Promise<CalculatorView> {
    const { id, bytes } = nextProgram();
    this.calculator.gaveUp.value = false;
    this.#stored.value = { ...this.#stored.peek(), program: id, calculator: null, stop: null };
    return session.load(seaBattleSetup(bytes, randomFraction()));
  }

  #save(calculator: SavedCalculator): void {
    const { status, display, counter, instructions } = this.calculator.view.peek();
    const { stop } = this.#stored.peek();
    const hasRun = status === "idle" && instructions > (stop?.instructions ?? 0);
    const latest = hasRun ? { display, cell: cellOf(counter), instructions } : stop;
    this.#stored.value = { ...this.#stored.peek(), calculator, stop: latest };
  }
}
