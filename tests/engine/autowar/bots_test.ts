import assert from "node:assert/strict";
import { AUTOWAR_BOTS } from "../../../content/hills/autowar/built_ins.ts";
import { LETTERS } from "../../../engine/autowar/commands.ts";
import { autowarDescriptor } from "../../../engine/autowar/descriptor.ts";
import { autowarSyntax } from "../../../engine/autowar/syntax.ts";
import { sharedText, testWithShared } from "../../support/shared.ts";
import { allSteps, shareOfWins, startBattle } from "./support.ts";

const STARTERS = ["walker", "homebody", "biter", "caller"];
const PHONE_COLUMNS = 33;

const textsOf = (id) => AUTOWAR_BOTS.find((bot) => bot.id === id).text;
const champion = textsOf("champion").en;

Deno.test("every bot is one program in both languages, with comments and no warning", () => {
  for (const { id, text } of AUTOWAR_BOTS) {
    const [en, ru] = [text.en, text.ru].map(autowarSyntax.parse);
    assert.deepEqual([...en.diagnostics, ...ru.diagnostics], [], id);
    assert.deepEqual(ru.value, en.value, id);
    assert.match(text.en, /^\* [A-Z]/, id);
    assert.match(text.ru, /^\* [А-Я]/, id);
    assert.ok(en.value.commands.length <= autowarDescriptor.cap.usual, id);
  }
});

Deno.test("the starter bots spell their commands out and fit a phone", () => {
  for (const text of STARTERS.flatMap((id) => Object.values(textsOf(id)))) {
    assert.deepEqual(text.split("\n").filter((line) => line.length > PHONE_COLUMNS), []);
    assert.doesNotMatch(text.replace(/\*.*/g, ""), /\b[A-W](?![A-Z])/);
  }
});

Deno.test("between them the bots really run every command", () => {
  const letters = new Set();
  for (const { text } of AUTOWAR_BOTS) {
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

Deno.test("each rung of the ladder outscores the one below", () => {
  AUTOWAR_BOTS.slice(1).forEach(({ id, text }, below) => {
    assert.ok(shareOfWins([text.en, AUTOWAR_BOTS[below].text.en], 20, 40) > 0.5, id);
  });
});

for (const size of [20, 40]) {
  Deno.test(`the champion beats every other bot at ${size}×${size}`, () => {
    for (const { id, text } of AUTOWAR_BOTS.slice(0, -1)) {
      assert.ok(shareOfWins([champion, text.en], size, 10) >= 0.9, id);
    }
  });

  testWithShared(`the champion beats the published sample at ${size}×${size}`, () => {
    const sample = sharedText("autowar/published-sample.txt");
    assert.ok(shareOfWins([champion, sample], size, 20) >= 0.9);
  });
}
