import { COMMANDS, type JumpCondition, type Letter } from "../../engine/autowar/commands.ts";
import type { Bilingual, Language } from "../../platform/language.ts";

type Row = [summary: string, energy: string];

export interface CommandHelp {
  /** The full name, such as FORWARD. */
  name: string;
  /** A typical use, such as `F.wall`. */
  example: string;
  summary: string;
  /** The cost in time, such as "¼ tick". */
  time: string;
  energy: string;
  /** Finishes the sentence "Jumps to its label…". */
  jumps: string;
}

// deno-fmt-ignore
const EXAMPLES: Record<Letter, string> = {
  F: "F.wall", L: "L.seen", R: "R.seen", B: "B.seen", W: "W.seen", A: "A.gone", P: "P.fight",
  S: "S6.help", H: "H.quiet", T: "T20.nobody", O: "O.seen", G: "G.start", C: "C.look", Q: "Q.start",
  K: "K2.empty", D: "D<3.near", E: "E<20.weak", M: "M>2.crowd", N: "N>0.alarm", I: "I.fight",
  X: "X-1.done", Y: "Y=E", Z: "Z>0.scout",
};

const register = {
  en: (
    name: string,
  ): Row => [
    `Puts a value in register ${name} (=), adds (+), subtracts (-) or compares (<, >).`,
    "0",
  ],
  ru: (name: string): Row => [
    `Записывает значение в регистр ${name} (=), прибавляет (+), вычитает (-) или сравнивает (<, >).`,
    "0",
  ],
};

const ROWS: Bilingual<Record<Letter, Row>> = {
  en: {
    F: [
      "Takes a step forward. If the robot then has 100 energy or more, it divides.",
      "+2, or −1 if blocked",
    ],
    L: ["Turns left.", "0"],
    R: ["Turns right.", "0"],
    B: ["Turns round.", "0"],
    W: [
      "Turns left or right at random. If steering is on, turns towards the pointer instead.",
      "0",
    ],
    A: [
      "Bites the enemy ahead, and takes some of its energy.",
      "+20 from behind, +10 from the side, +5 head-on; −2 for a miss",
    ],
    P: ["Rests for a tick.", "+2"],
    S: ["Sends its label as a message to allies up to 4 cells away. S6 reaches 6 cells.", "−1"],
    H: [
      "Reads a message and calls the label in it. Sets the pointer to where it was sent from.",
      "0",
    ],
    T: [
      "Gives energy to the ally ahead: T20 gives 20. The robot keeps at least 1.",
      "loses the amount; with no ally ahead, a tenth of it (at least 1)",
    ],
    O: ["Remembers this cell as the pointer, so that WHERE can lead the robot back.", "0"],
    G: ["Jumps to the label.", "0"],
    C: ["Calls a subroutine: jumps to the label, and remembers where to come back.", "0"],
    Q: ["Goes back to where the subroutine was called from.", "0"],
    K: ["Removes the last return address from the stack. K2 removes two.", "0"],
    D: ["Compares the distance to the pointer with a value.", "0"],
    E: ["Compares the robot's energy with a value.", "0"],
    M: [
      "Counts the allies in the four cells next to the robot, and compares that with a value.",
      "0",
    ],
    N: [
      "Counts the enemies in the four cells next to the robot, and compares that with a value.",
      "0",
    ],
    I: ["Checks whether an enemy is in the cell ahead.", "0"],
    X: register.en("X"),
    Y: register.en("Y"),
    Z: register.en("Z"),
  },
  ru: {
    F: [
      "Шаг вперёд. Если после него энергии 100 или больше, робот делится.",
      "+2, а если впереди занято, −1",
    ],
    L: ["Поворот налево.", "0"],
    R: ["Поворот направо.", "0"],
    B: ["Разворот назад.", "0"],
    W: [
      "Случайный поворот налево или направо. Если включено наведение — поворот к указателю.",
      "0",
    ],
    A: [
      "Кусает врага впереди и забирает часть его энергии.",
      "+20 сзади, +10 сбоку, +5 в лоб; промах −2",
    ],
    P: ["Отдых на один такт.", "+2"],
    S: ["Посылает свою метку как сообщение союзникам не дальше 4 клеток. S6 — не дальше 6.", "−1"],
    H: [
      "Читает сообщение и вызывает присланную метку. Ставит указатель туда, откуда его послали.",
      "0",
    ],
    T: [
      "Отдаёт энергию союзнику впереди: T20 отдаёт 20. Хотя бы 1 робот оставляет себе.",
      "теряет, сколько отдал; без союзника впереди — десятую часть числа (не меньше 1)",
    ],
    O: ["Ставит указатель на эту клетку, чтобы WHERE могла привести робота обратно.", "0"],
    G: ["Переход к метке.", "0"],
    C: ["Вызывает подпрограмму: переходит к метке и запоминает, куда вернуться.", "0"],
    Q: ["Возвращает туда, откуда вызвали подпрограмму.", "0"],
    K: ["Убирает из стека последний адрес возврата. K2 убирает два.", "0"],
    D: ["Сравнивает расстояние до указателя со значением.", "0"],
    E: ["Сравнивает энергию робота со значением.", "0"],
    M: ["Считает союзников в четырёх соседних клетках и сравнивает их число со значением.", "0"],
    N: ["Считает врагов в четырёх соседних клетках и сравнивает их число со значением.", "0"],
    I: ["Проверяет, нет ли врага в клетке впереди.", "0"],
    X: register.ru("X"),
    Y: register.ru("Y"),
    Z: register.ru("Z"),
  },
};

const JUMPS: Record<JumpCondition, Bilingual<string>> = {
  "blocked": { en: "if somebody is in the way", ru: "если впереди занято" },
  "robot-ahead": { en: "if any robot is then ahead", ru: "если впереди оказался любой робот" },
  "enemy-ahead": { en: "if an enemy is ahead", ru: "если впереди враг" },
  "no-enemy-ahead": { en: "if no enemy is ahead", ru: "если впереди нет врага" },
  "no-ally-ahead": { en: "if no ally is ahead", ru: "если впереди нет союзника" },
  "no-message": { en: "if there is no message", ru: "если сообщения нет" },
  "stack-empty": { en: "if the stack was empty", ru: "если стек был пуст" },
  "comparison": { en: "if the comparison is true", ru: "если сравнение верно" },
  "negative-or-comparison": {
    en: "if the result is below 0, or the comparison is true",
    ru: "если результат меньше 0 или сравнение верно",
  },
  "always": { en: "always", ru: "всегда" },
  "never": { en: "never: the label is the message", ru: "никогда: метка — это само сообщение" },
};

const TIMES: Record<number, Bilingual<string>> = {
  20: { en: "1 tick", ru: "1 такт" },
  10: { en: "½ tick", ru: "½ такта" },
  5: { en: "¼ tick", ru: "¼ такта" },
  2: { en: "1/10 tick", ru: "1/10 такта" },
};

const WITH_SENSOR: Bilingual<string> = {
  en: "; ¼ with D, E, M or N",
  ru: "; ¼ с D, E, M или N",
};

export function timeInWords(units: number, language: Language): string {
  return TIMES[units][language];
}

export function commandHelp(letter: Letter, language: Language): CommandHelp {
  const { name, units, operand, jumps } = COMMANDS[letter];
  const [summary, energy] = ROWS[language][letter];
  const time = timeInWords(units, language) +
    (operand === "arithmetic" ? WITH_SENSOR[language] : "");
  return { name, example: EXAMPLES[letter], summary, time, energy, jumps: JUMPS[jumps][language] };
}
