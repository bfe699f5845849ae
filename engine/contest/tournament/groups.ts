import { Random } from "../../random.ts";

export function countGroups(entrants: number, groupSize: number): number {
  let count = 1;
  for (let chosen = 0; chosen < groupSize; chosen++) {
    count = count * Math.max(0, entrants - chosen) / (chosen + 1);
  }
  return count;
}

/** Every group once, in random order, so that a tournament cut short has treated all alike. */
export function drawGroups(entrants: number, groupSize: number, seed: number): number[][] {
  const groups: number[][] = [];
  const extend = (group: number[], from: number): void => {
    if (group.length === groupSize) return void groups.push(group);
    for (let next = from; next < entrants; next++) extend([...group, next], next + 1);
  };
  extend([], 0);
  new Random(seed).shuffle(groups);
  return groups;
}
