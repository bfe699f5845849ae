import { releaseProxy, type Remote } from "comlink";
import type { BattleScenario } from "../../engine/contest/game.ts";
import type { ArenaSession } from "../../engine/contest/timeline/arena_session.ts";
import type { Parsed } from "../../engine/diagnostic.ts";
import type { Slice } from "../../engine/job_runner.ts";
import { whenVisible } from "../visibility.ts";
import { type EngineWorker, withEngine } from "../worker/engine.ts";

type Session = Remote<ArenaSession>;

export interface Pull {
  /** Asked between slices. */
  wanted(): boolean;
  onProgress?(progress: number): void;
}

/** An arena's line to its session in the worker. If the worker dies, work goes on in a new one. */
export class Connection {
  #line: { engine: EngineWorker; session: Promise<Session> } | undefined;
  #scenario: BattleScenario | undefined;

  async load(data: unknown): Promise<Parsed<BattleScenario>> {
    const read = await this.#call((session, { guard }) => guard(session.load(data)));
    if (read.ok) this.#scenario = read.value;
    return read;
  }

  /** Pulls a job to its end. Undefined if it is no longer wanted, or another took its place. */
  run<T>(start: (session: Session) => Promise<unknown>, pull: Pull): Promise<T | undefined> {
    return this.#call(async (session, { guard }) => {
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
    this.#line?.session.then((session) => session[releaseProxy](), () => {});
    this.#line = undefined;
  }

  #call<T>(call: (session: Session, engine: EngineWorker) => Promise<T>): Promise<T> {
    return withEngine(async (engine) => {
      if (this.#line?.engine !== engine) this.#line = { engine, session: this.#open(engine) };
      return call(await this.#line.session, engine);
    });
  }

  async #open({ api, guard }: EngineWorker): Promise<Session> {
    const session = await guard(api.openArena());
    if (this.#scenario) await guard(session.load(this.#scenario));
    return session;
  }
}
