import { ALONG_WALL, STRAIGHT_ON } from "../../examples/snakes/cards.ts";
import { card, type NotedCard, textOf } from "../../examples/snakes/drawing.ts";
import type { BattleLevelSource, Chapter } from "../level.ts";
import { BLANK, type Course, course, everyWay, toolsUpTo } from "./staging.ts";

const OFF_THE_EDGE = card("No wall two cells ahead", "Через клетку нет стены", "!#\n.\n@");

const alongTheWall: BattleLevelSource = {
  title: { en: "Along the wall", ru: "По стеночке" },
  task: {
    en:
      "This snake is only a head and a tail, with no body to steer by. Follow the wall round the red cells to the flag.",
    ru:
      "У этой змеи только голова и хвост, так что тело ей не подскажет дорогу. Проползите вдоль стены к флажку, не задев красных клеток.",
  },
  hints: [{
    en: "Everything outside the field is wall. Where is the wall when you crawl along it?",
    ru: "Всё, что за краем поля, — стена. Где она, когда змея ползёт вдоль неё?",
  }, {
    en: "Put a wall right beside the head, on either side.",
    ru: "Поставьте стену вплотную к голове, слева или справа.",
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
  title: { en: "Back to the wall", ru: "Спиной к стене" },
  task: {
    en:
      "To crawl away from something, draw it behind the head. Leave the wall and reach the flag in 3 ticks.",
    ru:
      "Чтобы уползти от чего-то, нарисуйте это позади головы. Оторвитесь от стены и доберитесь до флажка за 3 такта.",
  },
  hints: [{
    en:
      "Add a card with a wall just below the head. Should it come before “Go straight on”, or after?",
    ru: "Добавьте карточку со стеной прямо под головой. Где ей место: до «Ползти прямо» или после?",
  }, {
    en:
      "Put the wall card first. One card can also do it all: the wall is thick, so it is still there three cells behind.",
    ru:
      "Карточку со стеной поставьте первой. Можно обойтись и одной: стена толстая, и в трёх клетках позади она тоже есть.",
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
      "A card matches only if all its cells do. Draw the bend of your body, and zigzag to the flag between the red cells.",
    ru:
      "Карточка срабатывает, только если совпали все её клетки. Нарисуйте изгиб тела и проползите зигзагом к флажку между красных клеток.",
  },
  hints: [{
    en:
      "The snake must turn on every move, so its neck is beside the head. But that fits a turn either way.",
    ru:
      "Поворачивать надо на каждом ходу, значит, шея сбоку от головы. Но так можно повернуть в любую сторону.",
  }, {
    en:
      "Look at the snake's shape before a good move. Put “My body” beside the head, and again just below that cell.",
    ru:
      "Посмотрите, как изогнута змея перед верным ходом. Поставьте «Моё тело» сбоку от головы и ещё раз — под этой клеткой.",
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
  title: { en: "Off the edge", ru: "Подальше от края" },
  task: {
    en:
      "“Not” turns a cell into its opposite. With one card, keep the snake off the red cells by the wall for 30 ticks.",
    ru:
      "«Не» меняет смысл клетки на обратный. Одной карточкой удержите змею от красных клеток у стены на 30 тактов.",
  },
  hints: [{
    en:
      "A step leads onto a red cell when the cell beyond it is wall. A card must describe a good step.",
    ru:
      "Шаг ведёт на красную клетку, если сразу за ней стена. А карточка должна описывать хороший шаг.",
  }, {
    en: "Choose “Wall”, switch on “Not”, and paint the cell two above the head.",
    ru: "Выберите «Стена», включите «Не» и закрасьте вторую клетку над головой.",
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
  title: { en: "The ring road", ru: "Кольцевая дорога" },
  task: {
    en:
      "Now the middle is dangerous too. Keep one cell away from the wall, all the way round to the flag.",
    ru:
      "Теперь опасно и в середине. Держитесь через клетку от стены и проползите по кругу до флажка.",
  },
  hints: [{
    en:
      "Your card already keeps the snake off the edge. What does the snake see to its side while it is on the road?",
    ru: "Карточка уже не пускает змею на край. А что змея видит сбоку, пока ползёт по дороге?",
  }, {
    en: "On the same card, add a plain wall, without “Not”, two cells to the side of the head.",
    ru: "На той же карточке поставьте обычную стену, без «Не», через клетку сбоку от головы.",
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
      "One way along the wall is a dead end. Use “Empty” cells to choose the way with room, and reach the flag.",
    ru:
      "С одной стороны вдоль стены тупик. Клетки «Пусто» помогут выбрать путь, где просторно. Доберитесь до флажка.",
  },
  hints: [{
    en:
      "A blank cell on a card means “anything”. “Empty” means that there is no snake and no wall there.",
    ru:
      "Незакрашенная клетка карточки значит «что угодно». А «Пусто» — что там нет ни змеи, ни стены.",
  }, {
    en:
      "A dead end may be long, but it is always narrow. Add “Empty” diagonally ahead of the head, on the side away from the wall.",
    ru:
      "Тупик бывает длинным, но он всегда узкий. Добавьте «Пусто» наискосок впереди головы, с той стороны, где нет стены.",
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
