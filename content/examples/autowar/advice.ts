import { RESCUER, runner } from "./armies.ts";
import { army, energiesAre, type Examples, MATCH, ours, scene, theirs, unrolled } from "./stage.ts";

export const examples: Examples = {
  "numbers-win": {
    ...MATCH,
    caption: {
      en:
        "The Runner has no radio, no memory and no plan. By tick 150 it has more robots, and it wins nearly every round.",
      ru:
        "У Бегуна нет ни связи, ни памяти, ни плана. Но к 150-му такту роботов у него больше, и он выигрывает почти каждый раунд.",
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
        "Neither fights. One turns after 40 steps, the other after 10, and the longer text wins all 15 rounds.",
      ru:
        "Оба не дерутся. Один сворачивает после 40 шагов, другой — после 10, и длинный текст выигрывает все 15 раундов.",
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
        "Seven robots in 12 ticks, against the Walker's two. The founder pays 5 for its first `TRANSFER`, which finds nobody.",
      ru:
        "Семь роботов за 12 тактов; у Ходока за то же время — два. Первая передача основателя уходит в пустоту и стоит ему 5.",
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
  "unrolled-blows": {
    game: "autowar",
    caption: {
      en:
        "Head-on and equal, but one strikes on eight ticks out of nine and the other on every second tick.",
      ru: "Лоб в лоб, силы равны. Только один бьёт восемь тактов из девяти, а другой — через такт.",
    },
    sides: [
      army("Eight", "Восемь", "bite:", ...unrolled("ATTACK", 8), "  GOTO.bite"),
      army("One", "Один", "bite: ATTACK GOTO.bite"),
    ],
    options: scene(40, ours(4, 4, "E"), theirs(5, 4, "W")),
    speed: 4,
    claims: {
      "in 18 ticks it is 16 blows against 9": (run) => energiesAre(run, 18, 85, 15),
      "the unrolled one wins": (run) => run.result().teams[1].robots === 0,
    },
  },
};
