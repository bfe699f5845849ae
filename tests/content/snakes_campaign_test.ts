import assert from "node:assert/strict";
import { textIn } from "../../content/examples/example.ts";
import { levelIn } from "../../content/levels/level.ts";
import { chapters } from "../../content/levels/snakes/chapters.ts";
import { unwrap } from "../../engine/diagnostic.ts";
import { neededTrials } from "../../engine/levels/level.ts";
import { CARD_CENTRE, groupsOf, testsOf } from "../../engine/snakes/card.ts";
import { SYNTAXES } from "../../engine/syntaxes.ts";
import { grade, testCampaign } from "./campaign.ts";

const cardsOf = (text) => unwrap(SYNTAXES.snakes.parse(text)).cards;

/** The editor's tools that it takes to draw a card from a blank one. */
function toolsOf(card) {
  const tests = testsOf(card);
  return [
    ...tests.map(({ element }) => element),
    tests.some(({ negated }) => negated) && "not",
    (card.join === "or" || groupsOf(card).some((group) => group !== 1)) && "groups",
    card.head !== CARD_CENTRE && "head",
  ].filter(Boolean);
}

function ideasOf(text) {
  const cards = cardsOf(text);
  return [
    ...cards.flatMap(toolsOf),
    cards.length > 1 && "several cards",
    cards.some((card) => testsOf(card).length > 1) && "several cells",
    cards.some((card) => groupsOf(card).length > 1) && "several groups",
    cards.some(({ join }) => join === "or") && "any group",
  ].filter(Boolean);
}

testCampaign("snakes", chapters, { least: 30, ideasOf });

const levels = chapters.flatMap(({ levels }) => Object.entries(levels)).map(([slug, source]) => ({
  slug,
  level: levelIn("snakes", source, "en"),
  solutions: source.solutions.map((text) => textIn(text, "en")),
  teaches: source.teaches ?? [],
}));

Deno.test("a snake level offers the tools taught so far, and they can draw its solutions", () => {
  const everyTool = new Set(
    levels.flatMap(({ solutions }) => solutions.flatMap(cardsOf).flatMap(toolsOf)),
  );
  const taught = new Set();
  for (const { slug, level, solutions, teaches } of levels) {
    const isAllTaught = taught.size === everyTool.size;
    for (const idea of teaches) if (everyTool.has(idea)) taught.add(idea);
    assert.deepEqual(level.tools && new Set(level.tools), isAllTaught ? undefined : taught, slug);
    const needed = solutions.flatMap(cardsOf).flatMap(toolsOf);
    assert.deepEqual(needed.filter((tool) => level.tools?.includes(tool) === false), [], slug);
  }
});

Deno.test("the first snake level is won by one tap with the first brush", () => {
  const [{ level, solutions: [solution] }] = levels;
  const [[blank], [drawn]] = [level.start, solution].map(cardsOf);
  assert.deepEqual([testsOf(blank).length, blank.head], [0, drawn.head]);
  assert.deepEqual(testsOf(drawn).map(({ element }) => element), [level.tools[0]]);
});

const SEED_SETS = 12;

/** How many trials pass, on each of several sets of seeds that the level does not use. */
function passesOnOtherSeeds(level, text) {
  return Array.from({ length: SEED_SETS }, (_, set) => {
    const trials = level.trials.map((trial) => ({ ...trial, seed: trial.seed + 1000 * (set + 1) }));
    return unwrap(grade({ ...level, trials }, text)).trials.filter(({ missed }) => !missed).length;
  });
}

/** By how many standard errors the mean number of passes is above what the level needs. */
function margin(level, passes) {
  const trials = level.trials.length;
  const share = passes.reduce((sum, count) => sum + count) / (passes.length * trials);
  return (share * trials - neededTrials(level) + 0.5) / Math.sqrt(trials * share * (1 - share));
}

for (const { slug, level, solutions } of levels) {
  Deno.test(`snakes/${slug} is neither won nor lost by luck`, () => {
    // With no cards a snake moves at random. A start that is over the cap fails on any seed.
    const losers = ["", level.start].filter((text) => !(cardsOf(text).length > level.cap));
    for (const text of [...solutions, ...losers]) {
      const passes = passesOnOtherSeeds(level, text);
      const wins = solutions.includes(text);
      const report = `${passes} trials passed with\n${text}`;
      assert.ok(passes.every((count) => count >= neededTrials(level) === wins), report);
      if (level.needed) assert.ok(Math.abs(margin(level, passes)) > 3, report);
    }
  });
}
