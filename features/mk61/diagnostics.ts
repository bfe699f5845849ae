import type { Unspecified } from "../../engine/mk61/machine/unspecified.ts";
import type { Bilingual } from "../../platform/language.ts";
import type { Wording } from "../../platform/wording.ts";

const UNSPECIFIED: Record<Unspecified, Bilingual<string>> = {
  "random": {
    en:
      "Under version 1 of the rules, КСЧ makes its random numbers in our own way. A real MK-61 gives other numbers.",
    ru:
      "По первой версии правил КСЧ берёт числа из нашего генератора. Настоящий МК-61 выдаёт другие.",
  },
  "random-seed": {
    en:
      "An earlier instruction changed the hidden number that КСЧ uses, and we do not know how. A real MK-61 may give another random number.",
    ru:
      "Мы не знаем, каким стало скрытое число КСЧ после одной из прошлых команд. Настоящий МК-61 может выдать другое число.",
  },
  "hex-digits": {
    en:
      "We do not know exactly what this instruction does with the digits A to F. A real MK-61 may answer differently.",
    ru:
      "Мы не знаем точно, что эта команда делает с цифрами от A до F. Настоящий МК-61 может ответить иначе.",
  },
  "leading-zeros": {
    en: "A function was given a number with zeros in front. A real MK-61 may answer differently.",
    ru: "Функция получила число с нулями впереди. Настоящий МК-61 может ответить иначе.",
  },
  "out-of-range": {
    en:
      "A number's exponent is above 99 or below −99, and we do not know exactly what this instruction does then. A real MK-61 may answer differently, or even damage its program.",
    ru:
      "Порядок числа больше 99 или меньше −99, и мы не знаем точно, что тогда делает эта команда. Настоящий МК-61 может ответить иначе и даже испортить программу.",
  },
  "machine-fault": {
    en:
      "A real MK-61 gets this function wrong for such a number. Our calculator does not copy that mistake.",
    ru:
      "Для такого числа настоящий МК-61 вычисляет эту функцию неверно. Наш калькулятор эту ошибку не повторяет.",
  },
  "edited-error": {
    en:
      "ВП, the point or /-/ was used while ЕГГ0Г was showing. A real MK-61 may go on differently.",
    ru:
      "Команда ВП, запятая или /-/ выполнена, пока на индикаторе был ЕГГ0Г. Настоящий МК-61 может повести себя иначе.",
  },
  "exponent-key": {
    en:
      "ВП came straight after a jump, a call, a point or another ВП. A real MK-61 may put another first digit on the number.",
    ru:
      "ВП стоит сразу после перехода, вызова, запятой или другой ВП. Настоящий МК-61 может дать числу другую первую цифру.",
  },
  "dark-call": {
    en:
      "A subroutine call used an address of F0 or higher. A real MK-61 may return to another step.",
    ru: "В вызове участвует адрес от F0 и выше. Настоящий МК-61 может вернуться на другой шаг.",
  },
  "hang": {
    en: "Code 5F freezes a real MK-61. Here it stops the program.",
    ru: "От кода 5F настоящий МК-61 зависает. Здесь программа останавливается.",
  },
  "jump-by-key": {
    en:
      "This instruction is meant for programs. If you press it by hand, it does nothing here, unless it uses a pointer: then it moves the step counter.",
    ru:
      "Эта команда предназначена для программ. Если нажать её вручную, здесь она ничего не сделает. Только переход по указателю передвинет счётчик шагов.",
  },
  "not-a-digit": {
    en:
      "The instruction needed a register or an address next: 0 to 9, or a to e. You pressed another key, so it was cancelled.",
    ru:
      "Команде был нужен регистр или адрес: от 0 до 9 или от a до e. Вы нажали другую клавишу, поэтому команда отменена.",
  },
  "past-the-end": {
    en:
      "Program memory ends at A4. Instructions typed after that replace the ones at its beginning.",
    ru:
      "Память программы кончается на адресе A4. Команды, набранные дальше, заменят те, что стоят в её начале.",
  },
  "key-while-running": {
    en: "A key was ignored because a program was running. С/П stops it.",
    ru: "Клавиша не сработала, потому что работала программа. Остановить её можно клавишей С/П.",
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
      `In item ${step} of “steps”, the program had not stopped after ${
        limit.toLocaleString("en")
      } instructions.`,
    ru: ({ step, limit }) =>
      `В элементе ${step} списка «steps» программа не остановилась за ${
        limit.toLocaleString("ru")
      } команд.`,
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
