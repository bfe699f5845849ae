import { AREA, ROBOT } from "./layout.ts";
import { push, stackOf } from "./stack.ts";
import type { World } from "./world.ts";

const { ID, BADGE, POSE, DEPTH } = ROBOT;
const HEADER = 6;
/** A robot's own fields run from `ID` to `DEPTH`; the rest only say where it is kept. */
const OWN_FIELDS = DEPTH - ID + 1;

/** Packs the living robots, after the caller's own numbers. */
export function saveWorld(world: World, prefix: readonly number[]): Int32Array {
  const { memory, tick, births, contacts, random } = world;
  const living = world.living();
  const length = living.reduce((sum, robot) => sum + OWN_FIELDS + memory[DEPTH + robot], 0);
  const saved = new Int32Array(prefix.length + HEADER + length);
  saved.set([...prefix, tick, births, contacts, random.state, memory[AREA.COINS], living.length]);
  let at = prefix.length + HEADER;
  for (const robot of living) {
    for (let field = ID; field <= DEPTH; field++) saved[at++] = memory[field + robot];
    if (memory[DEPTH + robot] === 0) continue;
    for (const address of stackOf(memory, robot)) saved[at++] = address;
  }
  return saved;
}

/** Takes what `saveWorld` made, less the prefix. */
export function restoreWorld(world: World, saved: Int32Array): void {
  const { memory } = world;
  const [tick, births, contacts, randomState, coins, population] = saved;
  world.clear();
  let at = HEADER;
  for (let count = 0; count < population; count++) {
    const team = 31 - Math.clz32(saved[at + BADGE - ID]);
    const robot = world.spawn(team, saved[at + POSE - ID], 0);
    for (let field = ID; field < DEPTH; field++) memory[field + robot] = saved[at++];
    for (let depth = saved[at++]; depth > 0; depth--) push(memory, robot, saved[at++]);
  }
  world.tick = tick;
  world.births = births;
  world.contacts = contacts;
  world.random.state = randomState;
  memory[AREA.COINS] = coins;
}
