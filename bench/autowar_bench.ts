// Robot turns a second: the engine against the plain model, on the same battles of four armies.
import { AUTOWAR_BOTS } from "../content/hills/autowar/built_ins.ts";
import { autowar } from "../engine/autowar/mod.ts";
import { FACINGS } from "../engine/autowar/rules.ts";
import type { AutoWarScenario, FieldSize } from "../engine/autowar/types.ts";
import { runScenario } from "../engine/run_scenario.ts";
import { measureRates, millions, type Workload } from "./measure.ts";

// Imported by address, because the tests have no types to check.
const { PlainBattle } = await import(
  new URL("../tests/engine/autowar/plain_model.ts", import.meta.url).href
);

/** The ratio depends on what the armies do, so there is a line-up for each kind of battle. */
const LINE_UPS = {
  "a war with radio and subroutines": ["biter", "caller", "clans", "quartermaster"],
  "a war of beginners": ["walker", "homebody", "biter", "caller"],
  "a siege on a full field": ["sower", "relay", "sower", "relay"],
};
const SEEDS = [1, 2];

function scenario(fields: Partial<AutoWarScenario>): AutoWarScenario {
  return { game: "autowar", rules: 1, size: 40, seed: 0, ticks: 1000, programs: [], ...fields };
}

function textOf(id: string): string {
  return AUTOWAR_BOTS.find((bot) => bot.id === id)!.text.en;
}

function plainWorkload(scenario: AutoWarScenario): Workload {
  return () =>
    SEEDS.reduce((turns, seed) => turns + new PlainBattle({ ...scenario, seed }).play().turns, 0);
}

/** Plays as a match does: one battle, started again for each round. */
function engineWorkload(scenario: AutoWarScenario, units: number): Workload {
  const battle = autowar.start(scenario);
  return () => {
    for (const seed of SEEDS) {
      battle.restart(seed);
      battle.playTo(scenario.ticks);
    }
    return units;
  };
}

function compare(title: string, ids: string[]): void {
  const war = scenario({ programs: ids.map(textOf) });
  const plain = plainWorkload(war);
  const [plainRate, rate] = measureRates(plain, engineWorkload(war, plain()));
  console.log(`AutoWar at 40×40, ${title} (${ids.join(", ")}), robot turns a second`);
  console.log(`  plain model  ${millions(plainRate)}`);
  console.log(`  engine       ${millions(rate)}, ${(rate / plainRate).toFixed(1)} times as many`);
}

/** A full field whose robots SEND four times a tick. */
function broadcasters(size: FieldSize): Workload {
  const ticks = 40;
  const robots = Array.from({ length: size * size }, (_, cell) => ({
    team: 0,
    x: cell % size,
    y: Math.floor(cell / size),
    facing: FACINGS[0],
    energy: 200,
    registers: [0, 0, 0] as [number, number, number],
  }));
  const full = scenario({ size, ticks, robots, programs: ["call: S.call"] });
  return engineWorkload(full, SEEDS.length * robots.length * ticks * 4);
}

/** What `cli run` does with a line, when the battle itself is next to nothing. */
function shortBattles(size: FieldSize): Workload {
  const short = scenario({ size, ticks: 10, programs: ["caller", "champion"].map(textOf) });
  return () => {
    for (let seed = 0; seed < 100; seed++) runScenario({ ...short, seed });
    return 100;
  };
}

for (const [title, ids] of Object.entries(LINE_UPS)) compare(title, ids);

const [few, many] = measureRates(broadcasters(10), broadcasters(40));
console.log("AutoWar, a full field that only SENDs, calls a second");
console.log(`  100 robots    ${millions(few)}`);
console.log(`  1,600 robots  ${millions(many)}`);

const [small, large] = measureRates(shortBattles(20), shortBattles(40));
console.log("AutoWar, scenarios of 10 ticks checked, set up and played, a second");
console.log(`  20×20  ${Math.round(small)}`);
console.log(`  40×40  ${Math.round(large)}`);
