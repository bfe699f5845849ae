import assert from "node:assert/strict";
import { unwrap } from "../../../engine/diagnostic.ts";
import { finish } from "../../../engine/job.ts";
import { checkLevel, gradeProgram } from "../../../engine/levels/grade.ts";
import { asMatch } from "../../../engine/levels/match.ts";
import { cellAt } from "../../../engine/snakes/card.ts";
import { GAMOS_MARK } from "../../../engine/snakes/passport.ts";
import {
  answerOf,
  challengeId,
  challengeLevel,
  challengerOf,
  ownBot,
} from "../../../features/challenge/challenge.ts";
import { BATTLE_VIEWS } from "../../../features/games.ts";
import { afterStroke } from "../../../features/snakes/editor/card_edits.ts";
import { LANGUAGES } from "../../../platform/language.ts";

const { autowar, snakes } = BATTLE_VIEWS;

function builtIn(game, id) {
  const { name, text } = game.builtIns.find((bot) => bot.id === id);
  return { game: game.id, name: name.en, text: text.en };
}

const levelOf = (game, id, lang = "en") => challengeLevel(game, builtIn(game, id), undefined, lang);
const grade = (level, text) => unwrap(finish(gradeProgram(level, text)));

/** What each game's suggestion tells the player to do, and the bots that it then beats. */
const SUGGESTIONS = [
  {
    game: autowar,
    beats: ["homebody", "biter"],
    follow: ({ start, tools }) => start + `${tools[0]} `.repeat(3),
  },
  {
    game: snakes,
    beats: ["midfielder", "escaper", "untangler", "chaser"],
    follow({ start }) {
      const snake = unwrap(snakes.syntax.parse(start));
      const brush = { tool: "enemyTail", negated: false, group: null };
      const tap = (card, column) => afterStroke(card, brush, [cellAt(column, 5)]);
      const cards = snake.cards.with(0, [2, 3, 4].reduce(tap, snake.cards[0]));
      return snakes.syntax.print({ ...snake, cards });
    },
  },
];

for (const { game, beats, follow } of SUGGESTIONS) {
  Deno.test(`${game.id}: the first suggestion turns losses into wins`, () => {
    for (const id of beats) {
      for (const lang of LANGUAGES) {
        const level = levelOf(game, id, lang);
        assert.equal(grade(level, level.start).passed, false, id);
        assert.equal(grade(level, follow(level)).passed, true, id);
      }
    }
  });

  Deno.test(`${game.id}: it helps on other seeds too, and is not enough for the champion`, () => {
    const level = { ...levelOf(game, beats.at(-1)), ...asMatch({ seed: 1000, barred: [] }, 200) };
    const share = (text) => grade(level, text).match.shares[0];
    assert.ok(share(level.start) < 0.45 && share(follow(level)) > 0.55);
    assert.equal(grade(levelOf(game, "champion"), follow(level)).passed, false);
  });

  Deno.test(`${game.id}: a challenge is a sound level`, () => {
    for (const lang of LANGUAGES) {
      const level = unwrap(checkLevel(levelOf(game, "champion", lang)));
      assert.deepEqual(game.syntax.parse(level.start).diagnostics, []);
    }
  });
}

Deno.test("sending a snake's own cards back does not beat it", () => {
  for (const { id, text } of snakes.builtIns) {
    assert.equal(grade(levelOf(snakes, id), text.en).passed, false, id);
  }
});

Deno.test("a snake of the Gamos game fights by the rule that it was made for", () => {
  const plain = builtIn(snakes, "chaser");
  const classic = { ...plain, text: plain.text.replace(/^about:.*/m, `about: ${GAMOS_MARK}`) };
  const [usual, advised] = [plain, classic].map((bot) => challengeLevel(snakes, bot, plain, "en"));
  assert.deepEqual([usual.options.choice, advised.options.choice], ["random", "best"]);
  assert.match(advised.hints.at(-1), /Gamos/);
});

Deno.test("the player begins with their latest bot that is theirs and can fight", () => {
  const challenger = { game: "autowar", name: "Theirs", text: "F" };
  const saved = [
    { ...challenger, name: "Saved from the link" },
    { ...challenger, text: "L", author: "Pupil 1" },
    { ...challenger, text: "G.nowhere" },
    { ...challenger, name: "Mine", text: "R" },
    { ...challenger, name: "Older", text: "B" },
  ];
  assert.equal(ownBot(saved.slice(0, 3), challenger, autowar), undefined);
  const { start, tools } = challengeLevel(
    autowar,
    challenger,
    ownBot(saved, challenger, autowar),
    "en",
  );
  assert.deepEqual([start, tools], ["R", undefined]);
});

Deno.test("an answer is the player's own, unless it is someone else's bot unchanged", () => {
  const saved = [{ game: "autowar", name: "Theirs", text: "L", author: "Pupil 1" }];
  const answer = (text) => answerOf({ game: "autowar", name: "Mine", text }, saved);
  assert.deepEqual(answer("L"), saved[0]);
  assert.deepEqual(answer("L F"), { game: "autowar", name: "Mine", text: "L F" });
});

Deno.test("a link's names are tidied, and do not decide which challenge it is", () => {
  const bot = { game: "autowar", name: " \n", text: "F", author: `\u202E${"x".repeat(500)}` };
  const { name, author } = challengerOf(bot);
  assert.deepEqual([name, author], ["?", "x".repeat(40)]);
  assert.equal(challengeId(bot), challengeId({ ...bot, name: "Other", author: undefined }));
  assert.notEqual(challengeId(bot), challengeId({ ...bot, text: "L" }));
});
