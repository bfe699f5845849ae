// The public API. Whatever is exported here keeps working in every later release.
export {
  type BattleInput,
  checkProgram,
  type ContestOptions,
  type Mk61Input,
  playMatch,
  playTournament,
  type ResultOf,
  type RunningBattle,
  runScenario,
  type ScenarioInput,
  startBattle,
} from "./api.ts";

export type { AutoWarResult } from "./autowar/types.ts";
export { type MatchPlan, type MatchReport, roundScenario } from "./contest/match/match.ts";
export type { TournamentPlan } from "./contest/tournament/plan.ts";
export type { TournamentReport } from "./contest/tournament/tournament.ts";
export { type Diagnostic, InputError, type Parsed, unwrap } from "./diagnostic.ts";
export type { GameId } from "./descriptors.ts";
export { LIMITS } from "./limits.ts";
export { decodeLink, encodeLink, findLinks, linkPath, type LinkPayload } from "./links/mod.ts";
export type { Mk61Result } from "./mk61/scenario.ts";
export type { Program } from "./program.ts";
export { readProgramFile } from "./program_file.ts";
export type { SnakesResult } from "./snakes/types.ts";
