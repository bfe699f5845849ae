import type { Bilingual } from "../../../platform/language.ts";
import { BRAWLER, runner, VETERAN } from "../../examples/autowar/armies.ts";
import { army, program, unrolled } from "../../examples/autowar/stage.ts";
import { type BattleLevelSource, type Chapter, seeds } from "../level.ts";
import { drawn, NO_ENEMIES } from "./stage.ts";

const DUELLIST = army(
  "Duellist",
  "Дуэлянт",
  "wait: I.bite G.wait",
  "bite: A.wait A.wait A.wait G.bite",
);

const FACE = "face: I.bite R G.face";

/** The Brawler's own design, with runs of the given lengths. */
function brawler(steps: number, bites: number): Bilingual<string> {
  return program(
    "walk:",
    ...unrolled("F.bump", steps),
    "  G.walk",
    "bump: I.bite R G.walk",
    "bite:",
    ...unrolled("A.walk", bites),
    "  G.bite",
  );
}

export const armies: Chapter<BattleLevelSource> = {
  title: { en: "Armies", ru: "Армии" },
  levels: {
    "unroll": {
      title: { en: "Baby boom", ru: "Бурный рост" },
      task: {
        en:
          "Each `G.walk` wastes a tick in which the robot could gain energy. Grow to 120 robots in 250 ticks, with at most 20 commands.",
        ru:
          "На каждую `G.walk` уходит такт, в котором робот не получает энергии. Вырастите 120 роботов за 250 тактов. Команд — не больше 20.",
      },
      hints: [{
        en: "This program takes one step and then jumps, so it wastes every second tick.",
        ru:
          "Эта программа после каждого шага делает переход, поэтому каждый второй такт пропадает.",
      }, {
        en: "Write `F.turn` eight or more times in a row.",
        ru: "Напишите `F.turn` подряд восемь раз или больше.",
      }, {
        en:
          "For a shorter program: delete `G.walk`. After the turn, the program starts again by itself, and that takes no time.",
        ru:
          "Чтобы программа стала короче: уберите `G.walk`. После поворота программа сама начнётся заново, и время на это не тратится.",
      }],
      start: program("walk: F.turn G.walk", "turn: R"),
      solutions: [
        program("walk:", ...unrolled("F.turn", 8), "  G.walk", "turn: R"),
        program("walk:", ...unrolled("F.turn", 18), "  G.walk", "turn: R"),
        program(...unrolled("F.turn", 7), "turn: R"),
      ],
      opponents: [],
      options: { size: 20, ticks: 250 },
      trials: seeds(4),
      goal: [{ measure: "own", least: 120 }],
      when: "ever",
      cap: 20,
      small: 8,
      quick: 215,
      speed: 50,
      manual: "advice#unroll",
    },
    "duel": {
      title: { en: "Duel", ru: "Дуэль" },
      task: {
        en:
          "Face to face, the robot that bites more often wins. You cannot go round the Duellist, so destroy it head-on.",
        ru:
          "В драке лоб в лоб побеждает тот, кто кусает чаще. Обойти Дуэлянта нельзя, поэтому уничтожьте его в лоб.",
      },
      hints: [{
        en:
          "The Duellist bites three times, and then loses a tick on a jump. Your robot loses a tick after every bite.",
        ru:
          "Дуэлянт кусает три раза, а потом теряет такт на переход. Ваш робот теряет такт после каждого укуса.",
      }, {
        en: "Write `A` six or more times before `G.bite`.",
        ru: "Напишите `A` перед `G.bite` шесть раз или больше.",
      }],
      start: program("walk: F.bite G.walk", "bite: A G.bite"),
      solutions: [
        program("walk: F.bite G.walk", "bite: A A A A A A G.bite"),
        program("walk: F.bite G.walk", "bite: A A A A A G.bite"),
        program("walk: F.bite G.walk", "bite: A A A A A A A A", "A A A A A A A A G.bite"),
      ],
      opponents: [DUELLIST],
      options: { size: 10, ticks: 100 },
      trials: [3, 1, 4].map((steps, turns) => {
        const side = "x".repeat(steps + 3);
        return drawn(`${side} x>${".".repeat(steps)}W ${side}`, {
          turns,
          energy: 50,
          enemies: [20],
        });
      }),
      goal: [NO_ENEMIES],
      when: "end",
      small: 8,
      quick: 40,
      speed: 15,
      manual: "advice#unroll",
    },
    "beat-the-brawler": {
      title: { en: "Beat the Brawler", ru: "Победить Задиру" },
      task: {
        en:
          "The Brawler bites back. Grow faster and bite more often than it does. Destroy its army in 300 ticks, with at most 20 commands.",
        ru:
          "Задира кусает в ответ. Растите быстрее и кусайте чаще, чем он. Уничтожьте его армию за 300 тактов. Команд — не больше 20.",
      },
      hints: [{
        en:
          "The Brawler loses every third tick on `G`, both when it walks and when it bites. Your program does the same.",
        ru:
          "И при ходьбе, и в драке Задира теряет на `G` каждый третий такт. Ваша программа — тоже.",
      }, {
        en: "Put more commands before each `G`. Try `F.bump` eight times and `A.walk` four times.",
        ru:
          "Поставьте перед каждой `G` больше команд. Попробуйте написать `F.bump` восемь раз, а `A.walk` — четыре.",
      }],
      start: program(
        "walk: F.bump F.bump G.walk",
        "bump: I.bite R G.walk",
        "bite: A.walk A.walk G.bite",
      ),
      solutions: [brawler(8, 4), brawler(6, 2), brawler(11, 4)],
      opponents: [BRAWLER],
      options: { size: 20, ticks: 300 },
      trials: seeds(8),
      goal: [NO_ENEMIES],
      when: "end",
      needed: 6,
      cap: 20,
      small: 13,
      quick: 240,
      speed: 60,
      manual: "advice#unroll",
    },
    "beat-the-veteran": {
      title: { en: "Beat the Veteran", ru: "Победить Ветерана" },
      task: {
        en:
          "This bot seldom uses `G`, but it still loses to the Veteran. Find where it wastes ticks. Destroy the Veteran's army in 8 battles of 10.",
        ru:
          "Этот бот редко выполняет `G`, но Ветерану проигрывает. Найдите, где он теряет такты. Уничтожьте армию Ветерана в 8 боях из 10.",
      },
      hints: [{
        en:
          "A step needs a whole tick, so it cannot share one with a question. Each question between two steps wastes a tick.",
        ru:
          "Шагу нужен целый такт, поэтому в один такт с вопросом он не помещается. На каждый вопрос между двумя шагами пропадает такт.",
      }, {
        en:
          "`F.bump` already notices an enemy in the way, and takes no extra time for it. Delete every `N>0.face` between the steps.",
        ru:
          "`F.bump` и так замечает врага на пути и не тратит на это лишнего времени. Удалите все `N>0.face` между шагами.",
      }, {
        en:
          "For a shorter program: nothing jumps to `face:` now, so delete that line. For a faster one: add even more steps and bites.",
        ru:
          "Чтобы программа стала короче: к метке `face:` переходов больше нет, удалите эту строку. Чтобы стала быстрее: добавьте ещё шагов и укусов.",
      }],
      start: program(
        "run:",
        ...unrolled("F.bump", 24).flatMap((line) => [line, "  N>0.face"]),
        "bump: I.bite R.bump G.run",
        "bite:",
        ...unrolled("A.run", 16),
        "  G.bite",
        FACE,
      ),
      solutions: [
        program(...runner(24, 16), FACE),
        program(...runner(24, 16)),
        program(...runner(32, 24)),
      ],
      opponents: [VETERAN],
      options: { size: 20, ticks: 1000 },
      trials: seeds(10),
      goal: [NO_ENEMIES],
      when: "end",
      needed: 8,
      cap: 100,
      small: 44,
      quick: 265,
      speed: 60,
      manual: "advice#think-for-free",
    },
  },
};
