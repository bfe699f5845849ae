import type { EngineWorker } from "../../platform/worker/engine.ts";

/** Makes one stateless call to the page's worker, through `withEngine`. */
export async function askEngine<Answer>(
  ask: (api: EngineWorker["api"]) => Promise<Answer>,
): Promise<Answer> {
  // Loaded only now, which keeps it out of a manual page's script.
  const { withEngine } = await import("../../platform/worker/engine.ts");
  return withEngine(({ api, guard }) => guard(ask(api)));
}
