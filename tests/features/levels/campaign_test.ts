import assert from "node:assert/strict";
import { LEVELS } from "../../../content/levels/campaign.ts";
import { BATTLE_DESCRIPTORS, BATTLE_GAME_IDS } from "../../../engine/descriptors.ts";
import { error } from "../../../engine/diagnostic.ts";
import { COMMON_MEASURES, trialScenario } from "../../../engine/levels/level.ts";
import { LEVEL_WORDS } from "../../../features/level_words.ts";
import { levelPageIn, withOpening } from "../../../features/levels/campaign/outline.ts";
import { levelToPlay } from "../../../features/levels/campaign/paths.ts";
import { describeMiss } from "../../../features/levels/words.ts";
import { openingOf } from "../../../platform/arena/opening.ts";
import { LANGUAGES } from "../../../platform/language.ts";

Deno.test("Continue stays in the game played last for as long as it has an unsolved level", () => {
  const levels = ["a/1", "a/2", "a/3", "b/1", "b/2"].map((id) => ({ id }));
  const cases = [
    ["", [], "a/1"],
    ["gone/1", ["a/1"], "a/2"],
    ["a/2", [], "a/2"],
    ["a/2", ["a/2"], "a/3"],
    ["a/3", ["a/2", "a/3"], "a/1"],
    ["a/3", ["a/1", "a/2", "a/3"], "b/1"],
    ["b/2", levels.map(({ id }) => id), undefined],
  ];
  for (const [last, solved, expected] of cases) {
    assert.equal(levelToPlay(levels, last, (id) => solved.includes(id))?.id, expected);
  }
});

Deno.test("every measure has words for too little and for too much", () => {
  for (const game of BATTLE_GAME_IDS) {
    for (const measure of [...COMMON_MEASURES, ...BATTLE_DESCRIPTORS[game].measures]) {
      const sentences = LANGUAGES.flatMap((lang) =>
        [{ found: 0, least: 1 }, { found: 1, most: 0 }].map((values) =>
          describeMiss(LEVEL_WORDS[game][lang], error(`goal.${measure}`, values))
        )
      );
      assert.equal(new Set(sentences).size, 4, measure);
      assert.doesNotMatch(sentences.join(), /undefined/);
      // A teacher reads them of a pupil's bot.
      assert.doesNotMatch(sentences.join(" "), /(^| )(you|your|вы|ваш\S*) /i);
    }
  }
});

Deno.test("the board that a level's page brings is the one that its solution starts on", () => {
  for (const entry of LEVELS.filter(({ game }) => game !== "mk61")) {
    const { level, solution, opening } = withOpening(levelPageIn(entry, "en"));
    assert.deepEqual(opening, openingOf(trialScenario(level, 0, solution)), entry.id);
  }
});
