// Gathers modules into a few script files, by what each screen needs first.
//
// Left to itself, the bundler makes a file for every different set of importers: eighty for a
// workshop. Here the modules that the same screens need share a file, and files are then merged,
// smallest first, for as long as the requests saved outweigh the code loaded in vain. What only
// lazy code imports is left to the bundler.
import type { Rolldown } from "vite";
import { moduleId } from "./bundle.ts";

export interface Screen {
  islands: string[];
  /** How much its speed counts. */
  weight: number;
  /** Whether it has a budget to keep, so that code loaded in vain counts for more. */
  isLean?: boolean;
}

const LEAN_FACTOR = 6;

/** A request on a slow network takes about as long as this much source code, once compressed. */
const REQUEST_COST = 20_000;

/** Modules that will share a file. Whatever they import has at least their screens. */
interface Group {
  /** A bit for each screen that loads them. */
  screens: bigint;
  modules: string[];
  size: number;
  imports: Set<Group>;
}

export type Graph = Pick<Rolldown.ChunkingContext, "getModuleInfo">;

/** The modules of each file, the largest first. */
export function planChunks(screens: Screen[], graph: Graph): string[][] {
  const roots = screens.map(({ islands }) => islands.map((name) => `islands/${name}.tsx`));
  return mergeGroups(groupModules(roots, graph), screens)
    .map(({ modules }) => modules.toSorted((a, b) => sizeOf(b, graph) - sizeOf(a, graph)));
}

function sizeOf(id: string, graph: Graph): number {
  return graph.getModuleInfo(id)!.code?.length ?? 0;
}

function importedBy(roots: string[], graph: Graph): Set<string> {
  const ids = new Set(roots);
  for (const id of ids) graph.getModuleInfo(id)!.importedIds.forEach((next) => ids.add(next));
  return ids;
}

function groupModules(screens: string[][], graph: Graph): Group[] {
  const everyPage = importedBy([moduleId("client.ts")], graph);
  const groups = new Map<string, Group>();
  screens.forEach((roots, screen) => {
    for (const id of importedBy(["site/mount.ts", ...roots].map(moduleId), graph)) {
      if (everyPage.has(id)) continue;
      const size = sizeOf(id, graph);
      const group = groups.get(id) ?? { screens: 0n, modules: [id], size, imports: new Set() };
      group.screens |= 1n << BigInt(screen);
      groups.set(id, group);
    }
  });
  for (const [id, { imports }] of groups) {
    for (const next of graph.getModuleInfo(id)!.importedIds) {
      if (groups.has(next)) imports.add(groups.get(next)!);
    }
  }
  return joinEqual([...groups.values()]);
}

/** One group for each set of screens, so that files never import each other in a circle. */
function joinEqual(groups: Group[]): Group[] {
  const joined = new Map<bigint, Group>();
  for (const { screens } of groups) {
    joined.set(screens, { screens, modules: [], size: 0, imports: new Set() });
  }
  for (const { screens, modules, size, imports } of groups) {
    const group = joined.get(screens)!;
    group.modules.push(...modules);
    group.size += size;
    imports.forEach((imported) => group.imports.add(joined.get(imported.screens)!));
  }
  return [...joined.values()];
}

/** Adds up the weights of a set of screens. */
function weigher(weights: number[]): (screens: bigint) => number {
  const known = new Map<bigint, number>();
  return (screens) => {
    if (!known.has(screens)) {
      const chosen = weights.filter((_, bit) => screens >> BigInt(bit) & 1n);
      known.set(screens, chosen.reduce((sum, weight) => sum + weight, 0));
    }
    return known.get(screens)!;
  };
}

function mergeGroups(groups: Group[], screens: Screen[]): Group[] {
  const gainOn = weigher(screens.map(({ weight }) => weight));
  const wasteOn = weigher(screens.map(({ weight, isLean }) => weight * (isLean ? LEAN_FACTOR : 1)));
  const withImports = (...roots: Group[]): Set<Group> => {
    const all = new Set(roots);
    for (const { imports } of all) imports.forEach((imported) => all.add(imported));
    return all;
  };
  const gain = (a: Group, b: Group): number => {
    let saved = REQUEST_COST * gainOn(a.screens & b.screens);
    for (const group of withImports(a, b)) {
      const request = group === a || group === b ? 0 : REQUEST_COST;
      saved -= (group.size + request) * wasteOn((a.screens | b.screens) & ~group.screens);
    }
    return saved;
  };

  for (;;) {
    let best = { gain: 0, pair: [] as Group[] };
    for (const a of groups.toSorted((a, b) => a.size - b.size)) {
      for (const b of groups) {
        const saved = a === b ? 0 : gain(a, b);
        if (saved > best.gain) best = { gain: saved, pair: [a, b] };
      }
      if (best.gain > 0) break;
    }
    if (best.gain === 0) return groups;
    const both = best.pair[0].screens | best.pair[1].screens;
    for (const group of withImports(...best.pair)) group.screens |= both;
    groups = joinEqual(groups);
  }
}
