import type { SnakesBreakpoint, SnakesTypes } from "../../../engine/snakes/types.ts";
import type { Arena } from "../../../platform/arena/arena.ts";

const ANY_BITE: SnakesBreakpoint = { kind: "bite", snake: null };

export function hasBreakpoint(arena: Arena<SnakesTypes>, breakpoint: SnakesBreakpoint): boolean {
  return arena.breakpoints.value.some((other) => same(other, breakpoint));
}

export function toggleBreakpoint(arena: Arena<SnakesTypes>, breakpoint: SnakesBreakpoint): void {
  const before = arena.breakpoints.peek();
  const others = before.filter((other) => !same(other, breakpoint));
  arena.breakpoints.value = others.length < before.length ? others : [...before, breakpoint];
}

/** With no breakpoint set, it looks for a bite. False if it found nothing to stop at. */
export async function runToStop(arena: Arena<SnakesTypes>, direction: 1 | -1): Promise<boolean> {
  const breakpoints = arena.breakpoints.peek();
  await arena.runToBreakpoint(direction, breakpoints.length > 0 ? breakpoints : [ANY_BITE]);
  return Boolean(arena.frame.peek()?.hit);
}

function same(a: SnakesBreakpoint, b: SnakesBreakpoint): boolean {
  if (a.kind === "card" && b.kind === "card" && a.card !== b.card) return false;
  return a.kind === b.kind && a.snake === b.snake;
}
