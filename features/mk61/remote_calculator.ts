import { type Signal, signal } from "@preact/signals";
import type { Remote } from "comlink";
import type { KeyName } from "../../engine/mk61/keys.ts";
import type { Calculator, CalculatorView, SavedCalculator } from "../../engine/mk61/types.ts";
import { whenVisible } from "../../platform/visibility.ts";
import { type EngineWorker, WorkerSession } from "../../platform/worker/engine.ts";
import { initialView } from "./calculator_state.ts";

export type Session = Remote<Calculator>;
export type Action = (session: Session) => Promise<CalculatorView>;

export interface CalculatorOptions {
  /** What to show until the worker answers. */
  view?: CalculatorView;
  /** How many times faster than the real machine programs run. At once, by default. */
  speed?(): number;
  /** A run is stopped after this many instructions. */
  instructionLimit?: number;
  /** Follows every call, before its answer is shown, and may change the calculator further. */
  settle?(
    session: Session,
    view: CalculatorView,
    keys: readonly KeyName[],
  ): Promise<CalculatorView>;
  /** Gets every state in which no program is running, and now and then one during a run. */
  onSave?(saved: SavedCalculator): void;
}

const KEY_LIT_MS = 110;
const FRAME_MS = 30;
const SAVE_MS = 1000;

/** A calculator in the worker. It keeps a started program going, and outlives the worker. */
export class RemoteCalculator {
  readonly view: Signal<CalculatorView>;
  /** The key that has just been pressed. */
  readonly lit: Signal<KeyName | null> = signal(null);
  /** Whether the last run was stopped for exceeding `instructionLimit`. */
  readonly gaveUp: Signal<boolean> = signal(false);
  /** The state after the last answer. */
  saved: SavedCalculator | undefined;

  readonly #options: CalculatorOptions;
  readonly #session = new WorkerSession((engine) => this.#open(engine));
  #queue: Promise<unknown> = Promise.resolve();
  #running: Promise<void> | undefined;
  #savedAt = 0;
  #litTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(options: CalculatorOptions = {}) {
    this.#options = options;
    this.view = signal(options.view ?? initialView());
  }

  /** Calls are answered in the order they were made. */
  call(action: Action, keys: readonly KeyName[] = []): Promise<CalculatorView> {
    const answer = this.#queue.then(() => this.#ask(action, keys));
    this.#queue = answer.catch(() => {});
    return answer;
  }

  press(...keys: KeyName[]): Promise<CalculatorView> {
    this.gaveUp.value = false;
    this.lit.value = keys.at(-1)!;
    clearTimeout(this.#litTimer);
    this.#litTimer = setTimeout(() => this.lit.value = null, KEY_LIT_MS);
    return this.call((session) => session.press(keys), keys);
  }

  /** False if the state is refused, which leaves the calculator as it was. */
  async restore(saved: SavedCalculator): Promise<boolean> {
    let isAccepted = false;
    await this.call(async (session) => {
      isAccepted = (await session.restore(saved)).ok;
      return session.view();
    });
    return isAccepted;
  }

  /** Waits until every call has been answered and no program is running. */
  async settled(): Promise<CalculatorView> {
    await this.#queue;
    await this.#running;
    return this.view.peek();
  }

  #ask(action: Action, keys: readonly KeyName[]): Promise<CalculatorView> {
    return this.#session.use(async (session, { guard }) => {
      const { settle } = this.#options;
      const answer = await guard(action(session));
      const view = settle ? await guard(settle(session, answer, keys)) : answer;
      this.saved = await guard(session.save());
      this.#show(view, this.saved);
      return view;
    });
  }

  async #open({ api, guard }: EngineWorker): Promise<Session> {
    const session = await guard(api.openCalculator()) as unknown as Session;
    if (this.saved) await guard(session.restore(this.saved));
    // A restored program is paused, and С/П lets it go on.
    if (this.view.peek().status === "running") await guard(session.press(["R/S"]));
    return session;
  }

  #show(view: CalculatorView, saved: SavedCalculator): void {
    this.view.value = view;
    const isRunning = view.status === "running";
    if (!isRunning || !this.#running || Date.now() - this.#savedAt > SAVE_MS) {
      this.#savedAt = Date.now();
      this.#options.onSave?.(saved);
    }
    if (isRunning) this.#running ??= this.#run();
  }

  async #run(): Promise<void> {
    const { speed = () => Infinity, instructionLimit = Infinity } = this.#options;
    const limit = this.view.peek().instructions + instructionLimit;
    try {
      while (this.view.peek().status === "running") {
        await whenVisible();
        if (this.view.peek().instructions > limit) await this.#giveUp();
        else if (speed() === Infinity) await this.call(runForFrame);
        else await this.#runSlowly(speed());
      }
    } finally {
      this.#running = undefined;
    }
  }

  async #giveUp(): Promise<void> {
    await this.call((session) => session.stop());
    this.gaveUp.value = true;
  }

  async #runSlowly(speed: number): Promise<void> {
    const before = this.view.peek().seconds;
    const after = await this.call((session) => session.run({ seconds: speed * FRAME_MS / 1000 }));
    if (after.status === "running") await sleep((after.seconds - before) * 1000 / speed);
  }
}

/** Several slices, so that the page draws no more often than the eye can follow. */
async function runForFrame(session: Session): Promise<CalculatorView> {
  const deadline = performance.now() + FRAME_MS;
  for (;;) {
    const view = await session.run();
    if (view.status !== "running" || performance.now() > deadline) return view;
  }
}

export function sleep(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
