// The engine against the plain model of the tests: four random nine-card snakes, and real duels.
import { SNAKE_BOTS } from "../content/hills/snakes/built_ins.ts";
import { unwrap } from "../engine/diagnostic.ts";
import { Random } from "../engine/random.ts";
import type { Snake } from "../engine/snakes/card.ts";
import { snakes } from "../engine/snakes/mod.ts";
import { type Choice, CHOICES, DEFAULT_TICKS } from "../engine/snakes/types.ts";
import { measureRates, millions, type Workload } from "./measure.ts";

// Imported by address, because the tests have no types to check.
const fromTests = (file: string): string => import.meta.resolve(`../tests/engine/snakes/${file}`);
const { PlainBattle } = await import(fromTests("plain_model.ts"));
const { randomCard, snakeOf } = await import(fromTests("sample_snakes.ts"));

const TESTS_A_CARD = { sparse: 5, dense: 40 };
const LINE_UPS = 8;

function randomSnake(random: Random, tests: number): Snake {
  return snakeOf(Array.from({ length: 9 }, () => randomCard(random, tests)));
}

/** Both play the same rounds, so the plain model's count of turns serves for the engine too. */
function workloads(lineUps: Snake[][], choice: Choice, seeds: number): [Workload, Workload] {
  const playPlain = (lineUp: Snake[], seed: number): number => {
    const battle = new PlainBattle(lineUp.map(({ cards }) => cards), { seed, choice });
    battle.play();
    return battle.turns;
  };
  const playFast = (programs: string[], seed: number): void => {
    snakes.start({ game: "snakes", rules: 1, programs, seed, ticks: DEFAULT_TICKS, choice })
      .playTo(DEFAULT_TICKS);
  };
  const texts = lineUps.map((lineUp) => lineUp.map(snakes.syntax.print));
  const rounds = Array.from({ length: lineUps.length * seeds }, (_, seed) => seed);
  const plain = (): number =>
    rounds.reduce((sum, seed) => sum + playPlain(lineUps[seed % lineUps.length], seed), 0);
  const turns = plain();
  const fast = (): number => {
    for (const seed of rounds) playFast(texts[seed % texts.length], seed);
    return turns;
  };
  return [fast, plain];
}

/** Texts that are all different, as the trainer's are, so that none is found in the cache. */
function compiling(snake: Snake): Workload {
  const text = snakes.syntax.print(snake);
  let serial = 0;
  return () => {
    snakes.readScenario({ game: "snakes", programs: [`name: ${serial++}\n${text}`] });
    return 1;
  };
}

function report(kind: string, lineUps: Snake[][]): void {
  for (const choice of CHOICES) {
    const [fast, plain] = measureRates(...workloads(lineUps, choice, 4));
    const ratio = (fast / plain).toFixed(1);
    console.log(
      `  ${kind}, ${choice}: engine ${millions(fast)}, plain ${millions(plain)}, ${ratio} times`,
    );
  }
  const [compiled] = measureRates(compiling(lineUps[0][0]));
  console.log(`  ${kind}: ${Math.round(1e6 / compiled)} µs to parse and compile a snake`);
}

console.log("Snake Battle, four nine-card snakes, moves a second");
for (const [kind, tests] of Object.entries(TESTS_A_CARD)) {
  const random = new Random(tests);
  const lineUp = (): Snake[] => Array.from({ length: 4 }, () => randomSnake(random, tests));
  report(kind, Array.from({ length: LINE_UPS }, lineUp));
}

console.log("Snake Battle, the champion against each other built-in snake, moves a second");
const builtIns = SNAKE_BOTS.map(({ text }) => unwrap(snakes.syntax.parse(text.en)));
const champion = builtIns.pop()!;
report("duels", builtIns.map((rival) => [champion, rival]));
