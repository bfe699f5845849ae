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
import type { ReplacedWork } from "../../platform/store/replaced_work.ts";
import { storedWork } from "../../platform/store/stored_work.ts";
import { whenVisible } from "../../platform/visibility.ts";
import { randomFraction, randomSeed, savedCalculatorSchema } from "../mk61/calculator_state.ts";
import { playClick } from "../mk61/click.ts";
import { RemoteCalculator, sleep } from "../mk61/remote_calculator.ts";
import { GAME_SPEEDS, gameSpeed, INSTRUCTION_LIMIT, nextProgram } from "./settings.ts";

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

const stateSchema = v.object({ fleet: v.array(squareSchema), battle: v.nullable(battleSchema) });

export type Battle = v.InferOutput<typeof battleSchema>;
export type BoardState = v.InferOutput<typeof stateSchema>;

const USUAL_SHIPS = 10;

/** Sea Battle on two boards. Whatever happens on them is typed into the calculator, key by key. */
export class BoardGame {
  readonly #stored = storedWork<BoardState>(
    "sea-battle/boards",
    stateSchema,
    { fleet: [], battle: null },
    {
      isWork: ({ fleet, battle }) => battle !== null && !replay(fleet, battle.exchanges).ending,
    },
  );
  readonly calculator: RemoteCalculator = new RemoteCalculator({
    speed: () => GAME_SPEEDS[gameSpeed.peek()].speed,
    instructionLimit: INSTRUCTION_LIMIT,
  });
  readonly state: ReadonlySignal<BoardState> = this.#stored;
  readonly kept: ReplacedWork<BoardState> = this.#stored.kept;
  /** Null while the ships are being placed. */
  readonly game: ReadonlySignal<Game | null> = computed(() => {
    const { fleet, battle } = this.#stored.value;
    return battle && replay(fleet, battle.exchanges);
  });
  /** The keys of the latest move, so far. */
  readonly typed: Signal<KeyName[]> = signal([]);
  /** Incremented whenever a battle is left, which cancels its unfinished moves. */
  #generation = 0;

  async open(): Promise<void> {
    this.#stored.late.then((state) => this.resume(state));
    await this.#stored.ready;
    const state = this.#stored.peek();
    if (state.fleet.length === 0) this.scatter();
    else await this.resume(state);
  }

  /** Restores a state, such as the one that was stored or the one just left. */
  async resume(state: BoardState): Promise<void> {
    const generation = ++this.#generation;
    this.#stored.replace(state);
    if (!state.battle) return;
    const last = state.battle.exchanges.at(-1);
    this.typed.value = last ? keysOf(last.entry) : [];
    // Asked first, because a shot that is fired during the restore plays on by itself.
    const isMidMove = this.#nextEntry() !== null;
    if (!await this.calculator.restore(state.battle.calculator)) this.leave();
    else if (isMidMove) await this.#playOn(generation);
  }

  toggleShip(square: number): void {
    const { fleet } = this.#stored.peek();
    if (fleet.includes(square)) this.place(fleet.filter((ship) => ship !== square));
    else if (fleet.length < MOST_SHIPS) this.place([...fleet, square]);
  }

  resize(ships: number): void {
    this.place(resizeFleet(this.#stored.peek().fleet, ships, newRandom()));
  }

  scatter(): void {
    this.place(resizeFleet([], this.#stored.peek().fleet.length || USUAL_SHIPS, newRandom()));
  }

  place(fleet: number[]): void {
    this.#stored.value = { fleet, battle: null };
  }

  async start(): Promise<void> {
    const generation = ++this.#generation;
    const { id, bytes } = nextProgram();
    await this.calculator.call((session) => session.load(seaBattleSetup(bytes, randomFraction())));
    if (generation !== this.#generation) return;
    const battle = { program: id, exchanges: [], calculator: this.calculator.saved!, aim: null };
    this.#stored.value = { ...this.#stored.peek(), battle };
    await this.#playOn(generation);
  }

  fire(square: number): void {
    const game = this.game.peek();
    if (!game || this.#stored.peek().battle!.aim !== null || !mayFireAt(game, square)) return;
    this.#record({ aim: square });
    this.#playOn(this.#generation);
  }

  /** Back to placing ships, as many as before. */
  leave(): void {
    this.#generation++;
    this.typed.value = [];
    this.#stored.replace({ ...this.#stored.peek(), battle: null });
    this.scatter();
    this.calculator.call((session) => session.load({}));
  }

  async #playOn(generation: number): Promise<void> {
    for (
      let entry = this.#nextEntry();
      entry && generation === this.#generation;
      entry = this.#nextEntry()
    ) {
      await this.#type(keysOf(entry), generation);
      const view = await this.calculator.settled();
      if (generation !== this.#generation) return;
      const display = this.calculator.gaveUp.peek() ? null : view.display;
      const exchanges = [...this.#stored.peek().battle!.exchanges, { entry, display }];
      this.#record({ exchanges, calculator: this.calculator.saved!, aim: null });
      // Time to read its shot, before the answer is typed over it.
      if (this.#nextEntry()) await sleep(3 * GAME_SPEEDS[gameSpeed.peek()].keyMs);
      if (!this.#nextEntry()) return;
    }
  }

  #nextEntry(): Entry | null {
    const aim = this.#stored.peek().battle?.aim ?? null;
    return aim === null ? this.game.peek()?.forced ?? null : { kind: "fire", square: aim };
  }

  async #type(keys: KeyName[], generation: number): Promise<void> {
    for (const [index, key] of keys.entries()) {
      await whenVisible();
      if (generation !== this.#generation) return;
      this.typed.value = keys.slice(0, index + 1);
      playClick();
      await this.calculator.press(key);
      const { keyMs } = GAME_SPEEDS[gameSpeed.peek()];
      if (keyMs > 0 && index < keys.length - 1) await sleep(keyMs);
    }
  }

  #record(change: Partial<Battle>): void {
    const { fleet, battle } = this.#stored.peek();
    this.#stored.value = { fleet, battle: { ...battle!, ...change } };
  }
}

function newRandom(): Random {
  return new Random(randomSeed());
}
