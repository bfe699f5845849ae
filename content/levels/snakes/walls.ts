import { ALONG_WALL, STRAIGHT_ON } from "../../examples/snakes/cards.ts";
import { card, type NotedCard, textOf } from "../../examples/snakes/drawing.ts";
import type { BattleLevelSource, Chapter } from "../level.ts";
import { BLANK, type Course, course, everyWay, toolsUpTo } from "./staging.ts";

const OFF_THE_EDGE = card("No wall two cells ahead", "Через клетку нет стены", "!#\n.\n@");

const alongTheWall: BattleLevelSource = {
  title: { en: "Along the wall", ru: "Вдоль стены" },
  task: {
    en:
      "This snake has no body, so “Go straight on” cannot work. Make it follow the wall to the flag, without touching a red cell.",
    ru:
      "У этой змеи нет тела, и карточка «Ползти прямо» не сработает. Проползите вдоль стены к флажку, не задев красных клеток.",
  },
  hints: [{
    en:
      "Everything outside the field is wall. When the snake crawls along the wall, on which side of its head is the wall?",
    ru:
      "Всё, что за краем поля, — стена. С какой стороны от головы она находится, когда змея ползёт вдоль неё?",
  }, {
    en: "Draw a wall right beside the head, on the left or on the right.",
    ru: "Нарисуйте стену вплотную к голове, слева или справа.",
  }],
  manual: "cards#cells",
  teaches: ["wall"],
  tools: toolsUpTo("wall"),
  start: textOf(BLANK),
  solutions: [textOf(ALONG_WALL)],
  opponents: [],
  options: { ticks: 16 },
  trials: everyWay(
    course(`
    . . . . . .
    . x x x x .
    . x x x x .
    A x x x x .
    ^ x x x x .
    . . . * . .`),
    4,
  ),
  goal: [],
  when: "ever",
  small: 1,
  quick: 15,
  speed: 4,
};

const backToTheWall: BattleLevelSource = {
  title: { en: "Away from the wall", ru: "Прочь от стены" },
  task: {
    en:
      "To crawl away from something, draw it behind the head. Leave the wall and reach the flag in 3 ticks.",
    ru:
      "Чтобы уползти от чего-то, нарисуйте это позади головы. Отползите от стены и доберитесь до флажка за 3 такта.",
  },
  hints: [{
    en:
      "Add a card with a wall just below the head. Should it come before “Go straight on”, or after?",
    ru:
      "Добавьте карточку со стеной прямо под головой. Куда её поставить: перед карточкой «Ползти прямо» или после?",
  }, {
    en:
      "Put the wall card first. You can also manage with only one card: draw the wall three cells below the head. Every cell outside the field is wall, so this matches for all three moves.",
    ru:
      "Поставьте карточку со стеной первой. Можно обойтись и одной карточкой: нарисуйте стену на три клетки ниже головы. Любая клетка за краем поля — стена, поэтому карточка совпадёт на всех трёх ходах.",
  }],
  manual: "cards#rotations",
  tools: toolsUpTo("wall"),
  start: textOf(STRAIGHT_ON),
  solutions: [
    textOf(card("Away from the wall", "Прочь от стены", "@\n#"), STRAIGHT_ON),
    textOf(card("A wall three cells behind", "Стена в трёх клетках позади", "@\n.\n.\n#")),
  ],
  opponents: [],
  options: { ticks: 3 },
  trials: everyWay(course(`
    . . . . . . .
    . . . . . . .
    . . . . . . .
    A . . * . . .
    ^ . . . . . .
    ^ . . . . . .
    ^ . . . . . .`)),
  goal: [],
  when: "ever",
  small: 1,
  quick: 3,
  speed: 1,
};

export const ZIGZAG: NotedCard = card(
  "Turn the other way",
  "Повернуть в другую сторону",
  "b @\nb .",
);

export const STAIRS: Course = course(`
  . . . . . . . .
  . . . . . x * .
  . . . . x . . x
  . . . x . . x .
  . . x . . x . .
  . . > A x . . .
  . > ^ x . . . .
  . . . . . . . .`);

const staircase: BattleLevelSource = {
  title: { en: "The staircase", ru: "Лесенка" },
  task: {
    en:
      "A card works only if all its cells match the field. Draw the bend of your body, and zigzag to the flag between the red cells.",
    ru:
      "Карточка срабатывает, только если совпали все её клетки. Нарисуйте изгиб тела и проползите зигзагом к флажку между красными клетками.",
  },
  hints: [{
    en:
      "The snake must turn on every move, so draw its body beside the head. But one cell is not enough: it matches both a left turn and a right turn.",
    ru:
      "Поворачивать нужно на каждом ходу, поэтому нарисуйте тело сбоку от головы. Но одной клетки мало: она подходит для поворота в любую сторону.",
  }, {
    en:
      "Look at the snake's shape just before a correct move. Draw “My body” beside the head, and again just below that cell.",
    ru:
      "Посмотрите, как изогнута змея перед правильным ходом. Нарисуйте «Моё тело» сбоку от головы и ещё раз — под этой клеткой.",
  }],
  manual: "cards#cells",
  teaches: ["several cells"],
  tools: toolsUpTo("wall", "ownBody"),
  start: textOf(BLANK),
  solutions: [textOf(ZIGZAG)],
  opponents: [],
  options: { ticks: 10 },
  trials: everyWay(STAIRS, 4),
  goal: [],
  when: "ever",
  small: 1,
  quick: 7,
  speed: 2,
};

const offTheEdge: BattleLevelSource = {
  title: { en: "Away from the edge", ru: "Подальше от края" },
  task: {
    en:
      "“Not” and “Wall” together mean “anything but a wall”. With one card, keep the snake off the red cells for 30 ticks.",
    ru:
      "«Не» и «Стена» вместе значат «что угодно, кроме стены». Нарисуйте одну карточку, чтобы змея 30 тактов не заползала на красные клетки.",
  },
  hints: [{
    en:
      "The red cells are next to the wall. So a move is safe if the second cell ahead is not a wall. Draw that on the card.",
    ru:
      "Красные клетки лежат у самой стены. Значит, ход безопасен, если вторая клетка впереди — не стена. Это и нужно нарисовать.",
  }, {
    en: "Choose “Wall”, switch on “Not”, and tap the second cell above the head.",
    ru: "Выберите элемент «Стена», включите «Не» и нажмите на вторую клетку над головой.",
  }],
  manual: "cards#not",
  teaches: ["not"],
  tools: toolsUpTo("not", "wall"),
  start: textOf(BLANK),
  solutions: [textOf(OFF_THE_EDGE)],
  opponents: [],
  options: { ticks: 30 },
  trials: everyWay(course(`
    x x x x x x
    x . . . . x
    x . A . . x
    x . ^ . . x
    x . ^ < . x
    x x x x x x`)),
  goal: [],
  when: "end",
  cap: 1,
  speed: 6,
};

const ringRoad: BattleLevelSource = {
  title: { en: "Round the field", ru: "Вокруг поля" },
  task: {
    en:
      "Now the middle is red too. Crawl round to the flag, always leaving one cell between the snake and the wall.",
    ru:
      "Теперь красные клетки есть и в середине. Проползите по кругу до флажка, оставляя между змеёй и стеной одну клетку.",
  },
  hints: [{
    en:
      "Your card already keeps the snake off the edge. When the snake is on the safe path, how far to its side is the wall?",
    ru:
      "Карточка уже не пускает змею на край поля. Когда змея ползёт по безопасной дорожке, на каком расстоянии сбоку от неё стена?",
  }, {
    en: "Switch off “Not”. On the same card, draw a wall two cells to the side of the head.",
    ru: "Выключите «Не». На той же карточке нарисуйте стену через клетку сбоку от головы.",
  }],
  manual: "cards#not",
  tools: toolsUpTo("not", "wall"),
  start: textOf(OFF_THE_EDGE),
  solutions: [
    textOf(card("One cell away from the wall", "Через клетку от стены", ". . !#\n. . .\n# . @")),
  ],
  opponents: [],
  options: { ticks: 18 },
  trials: everyWay(
    course(`
    x x x x x x x x
    x . . . . . . x
    x A x x x x . x
    x ^ x x x x . x
    x ^ x x x x . x
    x . x x x x . x
    x * . . . . . x
    x x x x x x x x`),
    4,
  ),
  goal: [],
  when: "ever",
  small: 1,
  quick: 16,
  speed: 4,
};

export const ROOMY_WALL: NotedCard = card(
  "Along a wall, where there is room",
  "Вдоль стены, где просторно",
  ". . _\n# @ .",
);

export const SHORT_DEAD_END: Course = course(`
  . . A . . . . . *
  > > ^ . . . . . .
  ^ . . . . . . . .
  ^ . . . . . . . .
  ^ < < < . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .`);

const deadEnd: BattleLevelSource = {
  title: { en: "A dead end", ru: "Тупик" },
  task: {
    en:
      "One way along the wall is a dead end. Draw an “Empty” cell so that the snake chooses the way with room, and reach the flag.",
    ru:
      "С одной стороны у стены тупик. Нарисуйте клетку «Пусто», чтобы змея выбрала свободный путь, и доберитесь до флажка.",
  },
  hints: [{
    en:
      "Where you draw nothing on a card, anything may be on the field. “Empty” is different: there must be no snake and no wall there.",
    ru:
      "Если в клетке карточки ничего не нарисовано, на поле там может быть что угодно. А «Пусто» значит, что там не должно быть ни змеи, ни стены.",
  }, {
    en:
      "The dead ends here are only one cell wide. Draw “Empty” diagonally ahead of the head, on the side away from the wall.",
    ru:
      "Здесь все тупики шириной в одну клетку. Нарисуйте «Пусто» наискосок впереди головы, с той стороны, где нет стены.",
  }],
  manual: "teaching#coils",
  teaches: ["empty"],
  tools: toolsUpTo("empty"),
  start: textOf(ALONG_WALL),
  solutions: [
    textOf(ROOMY_WALL),
  ],
  opponents: [],
  options: { ticks: 8 },
  trials: [
    ...everyWay(SHORT_DEAD_END),
    ...everyWay(
      course(`
      . . . A . . . . *
      > > > ^ . . . . .
      ^ . . . . . . . .
      ^ . . . . . . . .
      ^ < < < . . . . .
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . . . .`),
      12,
    ),
  ],
  goal: [],
  when: "ever",
  small: 1,
  quick: 6,
  speed: 2,
};

export const walls: Chapter<BattleLevelSource> = {
  title: { en: "Walls and paths", ru: "Стены и тропинки" },
  levels: {
    "along-the-wall": alongTheWall,
    "back-to-the-wall": backToTheWall,
    "staircase": staircase,
    "off-the-edge": offTheEdge,
    "ring-road": ringRoad,
    "dead-end": deadEnd,
  },
};
