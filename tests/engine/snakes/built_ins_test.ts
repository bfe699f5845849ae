import assert from "node:assert/strict";
import { HILLS } from "../../../content/hills/catalog.ts";
import { unwrap } from "../../../engine/diagnostic.ts";
import { roundSeed } from "../../../engine/random.ts";
import { cardWarnings } from "../../../engine/snakes/analysis.ts";
import { snakes } from "../../../engine/snakes/mod.ts";
import { CHOICES, DEFAULT_TICKS, FIELD_SIZE, START_LENGTH } from "../../../engine/snakes/types.ts";
import { sharedText, testWithShared } from "../../support/shared.ts";

/** Our own snakes, best first. Other authors' entries are not held to these tests. */
const [DUEL, THREE_CARDS, MELEE] = ["duel", "three-cards", "melee"]
  .map((name) => HILLS.find(({ id }) => id === `snakes/${name}`).bots.filter((bot) => !bot.author));
const ALL = [...DUEL, ...THREE_CARDS, ...MELEE];
const TEXTS = Object.fromEntries(ALL.map(({ id, text }) => [id, text.en]));
const { parse, print } = snakes.syntax;

/** The mean of what `measure` makes of each round, which it gets played to the given tick. */
function meanOf(measure, programs, { rounds = 100, tick = DEFAULT_TICKS, seed = 1, ...more } = {}) {
  const battle = snakes.start(unwrap(snakes.readScenario({ game: "snakes", programs, ...more })));
  let total = 0;
  for (let round = 0; round < rounds; round++) {
    battle.restart(roundSeed(seed, round));
    battle.playTo(tick);
    total += measure(battle);
  }
  return total / rounds;
}

const length = (battle) => battle.sizeOf(0);
const isStuck = (battle) => +(battle.ending === "standstill");

Deno.test("every snake has the same cards in both languages, with notes and no warning", () => {
  for (const { id, name, text } of ALL) {
    const [en, ru] = [text.en, text.ru].map((program) => unwrap(parse(program)));
    const bare = ({ cards }) => cards.map((card) => ({ ...card, note: "" }));
    assert.deepEqual(bare(ru), bare(en), id);
    assert.deepEqual([en.name, ru.name], [name.en, name.ru], id);
    assert.deepEqual([print(en), print(ru)], [text.en, text.ru], id);
    assert.deepEqual(cardWarnings(en), [], id);
    for (const [snake, sentence] of [[en, /^[A-Z]/], [ru, /^[А-Я]/]]) {
      for (const words of [snake.about, ...snake.cards.map(({ note }) => note)]) {
        assert.match(words, sentence, id);
      }
    }
  }
});

Deno.test("every card of every snake decides moves", () => {
  for (const [id, text] of Object.entries(TEXTS)) {
    const { cards } = unwrap(parse(text));
    const rivals = MELEE.some((bot) => bot.id === id) ? 3 : 1;
    const programs = [text, ...Array(rivals).fill(TEXTS.chaser)];
    cards.forEach((_, card) => {
      const fired = (battle) => battle.firings(0, cards.length).cards[card];
      assert.ok(meanOf(fired, programs, { rounds: 30 }) > 0, `${id}, ${card + 1}`);
    });
  }
});

Deno.test("each step of the duel hills holds on another seed, with the seats swapped", () => {
  for (const bots of [DUEL, THREE_CARDS]) {
    bots.slice(1).forEach(({ id, text }, above) => {
      const programs = [text.en, bots[above].text.en];
      assert.ok(meanOf(length, programs, { rounds: 600, seed: 2 }) < START_LENGTH, id);
    });
  }
});

Deno.test("the melee's order holds on other seeds", () => {
  const shares = MELEE.map(({ text }, own) => {
    const others = MELEE.filter((_, index) => index !== own).map(({ text }) => text.en);
    const trios = others.flatMap((first, a) =>
      others.slice(0, a).flatMap((second, b) =>
        others.slice(0, b).map((third) => [first, second, third])
      )
    );
    return trios.reduce(
      (total, trio, index) =>
        total + meanOf(length, [text.en, ...trio], { rounds: 30, seed: 2 + index }),
      0,
    );
  });
  assert.deepEqual(shares, shares.toSorted((a, b) => b - a));
});

Deno.test("the midfielder keeps off the walls", () => {
  const isAtWall = (battle) =>
    +battle.result().snakes[0][0].some((at) => at === 0 || at === FIELD_SIZE - 1);
  const [careful, careless] = [TEXTS.midfielder, TEXTS.nibbler]
    .map((text) => meanOf(isAtWall, [text], { rounds: 300, tick: 100 }));
  assert.ok(careful < careless / 4);
});

Deno.test("the untangler does not get stuck as the chaser does", () => {
  assert.ok(meanOf(isStuck, [TEXTS.untangler]) < meanOf(isStuck, [TEXTS.chaser]) / 2);
});

Deno.test("the escaper breaks mutual eating, where two chasers stay in it", () => {
  const row = (y) => Array.from({ length: START_LENGTH }, (_, x) => [7 + x, y]);
  const ring = [row(12), row(13).reverse()];
  const bites = (text) =>
    meanOf(({ contacts }) => contacts, [text, TEXTS.chaser], { tick: 20, snakes: ring });
  assert.equal(bites(TEXTS.chaser), 2 * 20);
  assert.ok(bites(TEXTS.escaper) < 20);
});

Deno.test("the opener is ahead within the first fifty ticks", () => {
  assert.ok(meanOf(length, [TEXTS.opener, TEXTS.cutter], { tick: 50 }) > START_LENGTH + 1);
});

for (const choice of CHOICES) {
  const assertOutscores = (name, text) =>
    assert.ok(meanOf(length, [TEXTS.champion, text], { choice }) > START_LENGTH + 1, name);

  Deno.test(`the champion outscores every other snake, with choice ${choice}`, () => {
    for (const { id, text } of DUEL.slice(1)) assertOutscores(id, text.en);
  });

  testWithShared(`the champion outscores the classic snakes, with choice ${choice}`, () => {
    for (const name of ["ANTONY", "HANTER", "JOKER", "REMBO"]) {
      assertOutscores(name, sharedText(`snakes/classic/${name}.txt`));
    }
  });
}
