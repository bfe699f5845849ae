import type { Wording } from "../../platform/wording.ts";

export const listingWording: Wording = {
  "listing.unknown-word": {
    en: ({ word }) =>
      `“${word}” is not an MK-61 instruction. If it is a comment, put a semicolon before it.`,
    ru: ({ word }) =>
      `У МК-61 нет команды «${word}». Если это комментарий, поставьте перед ним точку с запятой.`,
  },
  "listing.ambiguous": {
    en: ({ word, one, other }) => `“${word}” may mean “${one}” or “${other}”. Write one of these.`,
    ru: ({ word, one, other }) =>
      `«${word}» может означать «${one}» или «${other}». Напишите одно из двух.`,
  },
  "listing.number": {
    en: ({ digits }) => `A number takes a step for each digit: write “${digits}”.`,
    ru: ({ digits }) => `Каждая цифра числа занимает отдельный шаг: напишите «${digits}».`,
  },
  "listing.missing-register": {
    en: ({ word }) => `“${word}” needs a register after it: 0 to 9, or a to e.`,
    ru: ({ word }) => `После «${word}» нужен регистр: от 0 до 9 или от a до e.`,
  },
  "listing.missing-address": {
    en: ({ word }) => `“${word}” needs an address or a label after it.`,
    ru: ({ word }) => `После «${word}» нужен адрес или метка.`,
  },
  "listing.bad-address": {
    en: ({ word }) => `“${word}” is neither an address nor a label of this program.`,
    ru: ({ word }) => `«${word}» — не адрес и не метка этой программы.`,
  },
  "listing.short-address": {
    en: ({ word }) => `An address has two digits. This one is read as 0${word}.`,
    ru: ({ word }) => `Адрес состоит из двух цифр. Этот прочитан как 0${word}.`,
  },
  "listing.wrong-address": {
    en: ({ word, expected }) =>
      `This step is numbered ${word}, but its address is ${expected}. Is a step missing or extra?`,
    ru: ({ word, expected }) =>
      `Шаг помечен как ${word}, а его адрес — ${expected}. Нет ли пропущенного или лишнего шага?`,
  },
  "listing.wrong-code": {
    en: ({ word, step, expected }) => `The code of “${step}” is ${expected}, not ${word}.`,
    ru: ({ word, step, expected }) => `Код команды «${step}» — ${expected}, а не ${word}.`,
  },
  "listing.bad-byte": {
    en: ({ word }) =>
      `This listing is made of codes, but “${word}” is not one. A code is two characters, each 0 to 9 or A to F.`,
    ru: ({ word }) =>
      `Этот листинг состоит из кодов, а «${word}» — не код. В коде два знака: цифры или буквы от A до F.`,
  },
  "listing.too-long": {
    en: ({ limit }) => `This instruction does not fit: the MK-61 holds ${limit} steps.`,
    ru: ({ limit }) => `Эта команда не помещается: в памяти МК-61 ${limit} шагов.`,
  },
  "listing.repeated-label": {
    en: ({ word }) => `There is already a label “${word}”.`,
    ru: ({ word }) => `Метка «${word}» уже есть.`,
  },
  "listing.remark": {
    en: () =>
      "The words after this instruction are read as a comment. Put a semicolon before them to be sure.",
    ru: () =>
      "Слова после команды прочитаны как комментарий. Надёжнее отделить их точкой с запятой.",
  },
  "listing.b3-34": {
    en: ({ word, name }) =>
      `“${word}” is for an older calculator, the Б3-34, where ↑ uses R0 as a pointer without changing it. ` +
      `The MK-61 runs the same code as ${name}, with register e, so the program may go wrong.`,
    ru: ({ word, name }) =>
      `«${word}» — команда старого калькулятора Б3-34: там ↑ использует R0 как указатель и не меняет его. ` +
      `МК-61 выполнит этот код как ${name}, с регистром e, и программа может работать неверно.`,
  },
  "listing.swap-or-power": {
    en: ({ word }) =>
      `“${word}” is read as ↔, which swaps X and Y. For X to the power Y, write Fx^y.`,
    ru: ({ word }) => `«${word}» прочитано как обмен ↔. Возведение в степень пишется Fx^y.`,
  },
  "listing.code-or-rotate": {
    en: ({ word }) =>
      `“${word}” is read as the code F0. To move the numbers in the stack down, write F↻.`,
    ru: ({ word }) => `«${word}» прочитано как код F0. Чтобы опустить числа в стеке, напишите F↻.`,
  },
  "listing.guessed-name": {
    en: ({ word, name }) =>
      `The MK-61 has no “${word}”. It probably means ${name}, and is read as that.`,
    ru: ({ word, name }) =>
      `У МК-61 нет команды «${word}». Скорее всего, это ${name}: так она и прочитана.`,
  },
  "listing.bare-code": {
    en: ({ word, name }) =>
      `“${word}” is read as the code of ${name}. If you meant a number, put a space between its digits.`,
    ru: ({ word, name }) =>
      `«${word}» прочитано как код команды ${name}. Если это число, поставьте между цифрами пробел.`,
  },
  "listing.decimal-code": {
    en: ({ word, name }) => `“${word}” is read as the code of ${name}, written in decimal.`,
    ru: ({ word, name }) => `«${word}» прочитано как код команды ${name} в десятичной записи.`,
  },
  "listing.code-as-address": {
    en: ({ word, address }) =>
      `A jump needs an address here. “${word}” has the code ${address}, so it is read as address ${address}.`,
    ru: ({ word, address }) =>
      `Здесь нужен адрес перехода. «${word}» — это код ${address}, он и прочитан как адрес.`,
  },
  "listing.gap": {
    en: ({ steps }) => `The listing leaves out ${steps}. Memory there is filled with zeros.`,
    ru: ({ steps }) => `В листинге есть пропуск: ${steps}. Память там заполнена нулями.`,
  },
  "listing.prose": {
    en: () => "This text is read as a comment. Start each line with a semicolon to be sure.",
    ru: () =>
      "Этот текст прочитан как комментарий. Надёжнее начать каждую строку с точки с запятой.",
  },
  "listing.whole-number": {
    en: ({ word }) => `“${word}” is read as a number, with a step for each key that types it.`,
    ru: ({ word }) => `«${word}» прочитано как число: каждая его клавиша занимает отдельный шаг.`,
  },
  "listing.after-end": {
    en: () => "This comes after .END, so it is not part of the program.",
    ru: () => "Этот текст стоит после .END и в программу не входит.",
  },
  "listing.bad-directive": {
    en: ({ word }) =>
      `“${word}” cannot be read. You can write .CHARSET 1251, .ORG 10, .DB 0FFh and .END.`,
    ru: ({ word }) =>
      `Не удалось прочитать «${word}». Писать можно так: .CHARSET 1251, .ORG 10, .DB 0FFh, .END.`,
  },
  "listing.bad-origin": {
    en: ({ word, least }) => `.ORG needs a free step, from ${least} to 104, not “${word}”.`,
    ru: ({ word, least }) => `После .ORG нужен свободный шаг, от ${least} до 104, а не «${word}».`,
  },
  "listing.bad-data": {
    en: ({ word }) => `“${word}” is not a byte. Write 0 to 255, or 0h to 0FFh.`,
    ru: ({ word }) => `«${word}» — не байт. Напишите число от 0 до 255 или от 0h до 0FFh.`,
  },
  "listing.bad-register": {
    en: ({ register }) => `There is no register ${register}. They are 0 to 9 and a to e.`,
    ru: ({ register }) => `Регистра ${register} нет. Есть регистры от 0 до 9 и от a до e.`,
  },
  "listing.bad-value": {
    en: ({ word }) =>
      `A register cannot hold “${word}”. It takes up to 8 digits and an exponent of −99 to 99.`,
    ru: ({ word }) =>
      `«${word}» нельзя записать в регистр: в нём до 8 цифр и порядок от −99 до 99.`,
  },
  "listing.far-label": {
    en: ({ word }) => `${word} comes after step 99, so its address cannot be stored in a register.`,
    ru: ({ word }) => `${word} стоит дальше шага 99: такой адрес нельзя записать в регистр.`,
  },
  "listing.bad-angle": {
    en: ({ word }) => `The angle switch is rad, deg or grad, not “${word}”.`,
    ru: ({ word }) =>
      `Положения переключателя углов — Р, Г и ГРД (rad, deg, grad), а не «${word}».`,
  },
  "listing.repeated-preset": {
    en: () => "An earlier line has already set this.",
    ru: () => "Это значение уже задано строкой выше.",
  },
  "listing.bad-hin": {
    en: () =>
      "This line should have “hin”, a four-digit address and codes with no spaces. It may also be a command such as “run”.",
    ru: () =>
      "В этой строке должны быть «hin», адрес из четырёх цифр и коды без пробелов. Подойдёт и команда вроде «run».",
  },
  "listing.setup-skipped": {
    en: ({ word }) =>
      `“${word}” is skipped. If the program needs what it sets, type that in yourself.`,
    ru: ({ word }) =>
      `Строка «${word}» пропущена. Если программе нужно то, что она задаёт, введите это сами.`,
  },
  "listing.run-skipped": {
    en: ({ word }) => `“${word}” is skipped: the program is loaded, but nothing is run.`,
    ru: ({ word }) => `Строка «${word}» пропущена: программа загружается, но не запускается.`,
  },
};
