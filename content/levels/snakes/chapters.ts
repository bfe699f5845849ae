import {
  ARROW,
  HOUND,
  HUNTER,
  PREY,
  RACER,
  RUNNER,
  SCRAP,
  SNAPPER,
} from "../../examples/snakes/bots.ts";
import {
  ALONG_WALL,
  BITE,
  BODY_FAR,
  CLEAR_RUN,
  LET_GO,
  ROOM,
  STRAIGHT_ON,
  TAIL_AND_WALL,
  TAIL_ASIDE,
  TAIL_CLOSE,
  TAIL_FAR,
  TAIL_NEAR,
  TAIL_OR_WALL,
  WAY_OUT,
} from "../../examples/snakes/cards.ts";
import { card, field, snake, textOf } from "../../examples/snakes/drawing.ts";
import {
  MUTUAL_EATING,
  NEAR_AND_FAR,
  PURSUIT,
  WALL_THEN_TAIL,
} from "../../examples/snakes/fields.ts";
import { type BattleLevelSource, type Chapter, seeds } from "../level.ts";
import { EAT_ALL, edgeCells, everyWay, WIN } from "./staging.ts";

const AT_THE_TAIL = field(`
  B < . . . . .
  > ^ . . . . .
  ^ < < . . . .
  . . ^ < < . .
  . . . . ^ . .
  . . > > A . .
  . . . . . . .`);

const CHAIN = field(`
  . . . . . . .
  . . . C . D .
  . . . . . . .
  . A . B . . .
  . ^ . . . . .
  . ^ . . . . .
  . . . . . . .`);

const BESIDE_THE_WAY = field(`
  . . . . . . . .
  . . . . . C . .
  . . . . . . . .
  . . . . . . . .
  . . . . B . . .
  > A . . . . . .
  ^ . . . . . . .
  . . . . . . . .`);

const MIDDLE = field(`
  . . . . . .
  . . . . . .
  . . A . . .
  . . ^ . . .
  . . ^ < . .
  . . . . . .`);

const ALL_AT_ONCE = card(
  "Towards a near tail",
  "К ближнему хвосту",
  `T T T T T T T
   . T T T T T .
   . . T T T . .
   . . . @ . . .`,
);

const SCATTERED = field(`
  . . . . . . . .
  . . . . . . C .
  . . . . . . . .
  . . . . . . . .
  . . . B . . . .
  . . . . . . . .
  . A . . . . . .
  . ^ < . . . . .`);

const FAR_AWAY = field(`
  . . . . . . . . . .
  . . . B . . . . . .
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . . . . . . .
  > > A . . . . . . .
  . . . . . . . . . .
  . . . . . . . . . .`);

const TICKS = 150;

const LONG_SNAKE = field(`
  . . . . . . . . . .
  . . . . . . . . . .
  . > > > > > > v . .
  . . . . . . . v . .
  . . . . . . . v . .
  . . . . A < < < . .
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . . . . . . .`);

const EASY_MEAL = field(`
  B < . . . . . . . . .
  > ^ . . . . . . . . .
  ^ . . . . . . . . . .
  ^ . . . . . . . . . .
  ^ < < < < < < < < . .
  . . . . . . . . ^ . .
  . . . . . . . . A . .
  . . . . . . . . ^ . .
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . . . . . . . . . .`);

export const chapters: Chapter<BattleLevelSource>[] = [{
  title: { en: "First cards", ru: "Первые карточки" },
  levels: {
    "first-bite": {
      title: { en: "The first bite", ru: "Первый укус" },
      task: {
        en: "Your snake has a tail under its nose and an empty card. Teach it to bite: it must " +
          "gain five cells in five ticks.",
        ru: "Под носом у вашей змеи чужой хвост, а карточка пуста. Научите её кусаться: за пять " +
          "тактов она должна вырасти на пять клеток.",
      },
      hints: [{
        en: "Press Edit. “Enemy tail” is already chosen in the palette: tap the cell just above " +
          "the head, then press Check.",
        ru: "Нажмите «Править». В палитре уже выбран «Чужой хвост»: коснитесь клетки прямо над " +
          "головой и нажмите «Проверить».",
      }],
      start: textOf(card("", "", "@")),
      solutions: [SNAPPER.text],
      opponents: [PREY],
      options: { ticks: 5 },
      trials: everyWay(AT_THE_TAIL, 4),
      goal: [{ measure: "own", least: 8 }],
      when: "end",
      manual: "first-snake",
      tools: ["enemyTail"],
      small: 1,
      quick: 5,
    },
    "second-card": {
      title: { en: "A second card", ru: "Вторая карточка" },
      task: {
        en: "Three scraps lie in a chain, each two cells from the last. Eat them all in six " +
          "ticks.",
        ru: "Три огрызка лежат цепочкой, через клетку друг от друга. Съешьте все за шесть тактов.",
      },
      hints: [{
        en: "Keep the first card, and add another with the + button.",
        ru: "Первую карточку оставьте, а кнопкой «+» добавьте ещё одну.",
      }, {
        en: "On the new card, put an enemy tail two cells above the head.",
        ru: "На новой карточке поставьте чужой хвост на две клетки выше головы.",
      }],
      start: SNAPPER.text,
      solutions: [textOf(BITE, card("A tail two cells ahead", "Хвост через клетку", "T\n.\n@"))],
      opponents: [SCRAP, SCRAP, SCRAP],
      options: { ticks: 6 },
      trials: everyWay(CHAIN, 4),
      goal: [EAT_ALL],
      when: "end",
      manual: "first-snake",
    },
    "card-order": {
      title: { en: "First things first", ru: "Сначала главное" },
      task: {
        en: "This snake has both the cards that it needs, and still crawls past its dinner. Make " +
          "it eat both scraps in eight ticks.",
        ru: "Обе нужные карточки у этой змеи есть, а она всё равно проползает мимо обеда. Пусть " +
          "съест оба огрызка за восемь тактов.",
      },
      hints: [{
        en: "Step to the moment when it passes the first scrap. Which card decides?",
        ru: "Дойдите по тактам до места, где она минует первый огрызок. Какая карточка решает?",
      }, {
        en: "“Go straight on” nearly always matches, so nothing after it gets a turn. Pick the " +
          "bite and press Earlier.",
        ru: "«Ползти прямо» совпадает почти всегда, и до следующей карточки дело не доходит. " +
          "Выберите укус и нажмите «Раньше».",
      }],
      start: textOf(STRAIGHT_ON, BITE),
      solutions: [ARROW.text],
      opponents: [SCRAP, SCRAP],
      options: { ticks: 8 },
      trials: everyWay(BESIDE_THE_WAY, 4),
      goal: [EAT_ALL],
      when: "end",
      manual: "cards",
    },
    "off-the-edge": {
      title: { en: "Off the edge", ru: "Подальше от края" },
      task: {
        en: "With one card, keep the snake off the outermost cells. After 40 ticks no part of it " +
          "may be touching a wall.",
        ru: "Одной карточкой удержите змею от выхода на крайние клетки. Через 40 тактов она не " +
          "должна касаться стены ни одной своей клеткой.",
      },
      hints: [{
        en: "A step leads to an outermost cell when the cell beyond it is wall.",
        ru: "Шаг ведёт на крайнюю клетку, если сразу за ней стена.",
      }, {
        en: "Choose Wall, switch on Not, and paint the cell two above the head.",
        ru: "Выберите «Стена», включите «Не» и закрасьте вторую клетку над головой.",
      }],
      start: textOf(card("", "", "@")),
      solutions: [textOf(card("No wall two cells ahead", "Через клетку нет стены", "!#\n.\n@"))],
      opponents: [],
      options: { ticks: 40 },
      trials: everyWay(MIDDLE),
      goal: [{ measure: "cover", most: 0, always: true, cells: edgeCells(6) }],
      when: "end",
      manual: "cards",
      cap: 1,
      speed: 8,
    },
  },
}, {
  title: { en: "Groups", ru: "Группы" },
  levels: {
    "one-is-enough": {
      title: { en: "One is enough", ru: "Хватит и одного" },
      task: {
        en: "The second card is covered in tails, yet it never matches. Mend it, so that the " +
          "snake eats both scraps in 11 ticks.",
        ru: "Вторая карточка вся в хвостах, но не срабатывает никогда. Почините её: змея должна " +
          "съесть оба огрызка за 11 тактов.",
      },
      hints: [{
        en: "White cells must all match at once. Read the card's sentence.",
        ru: "Белые клетки должны совпасть все сразу. Прочтите, как редактор пересказывает " +
          "карточку.",
      }, {
        en: "Open “Groups: AND and OR”, choose green, and paint over the tails.",
        ru: "Откройте «Группы: И и ИЛИ», выберите зелёный цвет и проведите по хвостам заново.",
      }],
      start: textOf(BITE, ALL_AT_ONCE),
      solutions: [textOf(BITE, TAIL_NEAR)],
      opponents: [SCRAP, SCRAP],
      options: { ticks: 11 },
      trials: everyWay(SCATTERED, 6),
      goal: [EAT_ALL],
      when: "end",
      manual: "groups",
      cap: 2,
    },
    "long-sight": {
      title: { en: "Long sight", ru: "Дальнозоркость" },
      task: {
        en:
          "The scrap is too far away for a head in the middle of its card. Eat it in seven ticks.",
        ru:
          "Огрызок лежит так далеко, что из центра карточки его не видно. Съешьте его за семь тактов.",
      },
      hints: [{
        en: "Drag the head of the second card down to the bottom row.",
        ru: "Перетащите голову на второй карточке в нижний ряд.",
      }, {
        en: "Fill the cells between the head and the old fan with green tails too, or the snake " +
          "will lose sight of the scrap as it gets near.",
        ru: "Клетки между головой и старым веером тоже заполните зелёными хвостами, иначе на " +
          "подходе змея потеряет огрызок из виду.",
      }],
      start: textOf(BITE, TAIL_NEAR),
      solutions: [HOUND.text],
      opponents: [SCRAP],
      options: { ticks: 7 },
      trials: everyWay(FAR_AWAY, 6),
      goal: [EAT_ALL],
      when: "end",
      manual: "groups",
    },
    "two-in-one": {
      title: { en: "Two cards in one", ru: "Две карточки в одной" },
      task: {
        en: "You may use only one card. Leave the wall and eat the scrap in four ticks.",
        ru: "Карточка разрешена только одна. Отойдите от стены и съешьте огрызок за четыре такта.",
      },
      hints: [{
        en: "The cells are right as they are. At the start only the blue group holds, and later " +
          "only the green.",
        ru: "Клетки менять не нужно. Вначале выполняется только синяя группа, потом — только " +
          "зелёная.",
      }, {
        en: "Open “Groups: AND and OR”, and set the head's colour to “any one group”.",
        ru: "Откройте «Группы: И и ИЛИ» и выберите для цвета головы «хотя бы одна».",
      }],
      start: textOf(TAIL_AND_WALL),
      solutions: [textOf(TAIL_OR_WALL)],
      opponents: [SCRAP],
      options: { ticks: 4 },
      trials: everyWay(WALL_THEN_TAIL, 6),
      goal: [EAT_ALL],
      when: "end",
      manual: "groups",
      cap: 1,
    },
    "nearest-first": {
      title: { en: "Nearest first", ru: "Сначала ближний" },
      task: {
        en: "Eat both scraps in ten ticks. There is time only if the near one goes first.",
        ru: "Съешьте оба огрызка за десять тактов. Успеть можно, только если начать с ближнего.",
      },
      hints: [{
        en: "One card cannot rank the tails that it sees. Two cards can.",
        ru: "Одна карточка не умеет сравнивать хвосты, которые видит. А две умеют.",
      }, {
        en: "Add a card with a small green fan, and put it between the bite and the big fan.",
        ru: "Добавьте карточку с маленьким зелёным веером и поставьте её между укусом и большим " +
          "веером.",
      }],
      start: HOUND.text,
      solutions: [textOf(BITE, TAIL_CLOSE, TAIL_FAR)],
      opponents: [SCRAP, SCRAP],
      options: { ticks: 10 },
      trials: everyWay(NEAR_AND_FAR),
      goal: [EAT_ALL],
      when: "end",
      manual: "traps",
    },
  },
}, {
  title: { en: "Duels", ru: "Поединки" },
  levels: {
    "first-hunt": {
      title: { en: "The first hunt", ru: "Первая охота" },
      task: {
        en: "A full round on the real field, against Snapper. Finish longer in at least 7 rounds " +
          "of 10.",
        ru: "Полный раунд на настоящем поле против Цапки. Окажитесь длиннее хотя бы в 7 раундах " +
          "из 10.",
      },
      hints: [{
        en: "Snapper sees one cell. A snake that sees six will find it first.",
        ru: "Цапка видит на одну клетку. Та, что видит на шесть, найдёт её первой.",
      }, {
        en: "Add a wide green fan of enemy tails, with the head in the bottom row. A third card " +
          "that goes towards enemy bodies helps too.",
        ru: "Добавьте широкий зелёный веер чужих хвостов с головой в нижнем ряду. Пригодится и " +
          "третья карточка: ползти к чужому телу.",
      }],
      start: SNAPPER.text,
      solutions: [textOf(BITE, TAIL_FAR, BODY_FAR)],
      opponents: [SNAPPER],
      options: {},
      trials: seeds(10),
      needed: 7,
      goal: [WIN],
      when: "end",
      manual: "teaching",
      speed: 30,
    },
    "stay-free": {
      title: { en: "Stay free", ru: "Не запутаться" },
      task: {
        en: "A long snake is alone on a small field, and its round ends the moment it is stuck. " +
          "Keep it moving for 150 ticks.",
        ru: "Длинная змея одна на маленьком поле, и раунд кончится, как только она застрянет. " +
          "Пусть проползает 150 тактов.",
      },
      hints: [{
        en: "Paint Empty cells ahead of the head: the snake will choose the ways that have room.",
        ru: "Нарисуйте перед головой пустые клетки: змея станет выбирать направления, где есть " +
          "место.",
      }, {
        en: "A card that asks for a lot of room often fails, and then the move is random. Follow " +
          "it with cards that ask for less and less.",
        ru: "Карточка, которой нужно много места, часто не совпадает, и тогда ход случаен. " +
          "Поставьте за ней другие, всё менее требовательные.",
      }],
      start: "",
      solutions: [textOf(CLEAR_RUN, ROOM, WAY_OUT)],
      opponents: [],
      options: { ticks: TICKS + 1 },
      trials: everyWay(LONG_SNAKE, 6),
      goal: [{ measure: "ticks", least: TICKS + 1 }],
      when: "end",
      manual: "teaching",
      speed: 15,
    },
    "break-the-ring": {
      title: { en: "Break the ring", ru: "Разомкнуть кольцо" },
      task: {
        en:
          "In three trials you and Hound are eating each other. In the other three Hound is stuck " +
          "and your snake is short. After six ticks, have at least six cells and be out of any ring.",
        ru: "В трёх испытаниях вы с Ищейкой едите друг друга. В трёх других она застряла, а ваша " +
          "змея коротка. Через шесть тактов нужно иметь не меньше шести клеток и не быть в кольце.",
      },
      hints: [{
        en: "You must let go in the ring and keep biting elsewhere. What can your snake see only " +
          "in the ring?",
        ru: "В кольце хвост надо выпустить, а в остальных случаях кусать. Что ваша змея видит " +
          "только в кольце?",
      }, {
        en: "Before the bite, put a card with a tail beside the head, an empty cell ahead, and a " +
          "green patch of enemy heads behind. After the bite, add one that goes straight on.",
        ru: "Перед укусом поставьте карточку: сбоку хвост, впереди пусто, сзади зелёное пятно из " +
          "чужих голов. А после укуса добавьте «ползти прямо».",
      }],
      start: SNAPPER.text,
      solutions: [textOf(LET_GO, BITE, STRAIGHT_ON)],
      opponents: [HOUND],
      options: { ticks: 6 },
      trials: [...everyWay(MUTUAL_EATING, 3), ...everyWay(EASY_MEAL, 3)],
      goal: [{ measure: "own", least: 6 }, { measure: "ring", most: 0 }],
      when: "end",
      manual: "teaching",
    },
    "catch-the-runner": {
      title: { en: "Catch the runner", ru: "Догнать бегунью" },
      task: {
        en: "Runner laps the field for ever, exactly as fast as you. Take at least two of its " +
          "cells in 150 ticks, in 4 trials of 6.",
        ru: "Бегунья без устали наматывает круги, и скорость у вас одинаковая. Откусите у неё " +
          "хотя бы две клетки за 150 тактов, в 4 испытаниях из 6.",
      },
      hints: [{
        en: "On its track you will never gain a step. Leave the wall.",
        ru: "По её следу вы не отыграете ни шага. Оторвитесь от стены.",
      }, {
        en: "Replace the narrow line of tails with a wide fan, so that you turn as soon as the " +
          "tail is off to one side.",
        ru: "Замените узкую полоску хвостов широким веером: тогда змея свернёт, едва хвост " +
          "окажется в стороне.",
      }],
      start: RACER.text,
      solutions: [textOf(BITE, TAIL_FAR, ALONG_WALL)],
      opponents: [RUNNER],
      options: { ticks: 150 },
      trials: everyWay(PURSUIT, 6),
      needed: 4,
      goal: [{ measure: "own", least: 7 }],
      when: "end",
      manual: "positions",
      speed: 8,
    },
    "beat-the-hunter": {
      title: { en: "Beat the Hunter", ru: "Победить Охотницу" },
      task: {
        en:
          "You start with a copy of Hunter, and many rounds end level. Improve it until it wins " +
          "at least 12 rounds of 30.",
        ru: "Вы начинаете с копии Охотницы, и многие раунды кончаются вничью. Улучшите её так, " +
          "чтобы она выиграла хотя бы 12 раундов из 30.",
      },
      hints: [{
        en:
          "Watch what your snake does while no tail is in sight. It dithers, and a coiled snake " +
          "is easy to catch.",
        ru: "Посмотрите, чем занята ваша змея, пока хвостов не видно. Она топчется на месте, а " +
          "свернувшуюся змею легко догнать.",
      }, {
        en: "After the hunting cards, add one that goes straight on.",
        ru: "После охотничьих карточек добавьте «ползти прямо».",
      }, {
        en: "Put near tails before far ones, and try the far card with its head in a corner.",
        ru:
          "Ближние хвосты поставьте раньше дальних, а на карточке для дальних сдвиньте голову в " +
          "угол.",
      }],
      start: HUNTER.text,
      solutions: [textOf(BITE, TAIL_NEAR, TAIL_ASIDE, STRAIGHT_ON, ROOM)],
      opponents: [HUNTER],
      options: {},
      trials: seeds(30),
      needed: 12,
      goal: [WIN],
      when: "end",
      manual: "exercises",
      speed: 30,
    },
    "beat-the-viper": {
      title: { en: "Beat the Viper", ru: "Победить Гадюку" },
      task: {
        en: "You start with Hunter, which hardly ever beats Viper. Win at least 15 rounds of 30.",
        ru: "Вы начинаете с Охотницы, а она у Гадюки почти не выигрывает. Победите хотя бы " +
          "в 15 раундах из 30.",
      },
      hints: [{
        en: "Read Viper's cards. It sees nothing but tails, and only three cells to either side.",
        ru:
          "Прочтите карточки Гадюки. Соперника она замечает только по хвосту, а вбок видит лишь " +
          "на три клетки.",
      }, {
        en: "See more than it does: add a card of tails with the head in a corner.",
        ru: "Надо видеть больше неё: добавьте карточку с хвостами и головой в углу.",
      }, {
        en: "A body is far easier to find than a tail, and leads to one. Go towards bodies when " +
          "no tail is in sight, and straight on when nothing is.",
        ru:
          "Тело найти куда проще, чем хвост, а приведёт оно к хвосту. Не видно хвоста — ползите " +
          "к телу, не видно ничего — прямо.",
      }],
      start: HUNTER.text,
      solutions: [textOf(BITE, TAIL_NEAR, TAIL_FAR, TAIL_ASIDE, BODY_FAR, STRAIGHT_ON, WAY_OUT)],
      opponents: [snake("Viper", "Гадюка", BITE, TAIL_NEAR, TAIL_FAR, STRAIGHT_ON, ROOM)],
      options: {},
      trials: seeds(30),
      needed: 15,
      goal: [WIN],
      when: "end",
      manual: "exercises",
      speed: 30,
    },
  },
}];
