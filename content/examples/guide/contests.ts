import type { SnakesTypes } from "../../../engine/snakes/types.ts";
import { SNAKE_BOTS } from "../../hills/snakes/built_ins.ts";
import type { BattleExample } from "../example.ts";

const { text } = SNAKE_BOTS.find(({ id }) => id === "chaser")!;

export const examples: Record<string, BattleExample<SnakesTypes>> = {
  "twins": {
    game: "snakes",
    caption: {
      en: "Play several matches. Sometimes one snake comes out ahead, and sometimes the other.",
      ru: "Сыграйте несколько матчей. Впереди оказывается то одна змея, то другая.",
    },
    sides: [
      { name: { en: "Castor", ru: "Кастор" }, text },
      { name: { en: "Pollux", ru: "Поллукс" }, text },
    ],
    options: { seed: 1 },
    speed: 15,
    follow: null,
    rounds: 15,
    claims: {
      "one wins at least twice as often over 15 rounds": (run) => {
        const { wins } = run.match();
        return Math.max(...wins) >= 2 * Math.min(...wins) && Math.min(...wins) > 0;
      },
      "over 1,000 rounds they are within five points in a hundred": (run) => {
        const { scores: [first, second] } = run.match(1000);
        return Math.abs(first - second) < 0.05 * (first + second);
      },
    },
  },
};
