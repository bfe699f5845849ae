import { isBefore, momentOf } from "../../contest/game.ts";
import type { Job } from "../../job.ts";
import type { AutoWarBattle } from "../battle.ts";
import { totalsOf } from "../result.ts";
import type { Profile, Questions, Step } from "../types.ts";
import { type AutoWarHistory, battleAt, replaySteps } from "./replay.ts";

/** Each battle's latest profiles, so that counting resumes where it stopped. */
const profileCache = new WeakMap<AutoWarHistory["scenario"], Profile[]>();

export function* profileArmy(
  { team, whole }: Questions["profile"]["ask"],
  history: AutoWarHistory,
): Job<Profile> {
  const known = profileCache.get(history.scenario);
  const start = known?.[0].until ?? { tick: 0, step: 0 };
  const end = { tick: Math.max(history.scenario.ticks, history.now.tick), step: 0 };
  const until = whole && isBefore(history.now, end) ? end : history.now;
  const resumes = known !== undefined && !isBefore(until, start);

  const battle = yield* battleAt(history, resumes ? start : { tick: 0, step: 0 });
  const profiles = resumes ? structuredClone(known) : emptyProfiles(battle);
  yield* replaySteps(battle, until, (step) => countStep(profiles, step));
  for (const profile of profiles) profile.until = momentOf(battle);
  profileCache.set(history.scenario, profiles);
  return profiles[team];
}

function emptyProfiles({ world }: AutoWarBattle): Profile[] {
  return totalsOf(world).map(({ energy }, team) => ({
    until: { tick: 0, step: 0 },
    commands: world.programs[team].commands.map(() => ({ runs: 0, units: 0, waited: 0 })),
    units: 0,
    waited: 0,
    sources: { start: energy, moving: 0, resting: 0, attacking: 0, received: 0 },
    sinks: { attacked: 0, blocked: 0, missed: 0, radio: 0, given: 0, overflow: 0 },
    births: 0,
    deaths: 0,
  }));
}

function countStep(profiles: Profile[], step: Step): void {
  const profile = profiles[step.team];
  profile.commands[step.command].runs++;
  profile.commands[step.command].units += step.units;
  profile.commands[step.next].waited += step.waited;
  profile.units += step.units;
  profile.waited += step.waited;
  if (step.child) profile.births++;
  if (step.energy === 0) profile.deaths++;
  countEnergy(profile, step);

  const { target, outcome } = step;
  if (target && outcome.kind === "hit") {
    profiles[target.team].sinks.attacked -= target.energyChange;
    if (target.died) profiles[target.team].deaths++;
  }
}

function countEnergy({ sources, sinks }: Profile, step: Step): void {
  const { letter, outcome, energyChange, overflow, child } = step;
  const earned = energyChange + overflow + (child?.energy ?? 0);
  sinks.overflow += overflow;
  if (letter === "P") sources.resting += earned;
  else if (outcome.kind === "moved") sources.moving += earned;
  else if (outcome.kind === "hit") sources.attacking += earned;
  else if (outcome.kind === "blocked") sinks.blocked -= energyChange;
  else if (outcome.kind === "missed") sinks.missed -= energyChange;
  else if (outcome.kind === "sent") sinks.radio -= energyChange;
  else if (outcome.kind === "gave") {
    sinks.given += outcome.amount;
    sources.received += outcome.amount;
  }
}
