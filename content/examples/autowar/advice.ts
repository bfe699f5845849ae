import { RESCUER, runner } from "./armies.ts";
import { army, energiesAre, type Examples, MATCH, ours, scene, theirs, unrolled } from "./stage.ts";

export const examples: Examples = {
  "numbers-win": {
    ...MATCH,
    caption: {
      en:
        "The Runner sends no messages and uses no registers. But by tick 150 it has more robots than the Rescuer, and it wins nearly every round.",
      ru:
        "Бегун не посылает сообщений и не пользуется регистрами. Но к 150-му такту роботов у него больше, чем у Спасателя, и он выигрывает почти каждый раунд.",
    },
    sides: [army("Runner", "Бегун", ...runner(16, 8)), RESCUER],
    claims: {
      "it is ahead by tick 150": (run) =>
        run.result(150).teams[0].robots > run.result(150).teams[1].robots,
      "it wins nearly every round": (run) => run.match().wins[0] >= 13,
    },
  },
  "forty-against-ten": {
    ...MATCH,
    caption: {
      en:
        "Neither bot bites. One takes 40 steps and then turns, and the other takes 10. The longer program wins all 15 rounds.",
      ru:
        "Эти боты не кусаются. Один поворачивает после 40 шагов, а другой — после 10. Длинная программа выигрывает все 15 раундов.",
    },
    sides: [
      army("Forty", "Сорок", ...unrolled("F.turn", 40), "turn: W"),
      army("Ten", "Десять", ...unrolled("F.turn", 10), "turn: W"),
    ],
    claims: {
      "the longer wins all 15 rounds": (run) => run.match().wins[0] === 15,
    },
  },
  "sowing": {
    game: "autowar",
    caption: {
      en:
        "After 12 ticks the Planters have seven robots, and the Walker has two. The first robot has no parent ahead, so its `TRANSFER50` fails: it loses 5 energy and jumps to `sow`.",
      ru:
        "Через 12 тактов у Садовников семь роботов, а у Ходока два. Перед первым роботом родителя нет, поэтому его `TRANSFER50` не удаётся: он теряет 5 единиц и переходит к метке `sow`.",
    },
    sides: [
      army(
        "Planters",
        "Садовники",
        "TRANSFER50.sow * to parent | родителю",
        "grow: P P P P G.grow",
        "sow:  F P F P F P F P F P F",
        "      G.sow",
      ),
      army("Walker", "Ходок", "FORWARD"),
    ],
    options: scene(12, ours(1, 3, "E", 105), theirs(1, 6, "E", 105)),
    claims: {
      "a child every two ticks": (run) =>
        [2, 4, 6, 8, 10, 12].every((tick) => run.result(tick).teams[0].robots === 1 + tick / 2),
      "walking gives two": (run) => run.result().teams[1].robots === 2,
      "the first transfer costs 5": (run) => run.result(1).teams[0].energy === 100,
    },
  },
  "unrolled-bites": {
    game: "autowar",
    caption: {
      en:
        "Both robots start with 50 energy. One bites in eight ticks out of nine, and the other only in every second tick. The one that bites more often wins.",
      ru:
        "У обоих роботов по 50 единиц энергии. Один кусает в восьми тактах из девяти, а другой — только через такт. Побеждает тот, кто кусает чаще.",
    },
    sides: [
      army("Eight", "Восемь", "bite:", ...unrolled("ATTACK", 8), "  GOTO.bite"),
      army("One", "Один", "bite: ATTACK GOTO.bite"),
    ],
    options: scene(40, ours(4, 4, "E"), theirs(5, 4, "W")),
    speed: 4,
    claims: {
      "in 18 ticks it is 16 bites against 9": (run) => energiesAre(run, 18, 85, 15),
      "the unrolled one wins": (run) => run.result().teams[1].robots === 0,
    },
  },
};
