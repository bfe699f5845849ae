import type { releaseProxy } from "comlink";
import type { Slice } from "../../engine/job.ts";
import { whenVisible } from "../visibility.ts";
import type { WorkerSession } from "./engine.ts";

export interface Pull {
  /** Asked between slices. */
  wanted(): boolean;
  onProgress?(progress: number): void;
}

interface SlicedSession {
  resume(job: number): Promise<unknown>;
  [releaseProxy](): void;
}

/** Runs a job slice by slice. Undefined if it is no longer wanted, or another replaced it. */
export function runSliced<T, Session extends SlicedSession>(
  worker: WorkerSession<Session>,
  start: (session: Session) => Promise<unknown>,
  pull: Pull,
): Promise<T | undefined> {
  return worker.use(async (session, { guard }) => {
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
