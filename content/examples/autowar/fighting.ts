import { WARDEN } from "./armies.ts";
import {
  army,
  energiesAre,
  type Examples,
  ours,
  robotIs,
  scene,
  SLEEPER,
  theirs,
} from "./stage.ts";

export const examples: Examples = {
  "three-bites": {
    game: "autowar",
    caption: {
      en:
        "The top Sleeper is bitten from behind, the middle one from the side, and the bottom one head-on. They rest, so each gains 2 a tick. After three ticks the top one is dead, while the bottom one has lost only 9.",
      ru:
        "Верхнего Соню кусают сзади, среднего — сбоку, нижнего — в лоб. Сони отдыхают и получают по 2 единицы за такт. Через три такта верхний погибает, а нижний теряет всего 9.",
    },
    sides: [army("Raiders", "Налётчики", "ATTACK"), SLEEPER],
    options: scene(
      3,
      ...[2, 4, 6].map((y) => ours(4, y, "E")),
      theirs(5, 2, "E"),
      theirs(5, 4, "N"),
      theirs(5, 6, "W"),
    ),
    speed: 1,
    claims: {
      "bites take 20, 10 and 5": (run) => energiesAre(run, 1, 70, 60, 55, 32, 42, 47),
      "the first victim dies, and the last bite is paid in full": (run) =>
        energiesAre(run, 3, 110, 80, 65, 26, 41),
    },
  },
  "deadlock": {
    game: "autowar",
    caption: {
      en:
        "The two robots at the top bite each other head-on, and both stay at 50. In the fight below, an ally joins in from the side, and the enemy dies in five ticks.",
      ru:
        "Два верхних робота кусают друг друга в лоб, и у обоих остаётся по 50. В нижней драке союзник помогает сбоку, и враг погибает за пять тактов.",
    },
    sides: [army("Raiders", "Налётчики", "ATTACK"), WARDEN],
    options: scene(
      5,
      ours(4, 2, "E"),
      theirs(5, 2, "W"),
      ours(4, 6, "E"),
      theirs(5, 6, "W"),
      ours(5, 7, "N"),
    ),
    speed: 1,
    claims: {
      "the lower Warden lasts four ticks": (run) => robotIs(run, 4, { id: 3, energy: 10 }),
      "the upper pair stay level": (run) => energiesAre(run, 5, 50, 50, 50, 100),
    },
  },
  "face-the-enemy": {
    game: "autowar",
    caption: {
      en:
        "While the Lookout turns, it is bitten from behind and from the side, and loses 20 and 10. Once it faces the enemy, each bite takes only 5, and it bites back.",
      ru:
        "Пока Караульный поворачивается, его кусают сзади и сбоку, и он теряет 20 и 10. Когда он встаёт к врагу лицом, укусы отнимают только по 5, и он кусает в ответ.",
    },
    sides: [
      army(
        "Lookout",
        "Караульный",
        "watch: N>0.face PAUSE G.watch",
        "face:  RIGHT I.bite G.face",
        "bite:  A.watch A.watch A.watch",
        "       A.watch G.bite",
      ),
      WARDEN,
    ],
    options: scene(6, theirs(4, 4, "E"), ours(5, 4, "E", 90)),
    follow: 1,
    speed: 1,
    claims: {
      "the bites are worth 20, 10 and then 5": (run) =>
        `${run.steps().filter(({ actor }) => actor === 0).map((step) => step.energyChange)}` ===
          "20,10,5,5,5,5",
      "it bites back": (run) =>
        run.steps().some(({ actor, outcome }) => actor === 1 && outcome.kind === "hit"),
    },
  },
};
