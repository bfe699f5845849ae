// Robot turns a second: the engine against the plain model, on the same battles of four armies.
import { AUTOWAR_BOTS } from "../content/bots/autowar/catalog.ts";
import { autowar } from "../engine/autowar/mod.ts";
import { type AutoWarScenario, FACINGS, type FieldSize } from "../engine/autowar/types.ts";
import { PlainBattle } from "../tests/autowar/plain_model.ts";
import { measureRates, millions, type Workload } from "./measure.ts";

const ARMIES = ["biter", "caller", "clans", "quartermaster"];
const SEEDS = [1, 2];

function scenario(fields: Partial<AutoWarScenario>): AutoWarScenario {
  return { game: "autowar", rules: 1, size: 40, seed: 0, ticks: 1000, programs: [], ...fields };
}

function textOf(id: string): string {
  return AUTOWAR_BOTS.find((bot) => bot.id === id)!.text.en;
}

function plainWorkload(scenarios: AutoWarScenario[]): Workload {
  return () => scenarios.reduce((turns, each) => turns + new PlainBattle(each).play().turns, 0);
}

function engineWorkload(scenarios: AutoWarScenario[], turns: number): Workload {
  return () => {
    for (const each of scenarios) autowar.start(each).playTo(each.ticks);
    return turns;
  };
}

function compare(title: string, ids: string[]): void {
  const scenarios = SEEDS.map((seed) => scenario({ seed, programs: ids.map(textOf) }));
  const plain = plainWorkload(scenarios);
  const [plainRate, rate] = measureRates(plain, engineWorkload(scenarios, plain()));
  console.log(`AutoWar, ${title} at 40×40 (${ids.join(", ")}), robot turns a second`);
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
  return engineWorkload([full], robots.length * ticks * 4);
}

compare("four armies", ARMIES);
const [small, large] = measureRates(broadcasters(10), broadcasters(40));
console.log("AutoWar, a full field that only SENDs, calls a second");
console.log(`  100 robots    ${millions(small)}`);
console.log(`  1,600 robots  ${millions(large)}`);
