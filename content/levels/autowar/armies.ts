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
function brawler(steps: number, blows: number): Bilingual<string> {
  return program(
    "walk:",
    ...unrolled("F.bump", steps),
    "  G.walk",
    "bump: I.bite R G.walk",
    "bite:",
    ...unrolled("A.walk", blows),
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
          "Every jump back costs a tick of growth. Grow to 120 robots in 250 ticks, with at most 20 commands.",
        ru:
          "Каждый прыжок назад отнимает у роста такт. Вырастите 120 роботов за 250 тактов. Команд — не больше 20.",
      },
      hints: [{
        en: "This program spends every second tick on `G.walk`.",
        ru: "Каждый второй такт эта программа тратит на `G.walk`.",
      }, {
        en: "Write `F.turn` eight times or more in a row.",
        ru: "Напишите `F.turn` подряд восемь раз или больше.",
      }, {
        en: "For the small program: going from the last command to the first is free.",
        ru: "Для короткой программы: переход от последней команды к первой бесплатен.",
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
          "Face to face, the robot that skips fewer blows wins. You cannot go round the Duellist, so beat it head-on.",
        ru:
          "Лицом к лицу побеждает тот, кто реже пропускает удары. Дуэлянта не обойти: одолейте его в лоб.",
      },
      hints: [{
        en:
          "The Duellist strikes three times and loses a tick on its jump. You lose every second tick.",
        ru: "Дуэлянт бьёт три раза и теряет такт на прыжок. Вы теряете каждый второй такт.",
      }, {
        en: "Write `A` six times or more before `G.bite`.",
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
          "The Brawler fights back. Outgrow it and outbite it: destroy its whole army in 300 ticks, with at most 20 commands.",
        ru:
          "Задира даёт сдачи. Растите быстрее и бейте чаще: уничтожьте всю его армию за 300 тактов. Команд — не больше 20.",
      },
      hints: [{
        en: "The Brawler loses one tick in three to `G`, walking or biting. So do you.",
        ru: "И на ходу, и в драке Задира теряет на `G` каждый третий такт. Вы тоже.",
      }, {
        en: "Make both runs longer: try eight of `F.bump` and four of `A.walk`.",
        ru: "Удлините обе серии: попробуйте восемь `F.bump` и четыре `A.walk`.",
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
          "This bot has long runs, and still loses to the Veteran. Find where it wastes ticks, and destroy the enemy in 8 battles of 10.",
        ru:
          "Серии у этого бота длинные, но Ветерану он проигрывает. Найдите, где он теряет такты, и уничтожьте врага в 8 боях из 10.",
      },
      hints: [{
        en: "A step needs a whole tick. So a question between two steps costs a whole tick too.",
        ru: "Шагу нужен целый такт. Поэтому и вопрос между двумя шагами обходится в целый такт.",
      }, {
        en:
          "`F.bump` already finds an enemy in the way, for free. Delete every `N>0.face` from the run.",
        ru:
          "`F.bump` и так находит врага на пути, причём даром. Удалите из серии шагов все `N>0.face`.",
      }, {
        en:
          "Small: nothing jumps to `face:` now, so that line can go. Quick: make both runs longer still.",
        ru:
          "Короче: на `face:` теперь никто не прыгает, и строку можно удалить. Быстрее: ещё удлините обе серии.",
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
