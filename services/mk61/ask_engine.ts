import type { EngineWorker } from "../engine.ts";

const RESTARTS = 3;

/** Puts a question that needs no state to the page's worker, and to a new one if that dies. */
export async function askEngine<Answer>(
  ask: (api: EngineWorker["api"]) => Promise<Answer>,
  restartsLeft: number = RESTARTS,
): Promise<Answer> {
  // Loaded only now, which keeps it out of a manual page's script.
  const { sharedEngine, WorkerDied } = await import("../engine.ts");
  const engine = sharedEngine();
  try {
    return await engine.guard(ask(engine.api));
  } catch (failure) {
    if (!(failure instanceof WorkerDied) || restartsLeft === 0) throw failure;
    return askEngine(ask, restartsLeft - 1);
  }
}
