// Playing a battle through in the worker, before any of it is shown.
import type { BattleScenario } from "../../engine/contest/game.ts";
import type { BattleSummary } from "../../engine/contest/timeline/types.ts";
import { accept, error, type Parsed, refuse } from "../../engine/diagnostic.ts";
import { Connection } from "../../platform/arena/connection.ts";
import type { Pull } from "../../platform/worker/slices.ts";

export interface Rehearsal {
  scenario: BattleScenario;
  summary: BattleSummary;
}

/** Takes any data. Undefined if it is no longer wanted. Past `effortLimit` the summary is cut short. */
export async function rehearse(
  data: unknown,
  pull: Pull,
  effortLimit: number = Infinity,
): Promise<Parsed<Rehearsal> | undefined> {
  const connection = new Connection();
  try {
    const read = await connection.load(data);
    if (!read.ok) return read;
    const summary = await connection.run<BattleSummary>(
      (session) => session.summarize(read.value.ticks + 1, effortLimit),
      pull,
    );
    return summary && pull.wanted() ? accept({ scenario: read.value, summary }) : undefined;
  } catch (cause) {
    return refuse(error("engine.failed", { reason: String(cause) }));
  } finally {
    connection.close();
  }
}
