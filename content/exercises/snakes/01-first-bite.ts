import { PREY, SNAPPER } from "../../examples/snakes/bots.ts";
import { card, field, textOf } from "../../examples/snakes/drawing.ts";
import { everyWay, type SnakesExercise } from "./trials.ts";

const AT_THE_TAIL = field(`
  B < . . . . .
  > ^ . . . . .
  ^ < < . . . .
  . . ^ < < . .
  . . . . ^ . .
  . . > > A . .
  . . . . . . .`);

const exercise: SnakesExercise = {
  game: "snakes",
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
  solution: SNAPPER.text,
  opponents: [PREY],
  options: { ticks: 5 },
  trials: everyWay(AT_THE_TAIL, 4),
  goal: ({ lengths }) => lengths[0] === 8,
};

export default exercise;
