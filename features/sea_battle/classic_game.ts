import type { ReadonlySignal } from "@preact/signals";
import * as v from "valibot";
import { cellOf } from "../../engine/mk61/address.ts";
import { PROGRAM_IDS } from "../../engine/mk61/sea_battle/programs.ts";
import { seaBattleSetup } from "../../engine/mk61/sea_battle/protocol.ts";
import type { CalculatorView, SavedCalculator } from "../../engine/mk61/types.ts";
import { storedSignal } from "../../platform/store/stored_signal.ts";
import { freshFraction } from "../mk61/chance.ts";
import { RemoteCalculator, type Session } from "../mk61/remote_calculator.ts";
import { savedCalculatorSchema } from "../mk61/saved_schema.ts";
import { nextProgram, pace, PACES, PATIENCE } from "./settings.ts";

/** What a tap on a scratch board turns a square into, one after another. */
const PENCIL = { own: ["ship", "hit", "miss"], enemy: ["miss", "hit"] } as const;

const notesSchema = v.record(v.string(), v.picklist(PENCIL.own));

const sheetSchema = v.object({
  program: v.picklist(PROGRAM_IDS),
  calculator: v.nullable(savedCalculatorSchema),
  /** Where and how the program last stopped. Typing changes the display, but not this. */
  stop: v.nullable(v.object({ display: v.string(), cell: v.number(), instructions: v.number() })),
  own: notesSchema,
  enemy: notesSchema,
});

export type Sheet = v.InferOutput<typeof sheetSchema>;
export type Side = keyof typeof PENCIL;

const BLANK: Sheet = { program: "own", calculator: null, stop: null, own: {}, enemy: {} };

const stored = storedSignal<Sheet>("sea-battle/classic", sheetSchema, BLANK);

/** Sea Battle as it was played: the reader presses the keys and keeps notes on paper. */
export class ClassicGame {
  readonly calculator: RemoteCalculator = new RemoteCalculator({
    speed: () => PACES[pace.peek()].speed,
    patience: PATIENCE,
    onSave: (saved) => this.#save(saved),
  });
  readonly sheet: ReadonlySignal<Sheet> = stored;

  /** Keys pressed meanwhile wait their turn behind this. */
  open(settings: Promise<void>): void {
    stored.late.then((sheet) => this.resume(sheet));
    this.calculator.call(async (session) => {
      await Promise.all([settings, stored.ready]);
      return this.#restore(session);
    });
  }

  resume(sheet: Sheet): void {
    this.calculator.call((session) => {
      stored.value = sheet;
      return this.#restore(session);
    });
  }

  /** Puts the program and its registers back, and keeps the notes. */
  reload(): void {
    this.calculator.call((session) => this.#load(session));
  }

  startOver(): void {
    stored.value = { ...stored.peek(), own: {}, enemy: {} };
    this.reload();
  }

  pencil(side: Side, square: number): void {
    const { [square]: mark, ...others } = stored.peek()[side];
    const marks: readonly Sheet[Side][string][] = PENCIL[side];
    const next = marks[marks.indexOf(mark) + 1];
    stored.value = { ...stored.peek(), [side]: next ? { ...others, [square]: next } : others };
  }

  async #restore(session: Session): Promise<CalculatorView> {
    const { calculator } = stored.peek();
    const restored = calculator && await session.restore(calculator);
    if (!restored?.ok) return this.#load(session);
    return restored.value.status === "paused" ? session.press(["R/S"]) : restored.value;
  }

  #load(session: Session): Promise<CalculatorView> {
    const { id, bytes } = nextProgram();
    this.calculator.gaveUp.value = false;
    stored.value = { ...stored.peek(), program: id, calculator: null, stop: null };
    return session.load(seaBattleSetup(bytes, freshFraction()));
  }

  #save(calculator: SavedCalculator): void {
    const { status, display, counter, instructions } = this.calculator.view.peek();
    const { stop } = stored.peek();
    const hasRun = status === "idle" && instructions > (stop?.instructions ?? 0);
    const latest = hasRun ? { display, cell: cellOf(counter), instructions } : stop;
    stored.value = { ...stored.peek(), calculator, stop: latest };
  }
}
