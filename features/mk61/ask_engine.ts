import type { EngineWorker } from "../../platform/worker/engine.ts";

/** Puts a question that needs no state to the page's worker, and to a new one if that dies. */
export async function askEngine<Answer>(
  ask: (api: EngineWorker["api"]) => Promise<Answer>,
): Promise<Answer> {
  // Loaded only now, which keeps it out of a manual page's script.
  const { withEngine } = await import("../../platform/worker/engine.ts");
  return withEngine(({ api, guard }) => guard(ask(api)));
}
