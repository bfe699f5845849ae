import type { AutoWarTypes } from "../../../engine/autowar/types.ts";
import type { BattleExample } from "../example.ts";

const robots = [{ team: 0, x: 2, y: 4, facing: "E", energy: 90 }];
const options = { size: 10, seed: 1, ticks: 200, robots };

export const examples: Record<string, BattleExample<AutoWarTypes>> = {
  "first-robot": {
    game: "autowar",
    caption: {
      en: "A robot that steps off the right edge of the field comes back on the left.",
      ru: "Робот, который ушёл за правый край поля, появляется слева.",
    },
    sides: [{ name: { en: "Walker", ru: "Ходок" }, text: "FORWARD" }],
    options,
    speed: 8,
    claims: {
      "a step earns 2 energy": (run) => run.result(1).robots[0].energy === 92,
      "it divides at 100": (run) =>
        run.result(4).robots.length === 1 && run.result(5).robots.length === 2,
      "the army stays on one line": (run) => run.result().robots.every(({ y }) => y === 4),
      "it jams": (run) => run.steps().some(({ outcome }) => outcome.kind === "blocked"),
    },
  },
  "turning-robot": {
    game: "autowar",
    caption: {
      en: "Try `LEFT` in place of `WHERE`, or add more lines of `FORWARD.turn`.",
      ru: "Попробуйте `LEFT` вместо `WHERE` или добавьте ещё строк `FORWARD.поворот`.",
    },
    sides: [{
      name: { en: "Wanderer", ru: "Бродяга" },
      text: {
        en:
          "FORWARD.turn * if blocked, go to turn\nFORWARD.turn\nFORWARD.turn\nturn:\nWHERE * left or right, at random",
        ru:
          "FORWARD.поворот * если занято — поворот\nFORWARD.поворот\nFORWARD.поворот\nповорот:\nWHERE * влево или вправо, случайно",
      },
    }],
    options,
    speed: 15,
    claims: {
      "it outgrows a single line": (run) => run.result().robots.length > 10,
    },
  },
};
