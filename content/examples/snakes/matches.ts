import type { SnakesTypes } from "../../../engine/snakes/types.ts";
import type { Bilingual } from "../../../platform/language.ts";
import type { BattleExample, BotText, Run } from "../example.ts";
import { ARROW, HOUND, HUNTER, renamed } from "./bots.ts";
import {
  BITE,
  BODY_FAR,
  CLEAR_RUN,
  fan,
  FROM_WALL,
  ROOM,
  TAIL_ASIDE,
  TAIL_FAR,
  TAIL_NEAR,
} from "./cards.ts";
import { same, type SnakesExamples } from "./claims.ts";
import { card, snake } from "./drawing.ts";

const ROUNDS = 15;
/** Enough for the verdict under a match to name the winner. */
const SURE_ROUNDS = 100;

const BULLY = snake(
  "Bully",
  "Задира",
  BITE,
  fan("Towards an enemy's head", "К чужой голове", "H"),
  FROM_WALL,
  TAIL_ASIDE,
);

const COWARD = snake(
  "Coward",
  "Трусиха",
  BITE,
  card(
    "Away from an enemy's head",
    "Прочь от чужой головы",
    `.  .  .  @  .  .  .
     .  .  H4 H4 H4 .  .
     .  H4 H4 H4 H4 H4 .
     ${"H4 H4 H4 H4 H4 H4 H4\n".repeat(4)}`,
  ),
  TAIL_FAR,
  CLEAR_RUN,
);

const DUELLIST = snake("Duellist", "Дуэлянтка", BITE, BODY_FAR, CLEAR_RUN);
const SCAVENGER = snake("Scavenger", "Проныра", BITE, TAIL_NEAR, ROOM);

/** For matches of 1, 5 and 15 rounds with seeds 1 to 200: how often the first snake scores more. */
function percentsWon(run: Run<SnakesTypes>): number[] {
  return [1, 5, ROUNDS].map((rounds) => {
    const won = Array.from({ length: 200 }, (_, index) => run.match(rounds, { seed: index + 1 }))
      .filter(({ scores: [first, second] }) => first > second);
    return Math.round(won.length / 2);
  });
}

/** A match whose first side wins the round on show, the match on show, and a very long match. */
function beats(
  sides: BotText[],
  seed: number,
  caption: Bilingual<string>,
  ofThousand: number[],
): BattleExample<SnakesTypes> {
  return {
    game: "snakes",
    caption,
    sides,
    options: { seed },
    speed: 30,
    rounds: SURE_ROUNDS,
    claims: {
      "it wins this round": (run) => run.result().winner === 0,
      "it wins this match": (run) => run.match().scores[0] > run.match().scores[1],
      "of 1,000 rounds it wins as many as the text says, and more length": (run) => {
        const { wins, scores } = run.match(1000, { seed: 0 });
        return same(wins, ofThousand) && scores[0] > scores[1];
      },
    },
  };
}

export const examples: SnakesExamples = {
  "upset": {
    game: "snakes",
    caption: {
      en: "Duellist is the stronger snake, but in this battle it is eaten whole. Now play the " +
        "match, and see who wins that.",
      ru: "Дуэлянтка сильнее, но в этом бою её съедают целиком. А теперь сыграйте матч и " +
        "посмотрите, кто победит в нём.",
    },
    sides: [DUELLIST, SCAVENGER],
    options: { seed: 8 },
    speed: 30,
    rounds: ROUNDS,
    claims: {
      "Duellist is eaten in this round": (run) => same(run.result().lengths, [0, 20]),
      "it wins the match": (run) => run.match().scores[0] > run.match().scores[1] + 30,
      "its row of the table holds": (run) => same(percentsWon(run), [63, 74, 89]),
    },
  },
  "close-match": {
    game: "snakes",
    caption: {
      en: "Hunter has the same cards as Hound and one more, which makes it a little stronger. " +
        "Play several matches. Hunter loses about three out of ten.",
      ru: "У Охотницы те же карточки, что у Ищейки, и ещё одна, поэтому она чуть сильнее. " +
        "Сыграйте несколько матчей. Примерно три из десяти Охотница проиграет.",
    },
    sides: [HUNTER, HOUND],
    options: { seed: 1 },
    speed: 30,
    rounds: ROUNDS,
    claims: { "its row of the table holds": (run) => same(percentsWon(run), [40, 60, 70]) },
  },
  "duel": beats([DUELLIST, SCAVENGER], 2, {
    en: "In a duel, Duellist is much stronger than Scavenger.",
    ru: "В дуэли Дуэлянтка намного сильнее Проныры.",
  }, [633, 219]),
  "crowd": {
    game: "snakes",
    caption: {
      en: "The same two snakes, with two Hounds added. Now Scavenger does much better than " +
        "Duellist.",
      ru: "Те же две змеи и ещё две Ищейки. Теперь Проныра набирает намного больше Дуэлянтки.",
    },
    sides: [
      DUELLIST,
      SCAVENGER,
      renamed(HOUND, "Hound 1", "Ищейка 1"),
      renamed(HOUND, "Hound 2", "Ищейка 2"),
    ],
    options: { seed: 5 },
    speed: 30,
    rounds: SURE_ROUNDS,
    claims: {
      "Scavenger is well ahead in this round, this match and a long one": (run) =>
        [1, SURE_ROUNDS, 300].map((rounds) => run.match(rounds).scores)
          .every(([duellist, scavenger]) => scavenger > 1.4 * duellist),
    },
  },
  "bully-coward": beats([BULLY, COWARD], 1, {
    en: "Bully beats Coward. When Coward runs from Bully's head, its tail is easy to reach.",
    ru: "Задира побеждает Трусиху. Убегая от чужой головы, Трусиха подставляет свой хвост.",
  }, [770, 182]),
  "coward-arrow": beats([COWARD, ARROW], 1, {
    en:
      "Coward beats Arrow, which never looks for tails. It wins by a little, but nearly every time.",
    ru:
      "Трусиха побеждает Стрелу, которая не ищет хвостов. Перевес небольшой, зато он есть почти в каждом раунде.",
  }, [948, 43]),
  "arrow-bully": beats([ARROW, BULLY], 10, {
    en: "And Arrow beats Bully, although it has only two cards.",
    ru: "А Стрела побеждает Задиру, хотя у неё всего две карточки.",
  }, [547, 219]),
};
