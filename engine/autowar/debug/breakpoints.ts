import type { Breakpoint, RobotEvent, Step } from "../types.ts";

interface RobotRef {
  team: number;
  robot: number;
}

export function stopsAt(breakpoint: Breakpoint, step: Step): "before" | "after" | null {
  if (breakpoint.kind === "command") {
    return step.command === breakpoint.command && appliesTo(breakpoint, actorOf(step))
      ? "before"
      : null;
  }
  const affected = affectedRobot(breakpoint.kind, step);
  return affected && appliesTo(breakpoint, affected) ? "after" : null;
}

/** The robot that the event happened to in this step, if any. */
export function affectedRobot(event: RobotEvent, step: Step): RobotRef | null {
  switch (event) {
    case "attacked":
      return step.outcome.kind === "hit" ? step.target : null;
    case "divided":
      return step.child && actorOf(step);
    case "heard":
      return step.outcome.kind === "heard" ? actorOf(step) : null;
    case "died":
      return step.target?.died ? step.target : step.energy === 0 ? actorOf(step) : null;
  }
}

function actorOf({ team, actor }: Step): RobotRef {
  return { team, robot: actor };
}

function appliesTo({ team, robot }: Breakpoint, affected: RobotRef): boolean {
  return robot === null ? team === affected.team : robot === affected.robot;
}
