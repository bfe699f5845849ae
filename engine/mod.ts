// The public API. Whatever is exported here keeps working in every later release.
export { type RunningBattle, runScenario, startBattle } from "./api/battles.ts";
export { type ContestOptions, playMatch, playTournament } from "./api/contests.ts";
export { checkProgram } from "./api/programs.ts";
export type { BattleInput, Mk61Input, ResultOf, ScenarioInput } from "./api/scenarios.ts";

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
