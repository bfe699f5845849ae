import type { BattleGame } from "../contest/game.ts";
import { unwrap } from "../diagnostic.ts";
import { AutoWarBattle } from "./battle.ts";
import { reviewArmy } from "./coach.ts";
import { stopsAt } from "./debug/breakpoints.ts";
import { profileArmy } from "./debug/profile.ts";
import { reportRobot, traceRobot } from "./debug/report.ts";
import { measures } from "./measures.ts";
import { readPrograms, readScenario } from "./scenario.ts";
import { autowarSyntax } from "./syntax.ts";
import type { AutoWarScenario, AutoWarTypes } from "./types.ts";

export const autowar: BattleGame<AutoWarTypes> = {
  id: "autowar",
  syntax: autowarSyntax,
  measures,
  readScenario,
  start,
  stopsAt,
  review: (scenario, plan) => reviewArmy(start(scenario), plan),
  answers: { robot: reportRobot, trace: traceRobot, profile: profileArmy },
};

function start(scenario: AutoWarScenario): AutoWarBattle {
  return new AutoWarBattle(scenario, unwrap(readPrograms(scenario)));
}
