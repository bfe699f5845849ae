import type { Remote } from "comlink";
import type { BattleScenario } from "../../engine/contest/game.ts";
import type { ArenaSession } from "../../engine/contest/timeline/arena_session.ts";
import type { Parsed } from "../../engine/diagnostic.ts";
import { type EngineWorker, WorkerSession } from "../worker/engine.ts";
import { type Pull, runSliced } from "../worker/slices.ts";

type Session = Remote<ArenaSession>;

/** An arena's session in the worker. If the worker dies, work goes on in a new one. */
export class Connection {
  readonly #session = new WorkerSession((engine) => this.#open(engine));
  #scenario: BattleScenario | undefined;

  async load(data: unknown): Promise<Parsed<BattleScenario>> {
    const read = await this.#session.use((session, { guard }) => guard(session.load(data)));
    if (read.ok) this.#scenario = read.value;
    return read;
  }

  run<T>(start: (session: Session) => Promise<unknown>, pull: Pull): Promise<T | undefined> {
    return runSliced(this.#session, start, pull);
  }

  close(): void {
    this.#session.close();
  }

  async #open({ api, guard }: EngineWorker): Promise<Session> {
    const session = await guard(api.openArena());
    if (this.#scenario) await guard(session.load(this.#scenario));
    return session;
  }
}
