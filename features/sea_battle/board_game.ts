import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import * as v from "valibot";
import type { KeyName } from "../../engine/mk61/keys.ts";
import { type Game, mayFireAt, replay, resizeFleet } from "../../engine/mk61/sea_battle/game.ts";
import { PROGRAM_IDS } from "../../engine/mk61/sea_battle/programs.ts";
import {
  type Entry,
  keysOf,
  MOST_SHIPS,
  seaBattleSetup,
  SQUARES,
} from "../../engine/mk61/sea_battle/protocol.ts";
import { Random } from "../../engine/random.ts";
import { wholeNumber } from "../../engine/schema.ts";
import { storedSignal } from "../../platform/store/stored_signal.ts";
import { freshFraction, freshSeed } from "../mk61/chance.ts";
import { playClick } from "../mk61/click.ts";
import { RemoteCalculator } from "../mk61/remote_calculator.ts";
import { savedCalculatorSchema } from "../mk61/saved_schema.ts";
import { sleep, untilVisible } from "../mk61/waiting.ts";
import { nextProgram, pace, PACES, PATIENCE } from "./settings.ts";

const squareSchema = wholeNumber(0, SQUARES - 1);

const entrySchema = v.variant("kind", [
  v.object({ kind: v.literal("start"), ships: wholeNumber(1, MOST_SHIPS) }),
  v.object({ kind: v.literal("fire"), square: squareSchema }),
  v.object({ kind: v.literal("admit") }),
]);

const battleSchema = v.object({
  program: v.picklist(PROGRAM_IDS),
  exchanges: v.array(v.object({ entry: entrySchema, display: v.nullable(v.string()) })),
  /** The calculator after the last of them. A move cut short by a reload is made again from here. */
  calculator: savedCalculatorSchema,
  aim: v.nullable(squareSchema),
});

const tableSchema = v.object({ fleet: v.array(squareSchema), battle: v.nullable(battleSchema) });

export type Battle = v.InferOutput<typeof battleSchema>;
export type Table = v.InferOutput<typeof tableSchema>;

const USUAL_SHIPS = 10;

const stored = storedSignal<Table>("sea-battle/boards", tableSchema, { fleet: [], battle: null });

/** Sea Battle on two boards. Whatever happens on them is typed into the calculator, key by key. */
export class BoardGame {
  readonly calculator: RemoteCalculator = new RemoteCalculator({
    speed: () => PACES[pace.peek()].speed,
    patience: PATIENCE,
  });
  readonly table: ReadonlySignal<Table> = stored;
  /** Null while the ships are being placed. */
  readonly game: ReadonlySignal<Game | null> = computed(() => {
    const { fleet, battle } = stored.value;
    return battle && replay(fleet, battle.exchanges);
  });
  /** The keys of the latest move, so far. */
  readonly typed: Signal<KeyName[]> = signal([]);
  /** Rises whenever a battle is left, which tells its moves that are under way to stop. */
  #era = 0;

  async open(): Promise<void> {
    stored.late.then((table) => this.resume(table));
    await stored.ready;
    const table = stored.peek();
    if (table.fleet.length === 0) this.scatter();
    else await this.resume(table);
  }

  /** Goes back to a table, such as the one that was stored or the one just left. */
  async resume(table: Table): Promise<void> {
    const era = ++this.#era;
    stored.value = table;
    if (!table.battle) return;
    const last = table.battle.exchanges.at(-1);
    this.typed.value = last ? keysOf(last.entry) : [];
    if (await this.calculator.restore(table.battle.calculator)) await this.#playOn(era);
    else this.leave();
  }

  toggleShip(square: number): void {
    const { fleet } = stored.peek();
    if (fleet.includes(square)) this.place(fleet.filter((ship) => ship !== square));
    else if (fleet.length < MOST_SHIPS) this.place([...fleet, square]);
  }

  resize(ships: number): void {
    this.place(resizeFleet(stored.peek().fleet, ships, freshRandom()));
  }

  scatter(): void {
    this.place(resizeFleet([], stored.peek().fleet.length || USUAL_SHIPS, freshRandom()));
  }

  place(fleet: number[]): void {
    stored.value = { fleet, battle: null };
  }

  async start(): Promise<void> {
    const era = ++this.#era;
    const { id, bytes } = nextProgram();
    await this.calculator.call((session) => session.load(seaBattleSetup(bytes, freshFraction())));
    if (era !== this.#era) return;
    const battle = { program: id, exchanges: [], calculator: this.calculator.saved!, aim: null };
    stored.value = { ...stored.peek(), battle };
    await this.#playOn(era);
  }

  fire(square: number): void {
    const game = this.game.peek();
    if (!game || stored.peek().battle!.aim !== null || !mayFireAt(game, square)) return;
    this.#record({ aim: square });
    this.#playOn(this.#era);
  }

  /** Back to placing ships, as many as before. */
  leave(): void {
    this.#era++;
    this.typed.value = [];
    this.scatter();
    this.calculator.call((session) => session.load({}));
  }

  async #playOn(era: number): Promise<void> {
    for (let entry = this.#nextEntry(); entry && era === this.#era; entry = this.#nextEntry()) {
      await this.#type(keysOf(entry), era);
      const view = await this.calculator.settled();
      if (era !== this.#era) return;
      const display = this.calculator.gaveUp.peek() ? null : view.display;
      const exchanges = [...stored.peek().battle!.exchanges, { entry, display }];
      this.#record({ exchanges, calculator: this.calculator.saved!, aim: null });
      // Time to read its shot, before the answer is typed over it.
      if (this.#nextEntry()) await sleep(3 * PACES[pace.peek()].keyMs);
      if (!this.#nextEntry()) return;
    }
  }

  #nextEntry(): Entry | null {
    const aim = stored.peek().battle?.aim ?? null;
    return aim === null ? this.game.peek()?.forced ?? null : { kind: "fire", square: aim };
  }

  async #type(keys: KeyName[], era: number): Promise<void> {
    for (const [index, key] of keys.entries()) {
      await untilVisible();
      if (era !== this.#era) return;
      this.typed.value = keys.slice(0, index + 1);
      playClick();
      await this.calculator.press(key);
      const { keyMs } = PACES[pace.peek()];
      if (keyMs > 0 && index < keys.length - 1) await sleep(keyMs);
    }
  }

  #record(change: Partial<Battle>): void {
    const { fleet, battle } = stored.peek();
    stored.value = { fleet, battle: { ...battle!, ...change } };
  }
}

function freshRandom(): Random {
  return new Random(freshSeed());
}
