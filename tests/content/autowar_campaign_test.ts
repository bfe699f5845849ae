import assert from "node:assert/strict";
import { textIn } from "../../content/examples/example.ts";
import { chapters } from "../../content/levels/autowar/chapters.ts";
import { drawn } from "../../content/levels/autowar/stage.ts";
import { levelIn, seeds } from "../../content/levels/level.ts";
import { COMMANDS, REGISTERS } from "../../engine/autowar/commands.ts";
import { autowarSyntax } from "../../engine/autowar/syntax.ts";
import { unwrap } from "../../engine/diagnostic.ts";
import { grade, testCampaign } from "./campaign.ts";

const levels = chapters.flatMap(({ levels }) => Object.entries(levels));
const wordsOf = (text) => textIn(text, "en").replace(/\*.*/g, "").trim().split(/\s+/);

/** An action works without a label, so its jump is learnt apart from it. */
function jumpIdea(letter) {
  if ("LRBW".includes(letter)) return ["turn.label"];
  return "FAPTOHQK".includes(letter) ? [`${letter}.label`] : [];
}

function ideasOf(text) {
  const { commands, labels } = unwrap(autowarSyntax.parse(text));
  const names = wordsOf(text).flatMap((word) => word.match(/^[A-Z]+/) ?? []);
  return [
    ...commands.flatMap(({ letter, operator, label }) => {
      if (!REGISTERS.includes(letter)) return [letter, ...label ? jumpIdea(letter) : []];
      return "<>".includes(operator) ? ["register"] : ["register", "arithmetic"];
    }),
    ...labels.length > 0 ? ["label"] : [],
    ...names.some((name) => name !== COMMANDS[name[0]].name) ? ["short names"] : [],
  ];
}

testCampaign("autowar", chapters, { least: 30, ideasOf });

Deno.test("the first AutoWar level is won with all its stars by adding its first tile", () => {
  const [slug, source] = levels[0];
  const level = levelIn("autowar", source, "en");
  assert.equal(slug, "first-move");
  assert.equal(unwrap(grade(level, `${level.start} ${level.tools[0]}`)).stars.length, 3);
});

Deno.test("the first twelve AutoWar levels are solved by taps, on tiles already taught", () => {
  for (const [index, [slug, { start, tools, solutions }]] of levels.slice(0, 12).entries()) {
    assert.ok(tools.length >= 2 && tools.length <= 7, slug);

    // A word that has no tile must come from the start, and those keep their order.
    for (const solution of solutions) {
      const chips = wordsOf(start);
      for (const word of wordsOf(solution).filter((word) => !tools.includes(word))) {
        assert.ok(chips.includes(word), `${slug}: ${word}`);
        chips.splice(0, chips.indexOf(word) + 1);
      }
    }

    const taught = levels.slice(0, index + 1).flatMap(([, { teaches = [] }]) => teaches);
    for (const tool of tools) {
      const label = tool.match(/[a-z]+/)?.[0];
      const text = tool.endsWith(":") ? `${tool} FORWARD` : label ? `${label}: ${tool}` : tool;
      assert.deepEqual(ideasOf(text).filter((idea) => !taught.includes(idea)), [], slug);
    }
  }
});

for (const [slug, source] of levels.filter(([, { trials }]) => "seed" in trials[0])) {
  Deno.test(`autowar/${slug} does not depend on lucky seeds`, () => {
    const level = { ...levelIn("autowar", source, "en"), trials: seeds(50).slice(10) };
    const passes = (text) =>
      unwrap(grade(level, textIn(text, "en"))).trials.filter(({ missed }) => !missed).length;
    assert.ok(passes(source.solutions[0]) >= 38);
    assert.ok(passes(source.start) <= 8);
  });
}

Deno.test("a map is centred, and turns with its robots, flags and hazards", () => {
  assert.deepEqual(drawn(">* xN", { turns: 1, enemies: [7], x: 3 }), {
    robots: [
      { team: 0, x: 5, y: 4, facing: "S", energy: 10, registers: [3, 0, 0] },
      { team: 1, x: 4, y: 5, facing: "E", energy: 7, registers: [0, 0, 0] },
    ],
    goal: [
      { measure: "reach", cells: [[5, 5]] },
      { measure: "cover", cells: [[4, 4]], most: 0, always: true },
    ],
  });
});
