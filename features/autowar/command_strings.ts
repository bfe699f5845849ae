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
  en: (name: string): Row => [`Sets (=), changes (+, -) or compares (<, >) register ${name}.`, "0"],
  ru: (name: string): Row => [
    `Задаёт (=), меняет (+, -) или сравнивает (<, >) регистр ${name}.`,
    "0",
  ],
};

const ROWS: Bilingual<Record<Letter, Row>> = {
  en: {
    F: ["Steps forward, and divides if energy is then 100 or more.", "+2, or −1 if blocked"],
    L: ["Turns left.", "0"],
    R: ["Turns right.", "0"],
    B: ["Turns round.", "0"],
    W: ["Turns towards the pointer while steering is on, else left or right at random.", "0"],
    A: [
      "Takes energy from the enemy ahead.",
      "+20 from behind, +10 from the side, +5 head-on; −2 for a miss",
    ],
    P: ["Rests for a tick.", "+2"],
    S: ["Sends its label to the allies within the given distance (4 if none is given).", "−1"],
    H: ["Takes the unread message, sets the pointer to its source and calls its label.", "0"],
    T: [
      "Gives energy to the ally ahead, keeping at least 1.",
      "−n; with no ally ahead, a tenth of n and at least 1",
    ],
    O: ["Sets the pointer to this cell, so that WHERE leads back to it.", "0"],
    G: ["Goes to the label.", "0"],
    C: ["Calls the subroutine at the label.", "0"],
    Q: ["Returns from a subroutine.", "0"],
    K: ["Drops that many returns from the stack (1 if no number is given).", "0"],
    D: ["Compares the distance to the pointer with a value.", "0"],
    E: ["Compares the robot's energy with a value.", "0"],
    M: ["Compares the number of allies in the four neighbouring cells with a value.", "0"],
    N: ["Compares the number of enemies in the four neighbouring cells with a value.", "0"],
    I: ["Looks for an enemy in the cell ahead.", "0"],
    X: register.en("X"),
    Y: register.en("Y"),
    Z: register.en("Z"),
  },
  ru: {
    F: ["Шаг вперёд. Набрав 100 энергии или больше, робот делится.", "+2, а при помехе −1"],
    L: ["Поворот налево.", "0"],
    R: ["Поворот направо.", "0"],
    B: ["Разворот.", "0"],
    W: ["Поворот к указателю, если включено наведение, иначе наугад влево или вправо.", "0"],
    A: ["Отнимает энергию у врага впереди.", "+20 сзади, +10 сбоку, +5 в лоб; промах −2"],
    P: ["Отдых на один такт.", "+2"],
    S: ["Посылает свою метку союзникам в заданном радиусе (без числа — 4).", "−1"],
    H: ["Принимает сообщение, ставит указатель на его источник и вызывает его метку.", "0"],
    T: [
      "Отдаёт энергию союзнику впереди, оставляя себе хотя бы 1.",
      "−n; без союзника впереди — десятая часть n, но не меньше 1",
    ],
    O: ["Ставит указатель на эту клетку, чтобы WHERE привела обратно.", "0"],
    G: ["Переход на метку.", "0"],
    C: ["Вызов подпрограммы по метке.", "0"],
    Q: ["Возврат из подпрограммы.", "0"],
    K: ["Выбрасывает из стека столько возвратов, сколько указано (без числа — один).", "0"],
    D: ["Сравнивает расстояние до указателя со значением.", "0"],
    E: ["Сравнивает энергию робота со значением.", "0"],
    M: ["Считает своих спереди, сзади и по бокам и сравнивает со значением.", "0"],
    N: ["Считает врагов спереди, сзади и по бокам и сравнивает со значением.", "0"],
    I: ["Проверяет, нет ли врага в клетке впереди.", "0"],
    X: register.ru("X"),
    Y: register.ru("Y"),
    Z: register.ru("Z"),
  },
};

const JUMPS: Record<JumpCondition, Bilingual<string>> = {
  "blocked": { en: "if the way is blocked", ru: "если путь закрыт" },
  "robot-ahead": { en: "if any robot is then ahead", ru: "если впереди оказался любой робот" },
  "enemy-ahead": { en: "if an enemy is ahead", ru: "если впереди враг" },
  "no-enemy-ahead": { en: "if no enemy is ahead", ru: "если впереди нет врага" },
  "no-ally-ahead": { en: "if no ally is ahead", ru: "если впереди нет союзника" },
  "no-message": { en: "if there is no message", ru: "если сообщения нет" },
  "stack-empty": { en: "if the stack was empty", ru: "если стек был пуст" },
  "comparison": { en: "if the comparison holds", ru: "если сравнение верно" },
  "negative-or-comparison": {
    en: "if the result is below 0, or the comparison holds",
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
