import type { Unspecified } from "../../engine/mk61/machine/unspecified.ts";
import type { Bilingual } from "../../platform/language.ts";
import type { Wording } from "../../platform/wording.ts";

const UNSPECIFIED: Record<Unspecified, Bilingual<string>> = {
  "random": {
    en:
      "Under version 1 of the rules, КСЧ draws from our own generator. A real MK-61 gives other numbers.",
    ru:
      "По первой версии правил КСЧ берёт числа из нашего генератора. Настоящий МК-61 выдаёт другие.",
  },
  "random-seed": {
    en:
      "An earlier command left КСЧ's hidden number in a state that we do not know. A real MK-61 may draw another number.",
    ru:
      "Мы не знаем, каким стало скрытое число КСЧ после одной из прошлых команд. Настоящий МК-61 может выдать другое число.",
  },
  "hex-digits": {
    en:
      "What this command does with such hex digits is not known exactly. A real MK-61 may answer differently.",
    ru:
      "Что эта команда делает с такими шестнадцатеричными цифрами, точно не известно. Настоящий МК-61 может ответить иначе.",
  },
  "leading-zeros": {
    en: "A function was given a number with leading zeros. A real MK-61 may answer differently.",
    ru: "Функция получила число с ведущими нулями. Настоящий МК-61 может ответить иначе.",
  },
  "out-of-range": {
    en:
      "A number is beyond 10^±99, where this command is not known exactly. A real MK-61 may answer differently, or even damage its program.",
    ru:
      "Число вышло за пределы 10^±99, а там эта команда изучена не до конца. Настоящий МК-61 может ответить иначе и даже испортить программу.",
  },
  "machine-fault": {
    en:
      "A real MK-61 is known to get this function wrong at such an argument. The fault is not copied here.",
    ru:
      "При таком аргументе настоящий МК-61 вычисляет эту функцию с ошибкой. Здесь его сбой не повторяется.",
  },
  "edited-error": {
    en:
      "ВП, the point or /-/ was used while ЕГГ0Г was showing. A real MK-61 may go on differently.",
    ru: "ВП, запятая или /-/ применены поверх ЕГГ0Г. Настоящий МК-61 может повести себя иначе.",
  },
  "exponent-key": {
    en:
      "ВП came straight after a jump, a call, a point or another ВП. A real MK-61 may put another first digit on the number.",
    ru:
      "ВП стоит сразу после перехода, вызова, запятой или другой ВП. Настоящий МК-61 может дать числу другую первую цифру.",
  },
  "dark-call": {
    en: "A call involved an address from F0 up. A real MK-61 may return to another step.",
    ru: "В вызове участвует адрес от F0 и выше. Настоящий МК-61 может вернуться на другой шаг.",
  },
  "hang": {
    en: "Code 5F hangs a real MK-61. Here it stops the program.",
    ru: "От кода 5F настоящий МК-61 зависает. Здесь программа останавливается.",
  },
  "jump-by-key": {
    en:
      "Conditions, loops and indirect jumps are meant for programs. From the keyboard, the direct ones are ignored here and the indirect ones only move the counter.",
    ru:
      "Условия, циклы и косвенные переходы предназначены для программ. С клавиатуры прямые здесь пропускаются, а косвенные только переводят счётчик.",
  },
  "not-a-digit": {
    en:
      "A register or an address was expected: 0 to 9, or a to e. The unfinished command was dropped.",
    ru: "Ожидался регистр или адрес: от 0 до 9 или от a до e. Незаконченная команда отменена.",
  },
  "past-the-end": {
    en: "Program memory ends at A4. Steps typed after that overwrite its beginning.",
    ru: "Память программы кончается на адресе A4. Шаги, набранные дальше, затирают её начало.",
  },
  "key-while-running": {
    en: "A key was ignored because a program was running. С/П stops it.",
    ru: "Клавиша не сработала, потому что шла программа. Остановить её можно клавишей С/П.",
  },
};

const unspecifiedWording: Wording = Object.fromEntries(
  Object.entries(UNSPECIFIED).map(([kind, { en, ru }]): [string, Wording[string]] => [
    `mk61.unspecified.${kind}`,
    {
      en: ({ address }) => address ? `Step ${address}: ${en}` : en,
      ru: ({ address }) => address ? `Шаг ${address}: ${ru}` : ru,
    },
  ]),
);

export const mk61Wording: Wording = {
  ...unspecifiedWording,
  "mk61.endless": {
    en: ({ step, limit }) =>
      `In step ${step} the program had not stopped after ${
        limit.toLocaleString("en")
      } instructions.`,
    ru: ({ step, limit }) =>
      `На шаге сценария ${step} программа не остановилась за ${limit.toLocaleString("ru")} команд.`,
  },
  "mk61.seed-unused": {
    en: () => "“seed” works only under rules 1. Here КСЧ starts as it does on a real MK-61.",
    ru: () =>
      "Поле «seed» действует только в правилах версии 1. Здесь КСЧ начинает так же, как на настоящем МК-61.",
  },
  "mk61.not-a-byte": {
    en: ({ number, found }) =>
      `“program” must be hex bytes with spaces between them, such as “01 0E 50”, but item ${number} is “${found}”.`,
    ru: ({ number, found }) =>
      `В поле «program» нужны шестнадцатеричные байты через пробел, например «01 0E 50», а элемент ${number} — это «${found}».`,
  },
  "mk61.too-many-bytes": {
    en: ({ found, limit }) => `The program has ${found} bytes, but the MK-61 holds only ${limit}.`,
    ru: ({ found, limit }) => `Байтов в программе: ${found}, а в МК-61 помещается только ${limit}.`,
  },
  "mk61.unknown-key": {
    en: ({ found }) => `No key is called “${found}”. Put spaces between keys: 12 ENT 5 CHS +`,
    ru: ({ found }) => `Клавиши «${found}» нет. Пишите клавиши через пробел: 12 В↑ 5 /-/ +`,
  },
  "mk61.too-many-keys": {
    en: ({ limit }) => `An example's keys may take ${limit} characters at most.`,
    ru: ({ limit }) => `Клавиши примера могут занимать не больше ${limit} знаков.`,
  },
  "mk61.saved-by-newer-release": {
    en: () => "The calculator's state was saved by a newer release. Update the app to open it.",
    ru: () => "Состояние калькулятора сохранено более новой версией. Обновите приложение.",
  },
  "mk61.saved-damaged": {
    en: () => "The calculator's saved state is damaged.",
    ru: () => "Сохранённое состояние калькулятора повреждено.",
  },
};
