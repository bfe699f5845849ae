import { AUTOWAR_BOTS } from "../../bots/autowar/catalog.ts";
import { BRAWLER, GRAZER, runner, VETERAN, WARDEN } from "../../examples/autowar/armies.ts";
import { army, ours, program, SLEEPER, theirs, unrolled } from "../../examples/autowar/stage.ts";
import { type BattleLevelSource, type Chapter, seeds } from "../level.ts";

const hunt = (
  leg: number,
): string[] => [`hunt${leg}: F.bite${leg} G.hunt${leg}`, `bite${leg}: A.done${leg} G.bite${leg}`];

export const chapters: Chapter<BattleLevelSource>[] = [{
  title: { en: "First steps", ru: "Первые шаги" },
  levels: {
    "first-move": {
      title: { en: "Your first move", ru: "Первый ход" },
      task: {
        en: "Your robot walks up to a sleeping enemy and only pushes at it. Add `ATTACK`.",
        ru: "Ваш робот подходит к спящему врагу и только толкается. Добавьте `ATTACK`.",
      },
      hints: [{
        en:
          "Tap the program, and type `ATTACK` in capitals under `FORWARD`. The robot will step and strike in turn.",
        ru:
          "Коснитесь программы и под `FORWARD` наберите заглавными латинскими буквами `ATTACK`. Робот будет чередовать шаг и удар.",
      }],
      start: "FORWARD\n",
      solutions: ["FORWARD\nATTACK\n"],
      opponents: [SLEEPER],
      options: { size: 10, ticks: 40 },
      trials: [
        { seed: 1, robots: [ours(2, 4, "E"), theirs(6, 4, "E")] },
        { seed: 2, robots: [ours(5, 8, "N"), theirs(5, 3, "N")] },
        { seed: 3, robots: [ours(1, 6, "W"), theirs(7, 6, "W")] },
      ],
      goal: [{ measure: "enemies", most: 0 }],
      when: "end",
      manual: "field",
      speed: 6,
      tools: ["ATTACK"],
      small: 2,
      quick: 20,
    },
    "turn-aside": {
      title: { en: "Out of the jam", ru: "Из пробки" },
      task: {
        en:
          "This army fills one lane and jams. Make a robot turn when its step is blocked. Have at least 30 robots after 400 ticks.",
        ru:
          "Эта армия забивает одну дорожку и встаёт. Научите робота сворачивать, когда шаг не удался. Через 400 тактов нужно иметь не меньше 30 роботов.",
      },
      hints: [{
        en: "`FORWARD.turn` goes to the label `turn` when the way is blocked.",
        ru: "Если путь закрыт, `FORWARD.turn` переходит к метке `turn`.",
      }, {
        en: "Add a last line `turn: RIGHT`. After it the program starts again by itself.",
        ru: "Добавьте в конец строку `turn: RIGHT`. После неё программа сама начнётся сначала.",
      }],
      start: program("walk: FORWARD", "      GOTO.walk", ""),
      solutions: [program("walk: FORWARD.turn", "      GOTO.walk", "turn: RIGHT")],
      opponents: [],
      options: { size: 10, ticks: 400 },
      trials: seeds(4),
      goal: [{ measure: "own", least: 30 }],
      when: "end",
      manual: "programs",
      speed: 40,
    },
    "quick-look": {
      title: { en: "No time to lose", ru: "Не теряя ни такта" },
      task: {
        en:
          "A weak enemy is next door, on a different side in each trial. Destroy it within 3 ticks. This program is too slow for one of the four sides.",
        ru:
          "Рядом стоит ослабевший враг, в каждом испытании с другой стороны. Уничтожьте его за 3 такта. На одну из четырёх сторон этой программе не хватает времени.",
      },
      hints: [{
        en:
          "The blow needs the third tick to itself, which leaves 40 units for the search. A turn takes 10 and `I` takes 5.",
        ru:
          "Третий такт целиком уйдёт на удар, так что на поиски остаётся 40 долей. Поворот стоит 10, а `I` — 5.",
      }, {
        en: "A turn looks ahead for free: `R.bite` jumps if anybody is there.",
        ru:
          "Поворот и сам смотрит вперёд, причём даром: `R.bite` переходит к метке, если там кто-то есть.",
      }],
      start: program("I.bite R I.bite R I.bite R", "bite: ATTACK"),
      solutions: [program("R.bite R.bite R.bite R.bite", "bite: ATTACK")],
      opponents: [SLEEPER],
      options: { size: 10, ticks: 3 },
      trials: [
        theirs(3, 4, "W", 9),
        theirs(4, 3, "N", 9),
        theirs(5, 4, "E", 9),
        theirs(4, 5, "S", 9),
      ]
        .map((enemy, index) => ({ seed: index + 1, robots: [ours(4, 4, "N"), enemy] })),
      goal: [{ measure: "enemies", most: 0 }],
      when: "end",
      manual: "time-and-energy",
      speed: 1,
    },
    "flank": {
      title: { en: "Round the side", ru: "Зайти сбоку" },
      task: {
        en:
          "The Guard never turns, and head-on you will not wear it down. Destroy it within 45 ticks. It stands at a different distance each time.",
        ru:
          "Страж никогда не поворачивается, но в лоб его не одолеть. Уничтожьте его за 45 тактов. Расстояние до него каждый раз другое.",
      },
      hints: [{
        en:
          "Walk until the step is blocked, and then go round: its side is two steps and three turns away.",
        ru: "Идите, пока шаг не сорвётся, а потом обходите: до его бока два шага и три поворота.",
      }, {
        en: "`R F L F L` takes you from its face to its side, looking at it.",
        ru: "После `R F L F L` вы окажетесь сбоку от Стража, лицом к нему.",
      }],
      start: program("walk: F.near G.walk", "near:", "bite: A A A A G.bite"),
      solutions: [program("walk: F.near G.walk", "near: R F L F L", "bite: A A A A G.bite")],
      opponents: [
        army(
          "Guard",
          "Страж",
          "wait: P.bite G.wait",
          "bite:",
          ...unrolled("A.wait", 16),
          "  G.bite",
        ),
      ],
      options: { size: 10, ticks: 45 },
      trials: [
        { seed: 1, robots: [ours(2, 4, "E"), theirs(6, 4, "W")] },
        { seed: 2, robots: [ours(5, 8, "N"), theirs(5, 2, "S")] },
        { seed: 3, robots: [ours(7, 5, "W"), theirs(5, 5, "E")] },
      ],
      goal: [{ measure: "enemies", most: 0 }],
      when: "end",
      manual: "fighting",
      speed: 5,
    },
    "count-steps": {
      title: { en: "Count your steps", ru: "Считая шаги" },
      task: {
        en:
          "The robot starts with a number in X, different in each trial. Take exactly that many steps, and still be standing there on tick 30.",
        ru:
          "В регистре X у робота с самого начала лежит число, в каждом испытании своё. Сделайте ровно столько шагов и простойте на этом месте до 30-го такта.",
      },
      hints: [{
        en: "`X-1.rest` takes 1 from X, and jumps to `rest` if the result is below 0.",
        ru: "`X-1.rest` вычитает из X единицу и переходит к `rest`, если получилось меньше 0.",
      }, {
        en: "Count before you step, because X may be 0. Then `GOTO` back to the count.",
        ru:
          "Сначала считайте, потом шагайте: в X может оказаться и 0. После шага вернитесь к счёту командой `GOTO`.",
      }],
      start: program("      FORWARD FORWARD FORWARD", "rest: PAUSE G.rest"),
      solutions: [program("step: X-1.rest FORWARD G.step", "rest: PAUSE G.rest")],
      opponents: [],
      options: { size: 10, ticks: 30 },
      trials: [5, 3, 7, 0].map((steps, index) => ({
        seed: index + 1,
        robots: [{ ...ours(8 - steps, 4, "E"), registers: [steps, 0, 0] }],
      })),
      goal: [{ measure: "reach", cells: [[8, 4]] }],
      when: "end",
      manual: "registers",
      speed: 5,
    },
  },
}, {
  title: { en: "Teamwork", ru: "Вместе" },
  levels: {
    "subroutine": {
      title: { en: "Say it once", ru: "Не повторяться" },
      task: {
        en:
          "This program destroys all four dummies within 70 ticks, but it has 19 commands. Do the same in 12 or fewer.",
        ru:
          "Эта программа уничтожает все четыре манекена за 70 тактов, но в ней 19 команд. Добейтесь того же, уложившись в 12.",
      },
      hints: [{
        en: "The same four commands stand four times over. Only the turns between them differ.",
        ru:
          "Одни и те же четыре команды повторяются четыре раза. Разные только повороты между ними.",
      }, {
        en: "Write them once, end them with `QUIT`, and put `CALL` in their four places.",
        ru:
          "Запишите их один раз, закончите командой `QUIT`, а на их четыре места поставьте `CALL`.",
      }],
      start: program(
        ...hunt(1),
        "done1: RIGHT",
        ...hunt(2),
        "done2: LEFT",
        ...hunt(3),
        "done3: LEFT",
        ...hunt(4),
        "done4:",
      ),
      solutions: [program(
        "C.hunt RIGHT C.hunt LEFT",
        "C.hunt LEFT C.hunt",
        "hunt: F.bite G.hunt",
        "bite: A.done G.bite",
        "done: QUIT",
      )],
      opponents: [army("Dummies", "Манекены", "X=0 * does nothing | бездействие")],
      options: { size: 10, ticks: 70 },
      trials: [[3, 5, 7], [4, 7, 6], [2, 6, 5]].map(([corner, row, end], index) => ({
        seed: index + 1,
        robots: [
          ours(0, 1, "E", 5),
          theirs(corner + 1, 1, "E", 20),
          theirs(corner, row + 1, "S", 20),
          theirs(end + 1, row, "E", 20),
          theirs(end, 3, "N", 20),
        ],
      })),
      goal: [{ measure: "enemies", most: 0 }],
      when: "end",
      manual: "registers",
      cap: 12,
      speed: 6,
    },
    "orchard": {
      title: { en: "Plant an orchard", ru: "Посадить сад" },
      task: {
        en:
          "Let only the founder walk, while each child stays where it was born and rests. After 400 ticks the founder must have less than 100 energy, and at least 3 children must be full, at 200.",
        ru:
          "Пусть ходит только основатель, а каждый потомок остаётся там, где родился, и отдыхает. Через 400 тактов у основателя должно быть меньше 100 энергии, а хотя бы у 3 потомков — полные 200.",
      },
      hints: [{
        en:
          "Founder and child both start at the first command. Only a register can tell them apart.",
        ru: "И основатель, и потомок начинают с первой команды. Различить их поможет регистр.",
      }, {
        en:
          "The founder begins with Z = 0. If it sets `Z=1` before it walks, its children are born with 1, and `Z>0.rest` catches them.",
        ru:
          "У основателя в Z ноль. Если перед дорогой он выполнит `Z=1`, потомки родятся с единицей, и их перехватит `Z>0.rest`.",
      }],
      start: program("walk: F.turn F.turn G.walk", "turn: RIGHT G.walk", "rest: PAUSE G.rest"),
      solutions: [program(
        "Z>0.rest * a child? | потомок?",
        "Z=1",
        "walk: F.turn F.turn G.walk",
        "turn: RIGHT G.walk",
        "rest: PAUSE G.rest",
      )],
      opponents: [],
      options: { size: 10, ticks: 400 },
      trials: seeds(4),
      goal: [{ measure: "founderEnergy", least: 1, most: 99 }, {
        measure: "fullChildren",
        least: 3,
      }],
      when: "end",
      manual: "division",
      speed: 30,
    },
    "pool": {
      title: { en: "Chip in", ru: "В складчину" },
      task: {
        en:
          "Neither robot has the energy to divide, but together they do. Have three robots after 4 ticks.",
        ru:
          "Поодиночке ни одному из двух роботов не хватает энергии на деление, а вместе хватило бы. Через 4 такта роботов должно быть три.",
      },
      hints: [{
        en:
          "Both run your program, so they must first find out who is behind. `ORIENT.give` jumps if any robot is ahead.",
        ru:
          "Программа у обоих одна, так что сначала им надо выяснить, кто сзади. `ORIENT.give` переходит к метке, если впереди есть любой робот.",
      }, {
        en:
          "`TRANSFER200` gives all but 1. The robot in front should wait a tick for the gift, and then step.",
        ru:
          "`TRANSFER200` отдаёт всё, кроме единицы. Переднему роботу стоит такт подождать подарка, а потом шагнуть.",
      }],
      start: program("FORWARD"),
      solutions: [program(
        "      ORIENT.give",
        "      PAUSE FORWARD FORWARD",
        "give: TRANSFER200",
        "rest: PAUSE G.rest",
      )],
      opponents: [],
      options: { size: 10, ticks: 4 },
      trials: [
        { seed: 1, robots: [ours(3, 4, "E", 60), ours(4, 4, "E", 60)] },
        { seed: 2, robots: [ours(5, 5, "N", 20), ours(5, 6, "N", 80)] },
        { seed: 3, robots: [ours(6, 3, "W", 25), ours(5, 3, "W", 75)] },
      ],
      goal: [{ measure: "own", least: 3 }],
      when: "end",
      manual: "division",
      speed: 1,
    },
    "rally": {
      title: { en: "To the rescue", ru: "На выручку" },
      task: {
        en:
          "One robot is locked in a duel, and its ally has no idea where. Call it over, and destroy the Warden within 40 ticks. The fighter must survive, and hold its ground.",
        ru:
          "Один робот увяз в дуэли, а союзник не знает, где именно. Позовите его и уничтожьте Сторожа за 40 тактов. Боец должен уцелеть и остаться на своей клетке.",
      },
      hints: [{
        en:
          "Let the fighter run `SEND9.come` before it starts to bite, and put `HEAR` in the waiting loop.",
        ru: "Пусть боец перед ударами выполнит `SEND9.come`, а в цикл ожидания добавьте `HEAR`.",
      }, {
        en:
          "The ally is somewhere behind the Warden, so the way to the caller leads past it. Repeat `WHERE FORWARD` until `N` finds an enemy, then turn to face it.",
        ru:
          "Союзник стоит где-то за спиной у Сторожа, так что дорога к зовущему лежит мимо него. Повторяйте `WHERE FORWARD`, пока `N` не заметит врага, а затем повернитесь к нему.",
      }],
      start: program("wait: I.bite PAUSE G.wait", "bite: A A A A A A A A G.bite"),
      solutions: [program(
        "wait: I.call HEAR PAUSE G.wait",
        "call: SEND9.come",
        "bite: A A A A A A A A G.bite",
        "come: WHERE FORWARD N<1.come",
        "face: I.bite RIGHT G.face",
      )],
      opponents: [WARDEN],
      options: { size: 10, ticks: 40 },
      trials: [
        { seed: 1, robots: [ours(4, 4, "E", 90), theirs(5, 4, "W", 80), ours(8, 5, "S")] },
        { seed: 2, robots: [ours(4, 4, "N", 90), theirs(4, 3, "S", 80), ours(3, 0, "W")] },
        { seed: 3, robots: [ours(4, 4, "W", 90), theirs(3, 4, "E", 80), ours(0, 4, "W")] },
      ],
      goal: [{ measure: "enemies", most: 0 }, { measure: "reach", cells: [[4, 4]] }],
      when: "end",
      manual: "messages",
      speed: 4,
    },
    "way-home": {
      title: { en: "The way home", ru: "Дорога домой" },
      task: {
        en:
          "The robot already destroys the sleeper in its path. Now bring it back: on tick 60 that enemy must be gone, and the robot on the cell where it started. Leave the other sleeper alone.",
        ru:
          "Соню на своём пути робот уже побеждает. Теперь верните его: на 60-м такте этого врага быть не должно, а робот должен стоять на исходной клетке. Второго соню не трогайте.",
      },
      hints: [{
        en: "`ORIENT` as the first command remembers the cell.",
        ru: "Поставьте первой командой `ORIENT`: она запомнит клетку.",
      }, {
        en: "Repeat `WHERE FORWARD` for as long as `D>0`.",
        ru: "Повторяйте `WHERE FORWARD`, пока верно `D>0`.",
      }],
      start: program("walk: F.bite G.walk", "bite: A.done G.bite", "done:", "rest: PAUSE G.rest"),
      solutions: [program(
        "ORIENT",
        "walk: F.bite G.walk",
        "bite: A.done G.bite",
        "done: WHERE FORWARD D>0.done",
        "rest: PAUSE G.rest",
      )],
      opponents: [SLEEPER],
      options: { size: 10, ticks: 60 },
      trials: [
        theirs(7, 5, "E", 1),
        theirs(4, 1, "N", 1),
        theirs(1, 5, "W", 1),
        theirs(4, 9, "S", 1),
      ]
        .map((enemy, index) => ({
          seed: index + 1,
          robots: [ours(4, 5, enemy.facing, 10), enemy, theirs(8, 1, "S")],
        })),
      goal: [{ measure: "enemies", least: 1, most: 1 }, { measure: "reach", cells: [[4, 5]] }],
      when: "end",
      manual: "messages",
      speed: 6,
    },
  },
}, {
  title: { en: "War", ru: "Война" },
  levels: {
    "unroll": {
      title: { en: "Baby boom", ru: "Бурный рост" },
      task: {
        en: "Grow to at least 120 robots in 250 ticks, with no more than 20 commands.",
        ru:
          "Вырастите за 250 тактов не меньше 120 роботов. В программе должно быть не больше 20 команд.",
      },
      hints: [{
        en: "Every second tick of this program goes on `GOTO`.",
        ru: "Каждый второй такт эта программа тратит на `GOTO`.",
      }, {
        en:
          "Write `F.turn` many times in a row. Without the `GOTO` the robot also turns at the end of the run, which spreads the army.",
        ru:
          "Напишите `F.turn` много раз подряд. А если убрать `GOTO`, робот будет сворачивать и в конце пробежки, и армия быстрее расселится.",
      }],
      start: program("walk: F.turn GOTO.walk", "turn: RIGHT"),
      solutions: [program(...unrolled("F.turn", 18), "turn: RIGHT")],
      opponents: [],
      options: { size: 20, ticks: 250 },
      trials: seeds(4),
      goal: [{ measure: "own", least: 120 }],
      when: "end",
      manual: "advice",
      cap: 20,
      speed: 30,
    },
    "beat-the-brawler": {
      title: { en: "Beat the Brawler", ru: "Победить Задиру" },
      task: {
        en:
          "A real battle, on a field of 20×20. Leave the Brawler without a single robot within 2,000 ticks, in at least 7 trials of 8. Use no more than 20 commands.",
        ru:
          "Настоящий бой на поле 20×20. За 2000 тактов оставьте Задиру без единого робота хотя бы в 7 испытаниях из 8. Команд — не больше 20.",
      },
      hints: [{
        en: "Your bot never fights. When a step is blocked, ask `I.bite` before you turn.",
        ru:
          "Ваш бот совсем не дерётся. Когда шаг сорвался, прежде чем сворачивать, проверьте `I.bite`.",
      }, {
        en:
          "The Brawler loses one tick in three to `GOTO`, walking or biting. Make your runs of `F` and of `A` longer than its.",
        ru:
          "И на ходу, и в драке Задира теряет на `GOTO` каждый третий такт. Сделайте свои серии `F` и `A` длиннее, чем у него.",
      }],
      start: GRAZER.text,
      solutions: [program(...runner(10, 6))],
      opponents: [BRAWLER],
      options: { size: 20, ticks: 2000 },
      trials: seeds(8),
      needed: 7,
      goal: [{ measure: "enemies", most: 0 }],
      when: "end",
      manual: "advice",
      cap: 20,
      speed: 60,
    },
    "beat-the-veteran": {
      title: { en: "Beat the Veteran", ru: "Победить Ветерана" },
      task: {
        en:
          "The Veteran runs far, bites long and turns to face its enemies. Win at least 8 battles of 10 on a field of 20×20, with no more than 100 commands.",
        ru:
          "Ветеран далеко бегает, долго кусает и поворачивается к врагу лицом. Выиграйте у него хотя бы 8 боёв из 10 на поле 20×20. Команд — не больше 100.",
      },
      hints: [{
        en:
          "Spend the 100 commands on long runs of `F` and `A`, and as few as you can on thinking.",
        ru:
          "Потратьте все 100 команд на длинные серии `F` и `A`, а на размышления — как можно меньше.",
      }, {
        en:
          "A child is born on its parent's heels, and the two get in each other's way. A turn before `run:` is made only by a newborn.",
        ru:
          "Потомок идёт за родителем по пятам, и они мешают друг другу. Поворот, стоящий перед `run:`, выполнит только новорождённый.",
      }, {
        en:
          "Open a lost trial in the workshop, and see in the Profile tab where your army's time goes.",
        ru:
          "Откройте проигранное испытание в мастерской и посмотрите на вкладке «Профиль», куда уходит время вашей армии.",
      }],
      start: program(...runner(8, 4)),
      solutions: [program("R * leave the lane | с дорожки", ...runner(56, 36))],
      opponents: [VETERAN],
      options: { size: 20, ticks: 2000 },
      trials: seeds(10),
      needed: 8,
      goal: [{ measure: "win" }],
      when: "end",
      manual: "advice",
      cap: 100,
      speed: 60,
    },
    "beat-the-sower": {
      title: { en: "Beat the Sower", ru: "Победить Сеятеля" },
      task: {
        en:
          "The Sower is one of the strongest built-in bots, and plain running will not outgrow it. Win at least 8 battles of 10 on a field of 20×20, with no more than 100 commands.",
        ru:
          "Сеятель — один из сильнейших встроенных ботов, и простой беготнёй его не перерасти. Выиграйте хотя бы 8 боёв из 10 на поле 20×20. Команд — не больше 100.",
      },
      hints: [{
        en:
          "Begin with its own trick: press its name, read the program and copy it. A copy wins about half the battles, so you need one idea more.",
        ru:
          "Начните с его же приёма: нажмите на имя, прочитайте программу и скопируйте её. Копия выигрывает примерно половину боёв, так что нужна ещё одна идея.",
      }, {
        en:
          "Each of its seedlings takes about 50 ticks to save up alone. But they stand in a row, all facing one way.",
        ru:
          "Каждый его росток копит энергию в одиночку, тактов пятьдесят. А ведь они стоят в ряд и смотрят в одну сторону.",
      }, {
        en:
          "Let seedlings pass their savings forward with `T99`. The first in the row has nobody ahead: it keeps what it gets, and soon sows a row of its own.",
        ru:
          "Пусть ростки передают накопленное вперёд командой `T99`. Перед первым в ряду никого нет: он оставляет всё себе и скоро засевает собственный ряд.",
      }],
      start: program(...runner(16, 8)),
      solutions: [program(
        "T49.sow * to parent | родителю",
        "grow:",
        ...unrolled("P.bite", 8),
        "  N>0.face E>97.turn",
        "  T99.head G.grow * pass on | вперёд",
        "head:",
        ...unrolled("P.bite", 4),
        "  N>0.face E<98.head",
        "turn: M>3.head R.turn",
        "sow:",
        ...Array<string>(4).fill("  F.bump P.bite F.bump P.bite"),
        "  G.sow",
        "bump: N<1.turn",
        "face: I.bite R G.bump",
        "bite:",
        ...unrolled("A.sow", 12),
        "  G.bite",
      )],
      opponents: AUTOWAR_BOTS.filter(({ id }) => id === "sower"),
      options: { size: 20, ticks: 2000 },
      trials: seeds(10),
      needed: 8,
      goal: [{ measure: "win" }],
      when: "end",
      manual: "advice",
      cap: 100,
      speed: 60,
    },
  },
}];
