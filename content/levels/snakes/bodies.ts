import type { Cell } from "../../../engine/levels/level.ts";
import { ARROW, PREY, SCRAP, SNAPPER } from "../../examples/snakes/bots.ts";
import { BITE, STRAIGHT_ON } from "../../examples/snakes/cards.ts";
import { card, field, textOf } from "../../examples/snakes/drawing.ts";
import type { BattleLevelSource, Chapter } from "../level.ts";
import { BLANK, course, everyWay, growTo, toolsUpTo, upright } from "./staging.ts";

const ALONG_BODY = card("Along an enemy's body", "Вдоль чужого тела", "B @");
const HUG_BODY = card("Stay beside an enemy's body", "Держаться у чужого тела", "B .\n. @");
const PAST_A_DENT = card("Straight past a gap", "Прямо мимо выемки", "B .\n. .\n. @\n. b");

const island: BattleLevelSource = {
  title: { en: "The island", ru: "Островок" },
  task: {
    en:
      "A snake cannot stand still, but it may move onto its own tail. Keep it off the red cells for 18 ticks.",
    ru:
      "Стоять на месте змея не умеет, зато может пойти на клетку, где лежит её хвост. Продержитесь 18 тактов, не задев красных клеток.",
  },
  hints: [{
    en:
      "A snake never bites itself. When its head moves onto its tail's cell, the tail leaves that cell in the same move.",
    ru:
      "Укусить себя змея не может. Когда голова переходит на клетку хвоста, хвост тем же ходом с неё уползает.",
  }, {
    en: "Draw “My tail” just above the head.",
    ru: "Нарисуйте «Мой хвост» прямо над головой.",
  }],
  manual: "rules",
  teaches: ["ownTail"],
  tools: toolsUpTo("ownTail"),
  start: textOf(BLANK),
  solutions: [textOf(card("Follow my own tail", "За своим хвостом", "t\n@"))],
  opponents: [],
  options: { ticks: 18 },
  trials: everyWay(
    course(`
    x x x x x x
    x > > v x x
    x ^ x > v x
    x ^ x x v x
    x ^ A < < x
    x x x x x x`),
    4,
  ),
  goal: [],
  when: "end",
  small: 1,
  speed: 4,
};

const TWO_LANES = [0, 1].flatMap((x) => [0, 1, 2, 3, 4].map((y): Cell => [x, y]));

const foldInHalf: BattleLevelSource = {
  title: { en: "Fold in half", ru: "Сложиться вдвое" },
  task: {
    en:
      "Make the snake lie on all ten flags at once, within 8 ticks. It must turn back and crawl along its own body.",
    ru:
      "За 8 тактов уложите змею так, чтобы она накрыла все десять флажков сразу. Ей нужно развернуться и ползти вдоль своего тела.",
  },
  hints: [{
    en:
      "The snake makes the first turn by itself, in the corner. For the second turn, draw the move that brings the head beside the body.",
    ru:
      "Первый поворот змея сделает сама, в углу. Для второго нарисуйте ход, после которого голова окажется рядом с телом.",
  }, {
    en: "Add a card with “My body” diagonally ahead of the head, and put it first.",
    ru: "Добавьте карточку, где «Моё тело» стоит наискосок впереди головы, и поставьте её первой.",
  }, {
    en:
      "You can do it with one card. Switch on “Not”. Draw “Empty” ahead of the head on the left, and “My body” behind it on the right. Both cells touch the head's corners.",
    ru:
      "Хватит и одной карточки. Включите «Не». Нарисуйте «Пусто» наискосок впереди слева от головы, а «Моё тело» — наискосок сзади справа.",
  }],
  manual: "cards#rotations",
  tools: toolsUpTo("ownTail", "ownBody"),
  start: textOf(STRAIGHT_ON),
  solutions: [
    textOf(card("Stay beside my body", "Держаться у своего тела", "b .\n. @"), STRAIGHT_ON),
    textOf(
      card(
        "Stay beside a wall or my body",
        "Держаться у стены или у тела",
        "!_ . .\n. @ .\n. . !b",
      ),
    ),
  ],
  opponents: [],
  options: { ticks: 8 },
  trials: everyWay({
    size: 12,
    snakes: [upright(0, 2, 11)],
    goal: [{ measure: "cover", least: TWO_LANES.length, cells: TWO_LANES }],
  }),
  goal: [],
  when: "ever",
  small: 1,
  quick: 7,
  speed: 2,
};

const realMeal: BattleLevelSource = {
  title: { en: "A real meal", ru: "Настоящий обед" },
  task: {
    en:
      "A scrap gives only one bite. A tail with a body behind it gives many. Ignore the scraps, and bite 6 times in 6 ticks.",
    ru:
      "Огрызок можно укусить один раз, а хвост, за которым есть тело, — много раз. Не отвлекайтесь на огрызки: укусите 6 раз за 6 тактов.",
  },
  hints: [{
    en:
      "The card that bites cannot tell a scrap from a living snake's tail. Add a card that can, and put it first.",
    ru:
      "Карточка укуса не отличает огрызок от хвоста живой змеи. Добавьте карточку, которая отличает, и поставьте её первой.",
  }, {
    en:
      "On the new card, draw a tail above the head, and “Enemy body” above the tail. Keep the old card second: it bites where the enemy's body bends.",
    ru:
      "На новой карточке нарисуйте хвост над головой, а над хвостом — «Чужое тело». Старую карточку оставьте второй: она кусает там, где тело соперника изгибается.",
  }, {
    en:
      "To manage with one card, use another difference. For the correct bite, the second cell to one side of the head is empty.",
    ru:
      "Чтобы обойтись одной карточкой, найдите другое отличие. При правильном укусе вторая клетка сбоку от головы пустая.",
  }],
  manual: "cards#order",
  teaches: ["enemyBody"],
  tools: toolsUpTo("enemyBody"),
  start: SNAPPER.text,
  solutions: [
    textOf(card("A tail with a body behind it", "Хвост, за которым тело", "B\nT\n@"), BITE),
    textOf(card("A tail, with room to one side", "Хвост, а сбоку свободно", "T . .\n@ . _")),
  ],
  opponents: [PREY, SCRAP, SCRAP],
  options: { ticks: 6 },
  trials: everyWay(field(`
    B < . . . . . .
    > ^ . . . . . .
    ^ < < < < . . .
    . . . . ^ . . .
    . . . . ^ D . .
    . . . . ^ . . .
    . . . C A . . .
    . . . . ^ < . .`)),
  goal: [growTo(9)],
  when: "ever",
  small: 1,
  quick: 6,
  speed: 2,
};

const roundTheBend: BattleLevelSource = {
  title: { en: "Round the bend", ru: "За поворотом" },
  task: {
    en:
      "The enemy's body leads to its tail. Crawl along the body, round all its bends, and bite the tail within 20 ticks.",
    ru:
      "Тело соперника приведёт вас к его хвосту. Проползите вдоль тела по всем изгибам и укусите хвост. У вас 20 тактов.",
  },
  hints: [{
    en:
      "Where the enemy's body bends, your snake goes straight past the corner. Which move would bring its head beside that body again?",
    ru:
      "Там, где тело соперника изгибается, ваша змея проползает мимо угла. Какой ход снова приведёт её голову к этому телу?",
  }, {
    en:
      "Add a card with “Enemy body” diagonally ahead. Put it after the bite and before “Go straight on”.",
    ru:
      "Добавьте карточку, где «Чужое тело» нарисовано наискосок впереди. Поставьте её после укуса, перед карточкой «Ползти прямо».",
  }, {
    en:
      "Your snake wastes two ticks in the small gap between two bends. Add an earlier card that skips the gap: go straight on if an enemy's body is two cells ahead and one to the side.",
    ru:
      "Змея теряет два такта, заползая в выемку между изгибами. Поставьте раньше ещё одну карточку: ползти прямо, если чужое тело на две клетки впереди и на одну вбок.",
  }],
  manual: "cards#rotations",
  tools: toolsUpTo("enemyBody"),
  start: ARROW.text,
  solutions: [
    textOf(BITE, HUG_BODY, STRAIGHT_ON),
    textOf(BITE, PAST_A_DENT, HUG_BODY, STRAIGHT_ON),
  ],
  opponents: [PREY],
  options: { ticks: 20 },
  trials: everyWay(field(`
    B < v . . . . . . .
    > ^ > A . . . . . .
    ^ < < < < < < . . .
    . . . . . > ^ . . .
    . . . . . ^ . . . .
    . . . . . ^ . . . .
    . . . . . ^ < . . .
    . . . . > > ^ . . .
    . . . . . . . . . .
    . . . . . . . . . .`)),
  goal: [growTo(4)],
  when: "ever",
  small: 3,
  quick: 15,
  speed: 4,
};

const headsOrTails: BattleLevelSource = {
  title: { en: "Which way is the tail?", ru: "С какой стороны хвост?" },
  task: {
    en:
      "The tail is too far away to see, but the enemy's head is near. Crawl away from that head, and bite the tail within 7 ticks.",
    ru:
      "Хвоста отсюда не видно, зато видна чужая голова. Ползите от неё в другую сторону и укусите хвост. У вас 7 тактов.",
  },
  hints: [{
    en:
      "Only the first move can go wrong. Imagine the snake facing the right way. How many cells behind it is the enemy's head, and how many to the side?",
    ru:
      "Ошибиться можно только на первом ходу. Представьте, что змея повернулась в нужную сторону. На сколько клеток позади неё чужая голова и на сколько вбок?",
  }, {
    en:
      "Add a card with “Enemy head” three cells below your head and one to the side. Put it first.",
    ru:
      "Добавьте карточку, где «Чужая голова» на три клетки ниже вашей и на одну вбок. Поставьте её первой.",
  }, {
    en:
      "To use one card fewer, change “Along an enemy's body” instead. Switch on “Not”, and draw “Enemy head” three cells above the body.",
    ru:
      "Чтобы карточек было на одну меньше, измените карточку «Вдоль чужого тела». Включите «Не» и нарисуйте чужую голову на три клетки выше тела.",
  }],
  manual: "cards#cells",
  teaches: ["enemyHead"],
  tools: toolsUpTo("enemyHead"),
  start: textOf(BITE, ALONG_BODY),
  solutions: [
    textOf(card("Away from a head", "Прочь от головы", ". @\n. .\n. .\nH ."), BITE, ALONG_BODY),
    textOf(
      BITE,
      card("Along a body, not to its head", "Вдоль тела, но не к голове", "!H .\n. .\n. .\nB @"),
    ),
  ],
  opponents: [PREY],
  options: { ticks: 7 },
  trials: everyWay(
    field(`
    B v < < < < < < < .
    ^ < . A . . . . . .
    . . . ^ . . . . . .
    . . . ^ . . . . . .
    . . . . . . . . . .
    . . . . . . . . . .
    . . . . . . . . . .
    . . . . . . . . . .
    . . . . . . . . . .
    . . . . . . . . . .`),
    16,
  ),
  goal: [growTo(4)],
  when: "ever",
  small: 2,
  quick: 6,
  speed: 2,
};

export const bodies: Chapter<BattleLevelSource> = {
  title: { en: "From head to tail", ru: "От головы до хвоста" },
  levels: {
    "island": island,
    "fold-in-half": foldInHalf,
    "real-meal": realMeal,
    "round-the-bend": roundTheBend,
    "heads-or-tails": headsOrTails,
  },
};
