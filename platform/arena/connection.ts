import type { Remote } from "comlink";
import type { BattleScenario } from "../../engine/contest/game.ts";
import type { ArenaSession } from "../../engine/contest/timeline/arena_session.ts";
import type { Parsed } from "../../engine/diagnostic.ts";
import type { Slice } from "../../engine/job.ts";
import { whenVisible } from "../visibility.ts";
import { type EngineWorker, WorkerSession } from "../worker/engine.ts";

type Session = Remote<ArenaSession>;

export interface Pull {
  /** Asked between slices. */
  wanted(): boolean;
  onProgress?(progress: number): void;
}

/** An arena's session in the worker. If the worker dies, work goes on in a new one. */
export class Connection {
  readonly #session = new WorkerSession((engine) => this.#open(engine));
  #scenario: BattleScenario | undefined;

  async load(data: unknown): Promise<Parsed<BattleScenario>> {
    const read = await this.#session.use((session, { guard }) => guard(session.load(data)));
    if (read.ok) this.#scenario = read.value;
    return read;
  }

  /** Runs a job slice by slice. Undefined if it is no longer wanted, or another replaced it. */
  run<T>(start: (session: Session) => Promise<unknown>, pull: Pull): Promise<T | undefined> {
    return this.#session.use(async (session, { guard }) => {
      let slice = await guard(start(session)) as Slice<T>;
      while (slice.state === "working") {
        await whenVisible();
        if (!pull.wanted()) return undefined;
        pull.onProgress?.(slice.progress);
        slice = await guard(session.resume(slice.job)) as Slice<T>;
      }
      return slice.state === "done" ? slice.value : undefined;
    });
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
