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
  "three-blows": {
    game: "autowar",
    caption: {
      en:
        "From top to bottom: in the back, in the side, head-on. The Sleepers regain 2 a tick, so in three ticks the last loses only 9, while the first is gone.",
      ru:
        "Сверху вниз: удары сзади, сбоку и спереди. Сони восстанавливают по 2 за такт, так что за три такта нижний теряет всего 9, а верхний погибает.",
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
      "blows take 20, 10 and 5": (run) => energiesAre(run, 1, 70, 60, 55, 32, 42, 47),
      "the first victim dies, and the last blow is paid in full": (run) =>
        energiesAre(run, 3, 110, 80, 65, 26, 41),
    },
  },
  "deadlock": {
    game: "autowar",
    caption: {
      en:
        "The upper pair trade 5 for 5 and get nowhere. Below, a second robot strikes from the side and ends the same duel in five ticks.",
      ru:
        "Верхняя пара обменивается ударами по 5, и ничего не меняется. Внизу второй робот бьёт сбоку, и такая же дуэль кончается за пять тактов.",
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
        "Two blows land in the Lookout's back and side before it has turned. After that each is worth only 5, and it answers them.",
      ru:
        "Пока Караульный разворачивается, он успевает получить удары сзади и сбоку. Дальше удары стоят всего по 5, и он на них отвечает.",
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
      "the blows are worth 20, 10 and then 5": (run) =>
        `${run.steps().filter(({ actor }) => actor === 0).map((step) => step.energyChange)}` ===
          "20,10,5,5,5,5",
      "it strikes back": (run) =>
        run.steps().some(({ actor, outcome }) => actor === 1 && outcome.kind === "hit"),
    },
  },
};
