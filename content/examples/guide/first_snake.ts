import type { SnakesTypes } from "../../../engine/snakes/types.ts";
import type { BattleExample } from "../example.ts";

const CARD = `
. . . T4 . . .
. . . T4 . . .
. . . T4 . . .
. . . @ . . .
. . . . . . .
. . . . . . .
. . . . . . .
`;

const column = (x: number, from: number, length: number): number[][] =>
  Array.from({ length }, (_, cell) => [x, from + cell]);

export const examples: Record<string, BattleExample<SnakesTypes>> = {
  "first-snake": {
    game: "snakes",
    caption: {
      en:
        "The other snake has no cards, so it moves at random. Our snake turns its card to look in all four directions.",
      ru:
        "У второй змеи карточек нет, поэтому она ходит случайно. А наша поворачивает свою карточку и смотрит во все четыре стороны.",
    },
    sides: [{
      name: { en: "Hunter", ru: "Охотница" },
      text: { en: `card and  A tail ahead${CARD}`, ru: `card and  Впереди хвост${CARD}` },
    }, { name: { en: "Dreamer", ru: "Растяпа" }, text: "" }],
    options: { size: 13, seed: 4, ticks: 60, snakes: [column(6, 9, 3), column(6, 2, 7)] },
    speed: 3,
    claims: {
      "a bite makes it longer and its rival shorter": (run) =>
        String(run.result(1).lengths) === "4,6",
      "it wins": (run) => run.result().winner === 0,
    },
  },
};
