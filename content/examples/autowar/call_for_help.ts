import { BRAWLER, RESCUER, RESCUER_PARTS, WARDEN } from "./armies.ts";
import { army, type Examples, MATCH, ours, reaches, scene, stepsOf, theirs } from "./stage.ts";

const DUEL = [ours(5, 4, "E", 90), theirs(6, 4, "W", 40)];

export const examples: Examples = {
  "rescuer-flees": {
    game: "autowar",
    caption: {
      en:
        "A second enemy is biting the Rescuer's side. After one bout it calls, finds the way on its left open, and runs.",
      ru:
        "Второй враг кусает Спасателя в бок. После первой же серии ударов тот зовёт своих, видит, что слева свободно, и убегает.",
    },
    sides: [RESCUER, WARDEN],
    options: scene(11, ours(4, 5, "E", 180), theirs(5, 5, "W"), theirs(4, 6, "N")),
    claims: {
      "it strikes one bout, calls and runs": (run) =>
        /^[^A]*AAAAYSYLFF/.test(stepsOf(run, 0).map(({ letter }) => letter).join("")),
      "it gets away": (run) => run.result().robots[0].y < 5,
    },
  },
  "rescuer-helps": {
    game: "autowar",
    caption: {
      en:
        "Head-on the fighter gains nothing, so it calls. Its ally comes, walks round it and strikes the Warden in the side.",
      ru:
        "Лоб в лоб бойцу ничего не добиться, и он зовёт подмогу. Союзник подходит, огибает его и бьёт Сторожа в бок.",
    },
    sides: [RESCUER, WARDEN],
    options: scene(60, ...DUEL, ours(2, 9, "N")),
    follow: 2,
    speed: 3,
    claims: {
      "the ally hears and circles": (run) => reaches(run, 2, "help") && reaches(run, 2, "circle"),
      "it strikes the side": (run) =>
        stepsOf(run, 2).some(({ outcome }) => outcome.kind === "hit" && outcome.side === "side"),
      "they win": (run) => run.result().teams[1].robots === 0,
      "alone, the fighter does not": (run) =>
        run.result(60, { robots: DUEL }).teams[1].robots === 1,
    },
  },
  "rescuer-battle": {
    ...MATCH,
    caption: {
      en: "Against the Brawler the Rescuer wins nearly every round. The rings are its calls.",
      ru: "У Задиры Спасатель выигрывает почти каждый раунд. Расходящиеся волны — его сигналы.",
    },
    sides: [RESCUER, BRAWLER],

    claims: {
      "it wins nearly every round": (run) => run.match().wins[0] >= 13,
    },
  },
  "radio-or-not": {
    ...MATCH,
    caption: {
      en: "The Mute is the Rescuer without `S5.help`. Over 60 rounds it does no worse.",
      ru: "Молчун — это Спасатель без `S5.help`. В матче из 60 раундов он ничуть не хуже.",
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
