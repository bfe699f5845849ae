import type { ReadonlySignal } from "@preact/signals";
import * as v from "valibot";
import { cellOf } from "../../engine/mk61/address.ts";
import { PROGRAM_IDS } from "../../engine/mk61/sea_battle/programs.ts";
import { seaBattleSetup } from "../../engine/mk61/sea_battle/protocol.ts";
import type { SavedCalculator } from "../../engine/mk61/types.ts";
import { RemoteCalculator } from "../mk61/remote_calculator.ts";
import { savedCalculatorSchema } from "../mk61/saved_schema.ts";
import { storedSignal } from "../store/stored_signal.ts";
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

  async open(): Promise<void> {
    await stored.ready;
    await this.resume(stored.peek());
  }

  async resume(sheet: Sheet): Promise<void> {
    stored.value = sheet;
    if (!sheet.calculator || !await this.calculator.restore(sheet.calculator)) return this.reload();
    if (this.calculator.view.peek().status === "paused") await this.calculator.press("R/S");
  }

  /** Puts the program and its registers back, and keeps the notes. */
  async reload(): Promise<void> {
    const { id, bytes } = nextProgram();
    this.calculator.gaveUp.value = false;
    await this.calculator.call((session) => session.load(seaBattleSetup(bytes, Math.random())));
    stored.value = { ...stored.peek(), program: id, stop: null };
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

  #save(calculator: SavedCalculator): void {
    const { status, display, counter, instructions } = this.calculator.view.peek();
    const { stop } = stored.peek();
    const hasRun = status === "idle" && instructions > (stop?.instructions ?? 0);
    const latest = hasRun ? { display, cell: cellOf(counter), instructions } : stop;
    stored.value = { ...stored.peek(), calculator, stop: latest };
  }
}
