import type { BattleLink } from "../../links/payload.ts";
import type { MatchScenario } from "../rounds/batch.ts";

/** The link that opens a battle at its start. */
export function battleLink(scenario: MatchScenario, names: string[]): BattleLink {
  return { kind: "battle", scenario, names, moment: { tick: 0, step: 0 }, selected: null };
}
