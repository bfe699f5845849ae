// Trials, goals and palettes that the snake levels share.
import type { BattleTrial, Cell, Requirement } from "../../../engine/levels/level.ts";
import {
  card,
  cellsMarked,
  type Field,
  field,
  type NotedCard,
  turned,
  turnedCell,
} from "../../examples/snakes/drawing.ts";

export const BLANK: NotedCard = card("", "", "@");

export const EAT_ALL: Requirement = { measure: "enemies", most: 0 };

export function growTo(length: number): Requirement {
  return { measure: "own", least: length };
}

/** A straight snake in column `x`, with its head and its tail in these rows. */
export function upright(x: number, head: number, tail: number): Cell[] {
  const step = Math.sign(tail - head);
  return Array.from({ length: Math.abs(tail - head) + 1 }, (_, index) => [x, head + step * index]);
}

/** A position, and the requirements that are drawn on its cells. */
export type Course = Field & { goal?: Requirement[] };

/** A field's picture, with `*` for a flag to reach and `x` for a hazard that must never be touched. */
export function course(picture: string): Course {
  const goal: Requirement[] = [
    { measure: "reach", cells: cellsMarked(picture, "*") },
    { measure: "cover", most: 0, always: true, cells: cellsMarked(picture, "x") },
  ];
  return { ...field(picture), goal: goal.filter(({ cells }) => cells!.length > 0) };
}

const ORIENTATIONS = 8;

/**
 * One position turned all four ways, then mirrored and turned again, each with a seed of its own.
 * Cards work the same every way, so more trials only make a lucky pass rarer.
 */
export function everyWay(position: Course, count = ORIENTATIONS): BattleTrial[] {
  return Array.from({ length: count }, (_, index) => {
    const turns = index % ORIENTATIONS;
    const turn = (cell: Cell): Cell => [...turnedCell(cell, position.size, turns)];
    const goal = position.goal?.map((part) =>
      part.cells ? { ...part, cells: part.cells.map(turn) } : part
    );
    return { ...turned(position, turns), seed: index + 1, ...goal && { goal } };
  });
}

/** The editor's tools, in the order that the campaign teaches them. Moving the head comes last. */
const TOOLS = [
  "enemyTail",
  "ownBody",
  "wall",
  "not",
  "empty",
  "ownTail",
  "enemyBody",
  "enemyHead",
  "groups",
  "head",
] as const;

type Tool = typeof TOOLS[number];

/** The tools taught so far. The brush is listed first, so the editor starts with it. */
export function toolsUpTo(newest: Tool, brush: Tool = newest): string[] {
  return [...new Set([brush, ...TOOLS.slice(0, TOOLS.indexOf(newest) + 1)])];
}
