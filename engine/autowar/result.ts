// What a world looks like from outside: its totals, standing, result and picture.
import type { Standing } from "../contest/game.ts";
import { NOBODY, ROBOT } from "./machine/layout.ts";
import type { World } from "./machine/world.ts";
import { FACINGS } from "./rules.ts";
import type {
  AutoWarResult,
  Effect,
  Picture,
  Registers,
  ResultRobot,
  Step,
  TeamTotals,
} from "./types.ts";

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

export function pictureOf(
  world: World,
  recent: readonly Step[],
  nextActor: number | null,
): Picture {
  const living = world.living();
  const { length } = living;
  const picture: Picture = {
    size: world.torus.size,
    ids: new Int32Array(length),
    teams: new Uint8Array(length),
    cells: new Uint16Array(length),
    facings: new Uint8Array(length),
    energies: new Uint8Array(length),
    previousCells: new Uint16Array(length),
    previousFacings: new Uint8Array(length),
    effects: effectsOf(recent),
    totals: totalsOf(world),
    nextActor,
  };
  const firstSteps = new Map<number, Step>();
  for (const step of recent) if (!firstSteps.has(step.actor)) firstSteps.set(step.actor, step);

  const { memory } = world;
  living.forEach((robot, index) => {
    const id = picture.ids[index] = memory[ID + robot];
    const cell = picture.cells[index] = memory[CELL + robot];
    const facing = picture.facings[index] = memory[FACING + robot];
    picture.teams[index] = world.teamOf(robot);
    picture.energies[index] = memory[ENERGY + robot];
    picture.previousCells[index] = firstSteps.get(id)?.fromCell ?? cell;
    picture.previousFacings[index] = firstSteps.get(id)?.fromFacing ?? facing;
  });
  return picture;
}

function effectsOf(steps: readonly Step[]): Effect[] {
  const effects: Effect[] = [];
  for (
    const { actor: robot, team, cell, facing, fromCell, energy, outcome, target, child } of steps
  ) {
    if (outcome.kind === "hit") {
      const { damage } = outcome;
      effects.push({ kind: "attack", robot, team, cell, targetCell: target!.cell, damage });
    } else if (outcome.kind === "gave") {
      const { amount } = outcome;
      effects.push({ kind: "transfer", robot, team, cell, targetCell: target!.cell, amount });
    } else if (outcome.kind === "sent") {
      effects.push({ kind: "call", robot, team, cell, radius: outcome.radius });
    }
    if (child) effects.push({ kind: "birth", robot: child.robot, team, cell: fromCell });
    if (energy === 0) effects.push({ kind: "death", robot, team, cell, facing });
    if (target?.died) {
      const { robot, team, cell, facing } = target;
      effects.push({ kind: "death", robot, team, cell, facing });
    }
  }
  return effects;
}
