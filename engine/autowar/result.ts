import type { Standing } from "../contest/game.ts";
import { NOBODY, ROBOT } from "./machine/layout.ts";
import type { World } from "./machine/world.ts";
import { FACINGS } from "./rules.ts";
import type { AutoWarResult, Registers, ResultRobot, TeamTotals } from "./types.ts";

const { ID, CELL, FACING, ENERGY, PC, X, Y, Z, YOUNGER } = ROBOT;

export function totalsOf(world: World): TeamTotals[] {
  const { memory, headcounts, programs } = world;
  const totals = programs.map((_, team) => ({ robots: headcounts[team], energy: 0 }));
  for (let robot = world.oldest; robot !== NOBODY; robot = memory[YOUNGER + robot]) {
    totals[world.teamOf(robot)].energy += memory[ENERGY + robot];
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

export function registersOf({ memory }: World, robot: number): Registers {
  return [memory[X + robot], memory[Y + robot], memory[Z + robot]];
}

function resultRobot(world: World, robot: number): ResultRobot {
  const { memory, torus } = world;
  const cell = memory[CELL + robot];
  return {
    id: memory[ID + robot],
    team: world.teamOf(robot),
    x: torus.column(cell),
    y: torus.row(cell),
    facing: FACINGS[memory[FACING + robot]],
    energy: memory[ENERGY + robot],
    registers: registersOf(world, robot),
    pc: world.indexOf(memory[PC + robot]),
    stack: world.stackOf(robot).map((address) => world.indexOf(address)),
  };
}
