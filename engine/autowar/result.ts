import type { Standing } from "../contest/game.ts";
import { CODE, MARKS, ROBOT } from "./machine/layout.ts";
import type { World } from "./machine/world.ts";
import { FACINGS } from "./rules.ts";
import type { AutoWarResult, Registers, ResultRobot, TeamTotals } from "./types.ts";

const { ID, POSE, ENERGY, PC, X, Y, Z, YOUNGER } = ROBOT;

export function totalsOf(world: World): TeamTotals[] {
  const { robots, headcounts, programs } = world;
  const totals = programs.map((_, team) => ({ robots: headcounts[team], energy: 0 }));
  for (let robot = world.oldest; robot !== MARKS.NOBODY; robot = robots[YOUNGER + robot]) {
    totals[world.teamOf(robot)].energy += robots[ENERGY + robot];
  }
  return totals;
}

/** Most robots wins, then most energy. Those tied for first share the round's point. */
export function standingOf(totals: readonly TeamTotals[]): Standing {
  const lead = (a: TeamTotals, b: TeamTotals): number => a.robots - b.robots || a.energy - b.energy;
  const best = totals.reduce((best, team) => lead(team, best) > 0 ? team : best);
  const leaders = totals.filter((team) => lead(team, best) === 0);
  return {
    winner: leaders.length === 1 && best.robots > 0 ? totals.indexOf(best) : null,
    sizes: totals.map(({ robots }) => robots),
    scores: totals.map((team) => leaders.includes(team) ? 1 / leaders.length : 0),
  };
}

export function resultOf(world: World): AutoWarResult {
  const teams = totalsOf(world);
  const robots = world.living().map((robot) => resultRobot(world, robot));
  return { tick: world.tick, winner: standingOf(teams).winner, teams, robots };
}

export function registersOf({ robots }: World, robot: number): Registers {
  return [robots[X + robot], robots[Y + robot], robots[Z + robot]];
}

function resultRobot(world: World, robot: number): ResultRobot {
  const { robots, torus, code } = world;
  const pose = robots[POSE + robot];
  return {
    id: robots[ID + robot],
    team: world.teamOf(robot),
    x: torus.column(pose >> 2),
    y: torus.row(pose >> 2),
    facing: FACINGS[pose & 3],
    energy: robots[ENERGY + robot],
    registers: registersOf(world, robot),
    pc: code[CODE.INDEX + robots[PC + robot]],
    stack: world.stackOf(robot).map((address) => code[CODE.INDEX + address]),
  };
}
