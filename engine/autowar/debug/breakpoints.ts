import type { Breakpoint, RobotEvent, Step } from "../types.ts";

interface Subject {
  team: number;
  robot: number;
}

export function stopsAt(breakpoint: Breakpoint, step: Step): "before" | "after" | null {
  if (breakpoint.kind === "command") {
    return step.command === breakpoint.command && covers(breakpoint, actorOf(step))
      ? "before"
      : null;
  }
  const subject = subjectOf(breakpoint.kind, step);
  return subject && covers(breakpoint, subject) ? "after" : null;
}

/** The robot that the event befell in this step, if it befell any. */
export function subjectOf(event: RobotEvent, step: Step): Subject | null {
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

function actorOf({ team, actor }: Step): Subject {
  return { team, robot: actor };
}

function covers({ team, robot }: Breakpoint, subject: Subject): boolean {
  return robot === null ? team === subject.team : robot === subject.robot;
}
