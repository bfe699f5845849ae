// What the AutoWar levels are staged with: maps drawn as text, common goals and opponents.
import { FACINGS, RULES } from "../../../engine/autowar/rules.ts";
import type { Facing, PlacedRobot } from "../../../engine/autowar/types.ts";
import type { BattleTrial, Cell, Requirement } from "../../../engine/levels/level.ts";
import { army } from "../../examples/autowar/stage.ts";
import type { BotText } from "../../examples/example.ts";

export const NO_ENEMIES: Requirement = { measure: "enemies", most: 0 };

/** Unlike the Sleeper, they gain no energy, so the bites that they need can be counted. */
export const DUMMIES: BotText = army("Dummies", "Манекены", "X=0 * does nothing | бездействие");

const SIZE = 10;
const WALL_ENERGY = 200;

/** In the order of `FACINGS`. */
const OUR_MARKS = "^>v<";

interface MapOptions {
  /** Quarter turns of the whole map, clockwise. */
  turns?: number;
  /** Of the player's robots. The default leaves room for 44 steps without a division. */
  energy?: number;
  /** Of each enemy, in reading order. */
  enemies?: number[];
  /** The register X of the player's robots. */
  x?: number;
  /** Whether the player's robots start on flags. */
  onFlags?: boolean;
}

/**
 * A trial from a map, which is put in the middle of a field of 10. White space parts its rows.
 * `^ > v <` are the player's robots and `N E S W` enemies, by facing; `#` is an enemy too strong
 * to be worth attacking, `*` a flag and `x` a hazard. Robots are oldest first in reading order,
 * the player's before the others.
 */
export function drawn(map: string, options: MapOptions = {}): BattleTrial {
  const { turns = 0, energy = 10, enemies = [], x: register = 0, onFlags = false } = options;
  const rows = map.trim().split(/\s+/);
  const left = Math.floor((SIZE - rows[0].length) / 2);
  const top = Math.floor((SIZE - rows.length) / 2);
  const squares = rows.flatMap((row, y) =>
    [...row].map((mark, x) => ({ mark, cell: turned([left + x, top + y], turns) }))
  );
  const marked = (marks: string): typeof squares =>
    squares.filter(({ mark }) => marks.includes(mark));
  const robot = (team: number, [x, y]: Cell, facing: number, energy: number): PlacedRobot => ({
    team,
    x,
    y,
    facing: FACINGS[(facing + turns) % 4],
    energy,
    registers: [team === 0 ? register : 0, 0, 0],
  });

  const robots = [
    ...marked(OUR_MARKS).map(({ mark, cell }) => robot(0, cell, OUR_MARKS.indexOf(mark), energy)),
    ...marked(FACINGS.join("")).map(({ mark, cell }, index) =>
      robot(1, cell, FACINGS.indexOf(mark as Facing), enemies[index] ?? RULES.startEnergy)
    ),
    ...marked("#").map(({ cell }) => robot(1, cell, 0, WALL_ENERGY)),
  ];
  const flags = marked(onFlags ? `*${OUR_MARKS}` : "*").map(({ cell }) => cell);
  const hazards = marked("x").map(({ cell }) => cell);
  const goal: Requirement[] = [];
  if (flags.length === 1) goal.push({ measure: "reach", cells: flags });
  if (flags.length > 1) goal.push({ measure: "cover", cells: flags, least: flags.length });
  if (hazards.length > 0) goal.push({ measure: "cover", cells: hazards, most: 0, always: true });
  return { robots, goal };
}

function turned([x, y]: Cell, turns: number): Cell {
  return turns === 0 ? [x, y] : turned([SIZE - 1 - y, x], turns - 1);
}

/** One map three ways round, so that left and right are the robot's and not the screen's. */
export function threeWays(map: string, options: MapOptions = {}): BattleTrial[] {
  return [0, 3, 2].map((turns) => drawn(map, { ...options, turns }));
}
