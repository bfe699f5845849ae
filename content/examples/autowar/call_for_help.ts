import { BRAWLER, RESCUER, RESCUER_PARTS, WARDEN } from "./armies.ts";
import { army, type Examples, MATCH, ours, reaches, scene, stepsOf, theirs } from "./stage.ts";

const DUEL = [ours(5, 4, "E", 90), theirs(6, 4, "W", 40)];

export const examples: Examples = {
  "rescuer-flees": {
    game: "autowar",
    caption: {
      en:
        "One enemy bites the Rescuer head-on, and another from the side. After four bites of its own, the Rescuer sees that it is losing. It calls for help, turns left and runs away.",
      ru:
        "Один враг кусает Спасателя в лоб, а другой — сбоку. Укусив четыре раза, Спасатель видит, что проигрывает. Он зовёт на помощь, поворачивает налево и убегает.",
    },
    sides: [RESCUER, WARDEN],
    options: scene(11, ours(4, 5, "E", 180), theirs(5, 5, "W"), theirs(4, 6, "N")),
    claims: {
      "it bites four times, calls and runs": (run) =>
        /^[^A]*AAAAYSYLFF/.test(stepsOf(run, 0).map(({ letter }) => letter).join("")),
      "it gets away": (run) => run.result().robots[0].y < 5,
    },
  },
  "rescuer-helps": {
    game: "autowar",
    caption: {
      en:
        "The robot in the middle cannot beat the Warden head-on, so it calls for help. Its ally comes, walks round it, and bites the Warden from the side.",
      ru:
        "Робот в середине не может победить Сторожа лоб в лоб и зовёт на помощь. Союзник подходит, обходит его и кусает Сторожа сбоку.",
    },
    sides: [RESCUER, WARDEN],
    options: scene(60, ...DUEL, ours(2, 9, "N")),
    follow: 2,
    speed: 3,
    claims: {
      "the ally hears and circles": (run) => reaches(run, 2, "help") && reaches(run, 2, "circle"),
      "it bites the side": (run) =>
        stepsOf(run, 2).some(({ outcome }) => outcome.kind === "hit" && outcome.side === "side"),
      "they win": (run) => run.result().teams[1].robots === 0,
      "alone, the fighter does not": (run) =>
        run.result(60, { robots: DUEL }).teams[1].robots === 1,
    },
  },
  "rescuer-battle": {
    ...MATCH,
    caption: {
      en:
        "The Rescuer beats the Brawler in nearly every round. A ring spreads over the field each time a robot calls for help.",
      ru:
        "Спасатель побеждает Задиру почти в каждом раунде. Когда робот зовёт на помощь, по полю расходится волна.",
    },
    sides: [RESCUER, BRAWLER],

    claims: {
      "it wins nearly every round": (run) => run.match().wins[0] >= 13,
    },
  },
  "radio-or-not": {
    ...MATCH,
    caption: {
      en:
        "The Mute is the Rescuer without `S5.help`. In a match of 60 rounds, it wins at least as often as the Rescuer.",
      ru:
        "Молчун — это Спасатель без команды `S5.help`. В матче из 60 раундов он побеждает не реже Спасателя.",
    },
    sides: [
      RESCUER,
      army(
        "Mute",
        "Молчун",
        ...Object.values(RESCUER_PARTS).flat().filter((line) => !line.includes("S5.help")),
      ),
    ],
    rounds: 60,
    claims: {
      "the Mute wins at least half": (run) => run.match().wins[1] >= 30,
    },
  },
};
