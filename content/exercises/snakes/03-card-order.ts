import { ARROW, SCRAP } from "../../examples/snakes/bots.ts";
import { BITE, STRAIGHT_ON } from "../../examples/snakes/cards.ts";
import { field, textOf } from "../../examples/snakes/drawing.ts";
import { ateEveryone, everyWay, type SnakesExercise } from "./trials.ts";

const BESIDE_THE_WAY = field(`
  . . . . . . . .
  . . . . . C . .
  . . . . . . . .
  . . . . . . . .
  . . . . B . . .
  > A . . . . . .
  ^ . . . . . . .
  . . . . . . . .`);

const exercise: SnakesExercise = {
  game: "snakes",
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
  solution: ARROW.text,
  opponents: [SCRAP, SCRAP],
  options: { ticks: 8 },
  trials: everyWay(BESIDE_THE_WAY, 4),
  goal: ateEveryone,
};

export default exercise;
