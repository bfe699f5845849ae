import { ROBOT } from "./machine/layout.ts";
import type { World } from "./machine/world.ts";
import { totalsOf } from "./result.ts";
import type { Effect, Picture, Step } from "./types.ts";

const { ID, CELL, FACING, ENERGY } = ROBOT;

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
