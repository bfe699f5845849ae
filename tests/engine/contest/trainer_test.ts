import assert from "node:assert/strict";
import { BREEDERS } from "../../../engine/breeders.ts";
import { contestJobs, LOCAL_POOL } from "../../../engine/contest/jobs.ts";
import { evolve } from "../../../engine/contest/trainer/evolve.ts";
import { finishTraining } from "../../../engine/contest/trainer/finish.ts";
import { relock, startTraining, trainingSchema } from "../../../engine/contest/trainer/training.ts";
import { unwrap } from "../../../engine/diagnostic.ts";
import { Random, roundSeed } from "../../../engine/random.ts";
import { readShape } from "../../../engine/schema.ts";
import { BITER, CHASER, NIBBLER, shuffledPool, SMALL_FIELD, SNAKES, WALKER } from "./support.ts";

const options = { pool: LOCAL_POOL };

/** The games' own breeders, with few rounds. */
const [snakes, autowar] = [["snakes", 4], ["autowar", 1]].map(([game, scale]) => ({
  ...BREEDERS[game],
  budget: {
    weightingRounds: 4 * scale,
    weightedOpponents: 5,
    mutantCount: 16,
    stages: [{ rounds: 2 * scale, keep: 4 }, { rounds: 6 * scale, keep: 2 }],
    minOpponentRounds: 1,
    pruningRounds: 16 * scale,
    pruningAttempts: 12,
    examRounds: 50 * scale,
  },
}));

function trainingOf(breeder, text, terms) {
  const [conditions, rival] = breeder === snakes ? [SNAKES, NIBBLER] : [SMALL_FIELD, WALKER];
  const start = { text, locked: terms.locked ?? [] };
  return unwrap(startTraining({ conditions, start, opponents: [rival], ...terms }, breeder));
}

async function train(breeder, text, terms, runOptions = options) {
  const evolved = await evolve(trainingOf(breeder, text, terms), breeder, runOptions);
  return finishTraining(evolved, breeder, runOptions);
}

const sizeOf = ({ syntax }, text) => syntax.size(unwrap(syntax.parse(text)));

Deno.test("from nothing, both games gain beyond chance", async () => {
  for (const [breeder, generations] of [[snakes, 8], [autowar, 25]]) {
    const { exam } = await train(breeder, breeder.blank, { generations });
    assert.ok(exam.gain.low > 0.1, JSON.stringify(exam));
  }
});

Deno.test("the result depends on the seed alone: not on the workers, nor on a pause", async () => {
  const start = trainingOf(snakes, "", { generations: 4 });
  const straight = await evolve(start, snakes, options);
  assert.deepEqual(await evolve(start, snakes, { pool: shuffledPool(4) }), straight);

  const pause = new AbortController();
  const onGeneration = ({ history }) => history.length === 2 && pause.abort();
  const paused = await evolve(start, snakes, { ...options, signal: pause.signal, onGeneration });
  assert.equal(paused.history.length, 2);
  const stored = unwrap(readShape(trainingSchema, JSON.parse(JSON.stringify(paused))));
  assert.deepEqual(await evolve(stored, snakes, options), straight);

  const other = trainingOf(snakes, "", { generations: 4, conditions: { ...SNAKES, seed: 8 } });
  assert.notDeepEqual((await evolve(other, snakes, options)).survivors, straight.survivors);
});

Deno.test("the gain is measured on seeds that neither breeding nor pruning played", async () => {
  const seeds = [];
  const pool = {
    size: 1,
    play(batch) {
      for (const { scenario, firstRound, rounds } of batch) {
        for (let at = 0; at < rounds; at++) seeds.push(roundSeed(scenario.seed, firstRound + at));
      }
      return contestJobs.playBatch(batch);
    },
  };
  const { exam } = await train(snakes, CHASER, { generations: 2 }, { pool });
  const examined = new Set(seeds.splice(-2 * exam.rounds));
  assert.equal(examined.size, exam.rounds);
  assert.ok(seeds.length > 0 && !seeds.some((seed) => examined.has(seed)));
});

Deno.test("pruning removes what does not help, unless it is locked", async () => {
  const idle = "idle: S.idle T9 * never reached\n";
  const pruned = await train(autowar, BITER + idle, { generations: 0 });
  assert.doesNotMatch(pruned.text, /idle|never/);
  assert.match(pruned.text, /A\.walk/);
  const kept = await train(autowar, BITER + idle, { generations: 2, locked: [4] });
  assert.ok(kept.text.includes(idle));

  assert.ok(
    sizeOf(snakes, (await train(snakes, `${CHASER}\n${NIBBLER}`, { generations: 0 })).text) < 3,
  );
});

Deno.test("a changed line keeps its author's indentation, spelling and comment", () => {
  const text = "\tFORWARD\n\tLEFT PAUSE * rest\n";
  const simpler = autowar.simplifications({ text, locked: [] }).map((make) => make().text);
  assert.ok(simpler.includes("\tFORWARD\n\tLEFT * rest\n"));
});

Deno.test("bred lines are filled, and the author's, the locked and the commented stay", () => {
  const start = "a: F\n  F\nb: L\n  G.a\n";
  const text = "a: F\n  F\nb:\n  L P\n  P P P\n  P P\n  R * why\n  W\n  B\n  G.a\n";
  assert.deepEqual(autowar.layOut({ text, locked: [7] }, start), {
    text: "a: F\n  F\nb: L P P P P P\n  P\n  R * why\n  W\n  B G.a\n",
    locked: [5],
  });
});

Deno.test("a card locked during a pause stays, and so does the passport with its lock", async () => {
  const passport = "name: Secret\nlock: 1:00:00\n";
  const paused = await evolve(trainingOf(snakes, passport, { generations: 2 }), snakes, options);
  const cardsOf = (text) => unwrap(snakes.syntax.parse(text)).cards.map(JSON.stringify);
  const [card] = cardsOf(paused.survivors[0].text);
  const resumed = relock({ ...paused, plan: { ...paused.plan, generations: 6 } }, [0]);
  const { text } = await finishTraining(await evolve(resumed, snakes, options), snakes, options);
  assert.ok(text.startsWith(passport) && cardsOf(text).includes(card));
});

Deno.test("the result keeps within a cap, and a start that is over it is refused", async () => {
  const { survivors } = await evolve(
    trainingOf(autowar, "P", { generations: 6, cap: 2 }),
    autowar,
    options,
  );
  assert.ok(survivors.every(({ text }) => sizeOf(autowar, text) <= 2));
  assert.throws(() => trainingOf(autowar, BITER, { generations: 1, cap: 2 }), /over-cap/);
});

/** A pool that notes every series that it plays. */
function watchedPool() {
  const series = [];
  const play = (batch) => (series.push(...batch), contestJobs.playBatch(batch));
  return { series, pool: { size: 1, play } };
}

const walkers = (count) => Array.from({ length: count }, (_, at) => `${WALKER}\n* ${at}`);

Deno.test("a melee is bred, pruned and tested in groups of different opponents", async () => {
  const { series, pool } = watchedPool();
  await train(autowar, BITER, { generations: 2, groupSize: 4, opponents: walkers(5) }, { pool });
  assert.ok(series.every(({ scenario }) => new Set(scenario.programs.slice(1)).size === 3));

  const { exam } = await train(autowar, WALKER, { generations: 0, groupSize: 4, examRounds: 200 });
  assert.ok(exam.before.low < 0.25 && exam.before.high > 0.25, JSON.stringify(exam));
});

Deno.test("many opponents take turns, so a generation costs no more", async () => {
  const breeder = { ...autowar, budget: { ...autowar.budget, stages: [{ rounds: 1, keep: 2 }] } };
  async function play(count, generations) {
    const { series, pool } = watchedPool();
    const start = trainingOf(breeder, BITER, { generations, opponents: walkers(count) });
    const { shares } = await evolve(start, breeder, { pool });
    return { shares, rounds: series.reduce((total, { rounds }) => total + rounds, 0) };
  }
  assert.equal((await play(100, 1)).rounds, (await play(5, 1)).rounds);
  assert.ok((await play(15, 2)).shares.includes(null));
  assert.ok(!(await play(15, 3)).shares.includes(null));
});

Deno.test("a training stored with no group size and no shares resumes", async () => {
  const start = { text: BITER, locked: [] };
  const stored = {
    plan: { conditions: SMALL_FIELD, start, opponents: walkers(12), generations: 2 },
    survivors: [start],
    pastSelves: [],
    history: [0.5],
  };
  const { history } = await evolve(unwrap(readShape(trainingSchema, stored)), autowar, options);
  assert.ok(history.length === 2 && history[1] > 0.5);
});

Deno.test("AutoWar's own budget resumes to the same result, on any workers", async () => {
  const breeder = BREEDERS.autowar;
  const conditions = { ...SMALL_FIELD, rules: 1 };
  const start = trainingOf(breeder, WALKER, { conditions, generations: 2, opponents: walkers(7) });
  const first = await evolve({ ...start, plan: { ...start.plan, generations: 1 } }, breeder, {
    pool: shuffledPool(3),
  });
  const stored = JSON.parse(JSON.stringify({ ...first, plan: start.plan }));
  assert.deepEqual(
    await evolve(unwrap(readShape(trainingSchema, stored)), breeder, options),
    await evolve(start, breeder, options),
  );
});

Deno.test("one mutation can make each of the larger moves", () => {
  const text = "walk: F.bump\n  F.bump\n  G.walk\nbump: L G.walk\n";
  const random = new Random(1);
  const mutants = Array.from(
    { length: 3000 },
    () => autowar.mutate({ text, locked: [] }, random).text.replace(/\s+/g, " ").trim(),
  );
  const moves = {
    unroll: /^walk: (F\.bump ){8}G\.walk bump: L G\.walk$/,
    interleave: /^walk: (F\.bump P ){2}G\.walk bump: L G\.walk$/,
    run: /^walk: F F G\.walk/,
    opening: /^[A-Z]\S* ([A-Z]\S* )+walk: F\.bump F\.bump G\.walk bump: L G\.walk$/,
    branch: /^walk: F\.p1 F\.p1 G\.walk bump: L G\.walk p1: .+ G\.bump$/,
    test: /^walk: F\.bump F\.bump G\.walk bump: N>0\.p1 L G\.walk p1: /,
    both: /^[A-Z]\S* walk: F\.bump ([^FG]\S*) F\.bump \1 G\.walk/,
  };
  for (const [name, move] of Object.entries(moves)) {
    assert.ok(mutants.some((mutant) => move.test(mutant)), name);
  }
});

Deno.test("at the cap, a move that adds commands makes room for them", () => {
  const cap = sizeOf(autowar, BITER);
  const random = new Random(1);
  for (let attempt = 0; attempt < 300; attempt++) {
    const { text } = autowar.mutate({ text: BITER, locked: [] }, random, cap);
    assert.ok(!autowar.syntax.parse(text).ok || sizeOf(autowar, text) <= cap, text);
  }
});

Deno.test("with no opponents it is measured against its start", async () => {
  const { exam } = await train(snakes, "", { generations: 11, opponents: [] });
  assert.ok(exam.before.low < 0.5 && exam.before.high > 0.5 && exam.gain.low > 0.1);
});

Deno.test("stopping the test keeps the bot and reports no gain", async () => {
  const training = trainingOf(snakes, CHASER, { generations: 0 });
  const result = await finishTraining(training, snakes, {
    ...options,
    signal: AbortSignal.abort(),
  });
  assert.deepEqual(result, { text: CHASER, generations: 0, exam: null });
});
