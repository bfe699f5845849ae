import assert from "node:assert/strict";
import { HILLS } from "../../../content/hills/catalog.ts";
import { LETTERS } from "../../../engine/autowar/commands.ts";
import { autowarSyntax } from "../../../engine/autowar/syntax.ts";
import { sharedText, testWithShared } from "../../support/shared.ts";
import { allSteps, shareOfWins, startBattle } from "./support.ts";

const STARTERS = ["walker", "homebody", "slalom", "biter", "rover", "caller"];
const PHONE_COLUMNS = 33;

/** Other authors' entries need no comments, and fall where they fall. */
const OUR_HILLS = HILLS
  .filter(({ conditions }) => conditions.game === "autowar")
  .map((hill) => ({ ...hill, bots: hill.bots.filter(({ author }) => !author) }));
const OPEN_BOTS = OUR_HILLS.find(({ id }) => id === "autowar/open").bots;
const OUR_BOTS = OUR_HILLS.flatMap(({ bots }) => bots);

const textsOf = (id) => OUR_BOTS.find((bot) => bot.id === id).text;
const champion = textsOf("champion").en;

Deno.test("every bot is one program in both languages, with comments and no warning", () => {
  for (const { id, text } of OUR_BOTS) {
    const [en, ru] = [text.en, text.ru].map(autowarSyntax.parse);
    assert.deepEqual([...en.diagnostics, ...ru.diagnostics], [], id);
    assert.deepEqual(ru.value, en.value, id);
    // The `name:` and `about:` lines do not match these.
    assert.match(text.en, /\* [A-Z]/, id);
    assert.match(text.ru, /\* [А-Я]/, id);
  }
});

Deno.test("the starter bots spell their commands out and fit a phone", () => {
  for (const text of STARTERS.flatMap((id) => Object.values(textsOf(id)))) {
    assert.deepEqual(text.split("\n").filter((line) => line.length > PHONE_COLUMNS), []);
    assert.doesNotMatch(text.replace(/\*.*/g, ""), /\b[A-W](?![A-Z])/);
  }
});

Deno.test("between them the open hill's bots really run every command", () => {
  const letters = new Set();
  for (const { text } of OPEN_BOTS) {
    const battle = startBattle({ size: 10, ticks: 600, programs: [text.en, text.en] });
    for (const { letter } of allSteps(battle)) letters.add(letter);
  }
  assert.deepEqual([...letters].sort(), LETTERS.toSorted());
});

Deno.test("the caller calls for help, which comes, and flees when it is losing", () => {
  const programs = [textsOf("caller").en, textsOf("biter").en];
  const steps = allSteps(startBattle({ size: 10, ticks: 600, programs }));
  const jumps = new Set(steps.filter(({ team }) => team === 0).map(({ jumpedTo }) => jumpedTo));
  assert.ok(jumps.has("help") && jumps.has("flee"));
});

// A duel has few distinct starts, so a step could be the luck of the hill's own seed and seats.
for (const { id: hill, conditions: { size }, groupSize, bots } of OUR_HILLS) {
  if (groupSize > 2) continue;
  Deno.test(`${hill}: each bot outscores the next on another seed, from the second seat`, () => {
    bots.slice(1).forEach(({ id, text }, above) => {
      assert.ok(shareOfWins([text.en, bots[above].text.en], size, 100) < 0.5, id);
    });
  });
}

for (const size of [20, 40]) {
  Deno.test(`the champion beats every other bot of its hill at ${size}×${size}`, () => {
    for (const { id, text } of OPEN_BOTS.slice(1)) {
      assert.ok(shareOfWins([champion, text.en], size, 10) >= 0.7, id);
    }
  });

  testWithShared(`the champion beats the published sample at ${size}×${size}`, () => {
    const sample = sharedText("autowar/published-sample.txt");
    assert.ok(shareOfWins([champion, sample], size, 20) >= 0.9);
  });
}
