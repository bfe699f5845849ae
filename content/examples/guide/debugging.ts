import type { AutoWarTypes } from "../../../engine/autowar/types.ts";
import type { SnakesTypes } from "../../../engine/snakes/types.ts";
import { ours, SLEEPER, theirs } from "../autowar/stage.ts";
import type { BattleExample, BotText } from "../example.ts";

/** The same hunter twice, with its two lines about a bump in either order. */
function hunter(looksFirst: boolean): BotText {
  const text = (walk: string, bump: string, bite: string): string => {
    const [first, second] = looksFirst
      ? [`IFENEMY.${bite}`, "RIGHT"]
      : ["RIGHT", `IFENEMY.${bite}`];
    return [
      `${walk}: FORWARD.${bump} GOTO.${walk}`,
      `${bump}: ${first}`,
      `${" ".repeat(bump.length)}  ${second} GOTO.${walk}`,
      `${bite}: ATTACK.${walk} GOTO.${bite}`,
    ].join("\n");
  };
  return {
    name: { en: "Hunter", ru: "Охотник" },
    text: { en: text("walk", "bump", "bite"), ru: text("идти", "стоп", "укус") },
  };
}

const hunt = { size: 10, seed: 1, ticks: 20, robots: [ours(2, 4, "E"), theirs(5, 4, "E", 30)] };

const ahead = (cell: string): string =>
  `\n${". . . . . . .\n".repeat(2)}. . . ${cell} . . .\n. . . @ . . .\n${
    ". . . . . . .\n".repeat(3)
  }`;

const turnsAway: BattleExample<AutoWarTypes> = {
  game: "autowar",
  caption: {
    en:
      "Go forward to tick 6 and read the recent commands. Then swap `RIGHT` and the `IFENEMY` below it.",
    ru:
      "Дойдите до такта 6 и прочтите последние команды. Потом поменяйте местами `RIGHT` и `IFENEMY`.",
  },
  sides: [hunter(false), SLEEPER],
  options: hunt,
  claims: {
    "it is blocked by the enemy on tick 5, and sees nobody on tick 6": (run) => {
      const findings = run.steps().filter(({ actor }) => actor === 0).slice(4, 7)
        .map(({ letter, outcome }) => `${letter} ${"ahead" in outcome && outcome.ahead}`);
      return String(findings) === "F enemy,R nothing,I nothing" &&
        run.result(5).robots[0].facing === "E" && run.result(6).robots[0].facing === "S";
    },
    "it never bites": (run) => run.steps().every(({ letter }) => letter !== "A"),
  },
};

const looksFirst: BattleExample<AutoWarTypes> = {
  game: "autowar",
  caption: {
    en: "Tap the program, press the number of line 4, and play. The battle stops before each bite.",
    ru:
      "Нажмите на программу, затем на номер строки 4 и запустите бой. Он остановится перед каждым укусом.",
  },
  sides: [hunter(true), SLEEPER],
  options: hunt,
  speed: 4,
  claims: {
    "it wins with three bites": (run) =>
      run.result().winner === 0 && run.steps().filter(({ letter }) => letter === "A").length === 3,
  },
};

const neverRuns: BattleExample<AutoWarTypes> = {
  game: "autowar",
  caption: {
    en: "Open it in the workshop and choose Profile. The last line is crossed out.",
    ru: "Откройте пример в мастерской и выберите «Профиль»: последняя строка зачёркнута.",
  },
  sides: [{
    name: { en: "Giver", ru: "Добряк" },
    text: {
      en: "walk: FORWARD.bump GOTO.walk\nbump: ENERGY>120.give\n      WHERE GOTO.walk\n" +
        "give: TRANSFER20",
      ru: "идти: FORWARD.стоп GOTO.идти\nстоп: ENERGY>120.дать\n      WHERE GOTO.идти\n" +
        "дать: TRANSFER20",
    },
  }],
  options: { size: 10, seed: 1, ticks: 300, robots: [ours(2, 4, "E", 90)] },
  speed: 30,
  claims: {
    "it asks about its energy, but never gives": (run) =>
      run.steps().some(({ letter }) => letter === "E") &&
      run.steps().every(({ letter, energy }) => letter !== "T" && energy < 100),
    "it loses over a third of its time": (run) => {
      const total = (part: "units" | "waited"): number =>
        run.steps().reduce((sum, step) => sum + step[part], 0);
      return total("waited") > (total("waited") + total("units")) / 3;
    },
  },
};

const shadowedCard: BattleExample<SnakesTypes> = {
  game: "snakes",
  caption: {
    en: "Go one tick forward and see which card is used. Then press Edit and put card 2 first.",
    ru:
      "Перейдите на такт вперёд и посмотрите, какая карточка сработала. Потом нажмите «Править» и поставьте карточку 2 первой.",
  },
  sides: [{
    name: { en: "Gourmet", ru: "Лакомка" },
    text: {
      en: `card and  The way is clear${ahead("_")}\ncard and  A tail: bite it${ahead("T")}`,
      ru: `card and  Путь свободен${ahead("_")}\ncard and  Хвост: укусить${ahead("T")}`,
    },
  }, { name: { en: "Dreamer", ru: "Растяпа" }, text: "" }],
  options: {
    size: 11,
    seed: 1,
    ticks: 12,
    snakes: [[[5, 6], [5, 7], [5, 8]], [[5, 2], [5, 3], [5, 4], [5, 5]]],
  },
  claims: {
    "with a tail right ahead, the first card sends it elsewhere": (run) => {
      const [{ actor, card, from, bitten }] = run.steps();
      return actor === 0 && String(from) === "5,6" && card === 0 && bitten === null;
    },
    "the second card decides nothing": (run) => run.steps().every(({ card }) => card !== 1),
  },
};

export const examples = {
  "turns-away": turnsAway,
  "looks-first": looksFirst,
  "never-runs": neverRuns,
  "shadowed-card": shadowedCard,
};
