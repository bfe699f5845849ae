import type { Terms } from "./term.ts";

// Everyday words such as “step” and “address” count only where they clearly have this meaning.
export const terms: Terms = {
  "display": {
    page: "mk61/primer",
    en: {
      name: "Display",
      forms: /^display$|(?<=the )display/,
      meaning: "The calculator's green screen. It shows the number in X, with up to eight digits.",
    },
    ru: {
      name: "Индикатор",
      forms: /индикатор(а|у|ом|е|ы|ов|ам|ами|ах)?/,
      meaning: "Зелёный экран калькулятора. Он показывает число из X, не больше восьми цифр.",
    },
  },
  "mk61-instruction": {
    page: "mk61/primer",
    en: {
      name: "Instruction",
      forms: /instructions?/,
      meaning:
        "One thing that the calculator can be told to do, such as “add”. A program is a list of instructions.",
    },
    ru: {
      name: "Команда",
      forms: /команд(а|ы|е|у|ой|ам|ами|ах)?/,
      meaning:
        "Одно действие, которое можно поручить калькулятору, например «сложить». Программа — это список команд.",
    },
  },
  "mk61-stack": {
    page: "mk61/primer",
    en: {
      name: "Stack",
      forms: /stack/,
      meaning:
        "The four places X, Y, Z and T, which hold the numbers that you are working with. A new number goes into X, and pushes the others up.",
    },
    ru: {
      name: "Стек",
      forms: /стек(а|у|ом|е)?/,
      meaning:
        "Четыре места, X, Y, Z и T, где лежат числа, с которыми вы работаете. Новое число попадает в X, а остальные поднимаются.",
    },
  },
  "exponent": {
    page: "mk61/primer",
    en: {
      name: "Exponent",
      forms: /exponents?/,
      meaning:
        "The two digits on the right of the display. They say how many places to move the decimal point: 3 with the exponent 02 is 300.",
    },
    ru: {
      name: "Порядок",
      forms:
        /^порядок$|поряд(ок|ка|ком)(?= (числа|от \d|больше \d))|(?<=(знак|ввод|цифры) )порядка/,
      meaning:
        "Две цифры справа на индикаторе. Они показывают, на сколько знаков перенести запятую: 3 с порядком 02 — это 300.",
    },
  },
  "prefix-key": {
    page: "mk61/primer",
    en: {
      name: "Prefix key",
      forms: /prefix keys?/,
      meaning:
        "The yellow key F or the blue key К. It makes the next key do what is written above it in that colour.",
    },
    ru: {
      name: "Префиксная клавиша",
      forms: /префиксн[а-я]{2,3}( клавиш[а-я]{0,3})?/,
      meaning:
        "Жёлтая клавиша F или голубая К. После неё следующая клавиша делает то, что написано над ней тем же цветом.",
    },
  },
  "x1": {
    page: "mk61/primer",
    en: {
      name: "X1",
      forms: /X1/,
      meaning:
        "An extra place where the calculator keeps the number that was in X before the last operation. FВx brings it back.",
    },
    ru: {
      name: "X1",
      forms: /X1/,
      meaning:
        "Отдельное место, где калькулятор хранит число, которое было в X перед последним действием. Вернуть его можно командой FВx.",
    },
  },
  "mk61-register": {
    page: "mk61/primer",
    en: {
      name: "Register",
      forms: /registers?/,
      meaning:
        "A place in the calculator's memory that keeps one number. There are fifteen: R0 to R9, and Ra to Re.",
    },
    ru: {
      name: "Регистр",
      forms: /регистр(а|у|ом|е|ы|ов|ам|ами|ах)?/,
      meaning:
        "Место в памяти калькулятора, где хранится одно число. Регистров пятнадцать: от R0 до R9 и от Ra до Re.",
    },
  },
  "mk61-step": {
    page: "mk61/programs",
    en: {
      name: "Step",
      forms: /^step$|steps?(?= [0-9A]\d)|(?<=10[25] )steps/,
      meaning:
        "One of the 105 numbered places in the calculator's program memory. Most instructions fill one step, and a jump with its address fills two.",
    },
    ru: {
      name: "Шаг",
      forms: /^шагом$|шаг(а|у|е|и|ах)?(?= [0-9A]\d)|(?<=10[25] )шаг(а|ов)/,
      meaning:
        "Одно из 105 пронумерованных мест в памяти для программы. Большинство команд занимает один шаг, а переход вместе с адресом — два.",
    },
  },
  "mk61-address": {
    page: "mk61/programs",
    en: {
      name: "Address",
      forms: /^address$|address(?= [0-9A-F][0-9A-F](?![a-z]))|(?<=jump's )address/,
      meaning: "The number of a step in the calculator's program: 00 to 99, and then A0 to A4.",
    },
    ru: {
      name: "Адрес",
      forms: /^адрес$|адрес(а|ом|е)?(?= ([0-9A-F][0-9A-F]|перехода))/,
      meaning: "Номер шага в программе калькулятора: от 00 до 99, а дальше от A0 до A4.",
    },
  },
  "step-counter": {
    page: "mk61/programs",
    en: {
      name: "Step counter",
      forms: /step counter/,
      meaning: "Where the calculator keeps the address of the step that comes next.",
    },
    ru: {
      name: "Счётчик шагов",
      forms: /счётчик(а|у|ом|е)? шагов/,
      meaning: "Место, где калькулятор хранит адрес шага, который будет следующим.",
    },
  },
  "programming-mode": {
    page: "mk61/programs",
    en: {
      name: "Programming mode",
      forms: /programming mode/,
      meaning:
        "While it is on, the calculator stores the keys that you press as a program. FПРГ turns it on, and FАВТ turns it off.",
    },
    ru: {
      name: "Режим программирования",
      forms: /режим(а|у|ом|е)? программирования/,
      meaning:
        "Пока он включён, калькулятор запоминает нажатые клавиши как программу. Включает его FПРГ, а выключает FАВТ.",
    },
  },
  "mk61-code": {
    page: "mk61/programs",
    en: {
      name: "Code",
      forms: /^code$|(?<=the )code(?= of )/,
      meaning:
        "The two characters that stand for an instruction in the calculator's memory. The code of × is 12.",
    },
    ru: {
      name: "Код",
      forms: /^кода$|код(ы|а|ом)?(?= команд)/,
      meaning:
        "Два знака, которыми команда записана в памяти калькулятора. Например, код команды × — 12.",
    },
  },
  "listing": {
    page: "mk61/programs",
    en: {
      name: "Listing",
      forms: /listings?/,
      meaning: "A calculator program written out as text.",
    },
    ru: {
      name: "Листинг",
      forms: /листинг(а|у|ом|е|и|ов|ам|ами|ах)?/,
      meaning: "Программа для калькулятора, записанная в виде текста.",
    },
  },
  "mk61-jump": {
    page: "mk61/programs",
    en: {
      name: "Jump",
      forms: /^jump$|(?<=(^| )(a|the) )jump/,
      meaning:
        "An instruction that makes the calculator's program go on from another step. БП 07 jumps to step 07.",
    },
    ru: {
      name: "Переход",
      forms: /переход(а|у|ом|е|ы|ов|ам|ами|ах)?/,
      meaning:
        "Команда, после которой программа калькулятора продолжает работу с другого шага. Например, БП 07 ведёт на шаг 07.",
    },
  },
  "mk61-label": {
    page: "mk61/programs",
    en: {
      name: "Label",
      forms: /labels?/,
      meaning:
        "A name with a colon, such as “done:”, that marks a place in a listing. A jump can use the name instead of an address.",
    },
    ru: {
      name: "Метка",
      forms: /мет(ка|ки|ке|ку|кой|ок|кам|ками|ках)/,
      meaning:
        "Имя с двоеточием, например «done:», которое отмечает место в листинге. В переходе его можно писать вместо адреса.",
    },
  },
  "mk61-condition": {
    page: "mk61/programs",
    en: {
      name: "Condition",
      forms: /^condition$|(?<=(^| )a )condition/,
      meaning:
        "A calculator instruction that tests X. If the test is true, the program goes straight on. If it is false, the program jumps.",
    },
    ru: {
      name: "Условие",
      forms: /условие/,
      meaning:
        "Команда калькулятора, которая проверяет X. Если условие верно, программа идёт дальше, а если неверно — переходит по адресу.",
    },
  },
  "mk61-loop": {
    page: "mk61/programs",
    en: {
      name: "Loop",
      forms: /loops?/,
      meaning:
        "A part of a program that is repeated. On the calculator, FL0 to FL3 count the repeats.",
    },
    ru: {
      name: "Цикл",
      forms: /цикл(а|у|ом|е|ы|ов|ам|ами|ах)?/,
      meaning:
        "Часть программы, которая повторяется. На калькуляторе повторения считают команды от FL0 до FL3.",
    },
  },
  "whole-part": {
    page: "mk61/programs",
    en: {
      name: "Whole part",
      forms: /whole part/,
      meaning: "What comes before a number's decimal point. The whole part of 4.7 is 4.",
    },
    ru: {
      name: "Целая часть",
      forms: /цел(ая|ой|ую) част(ь|и|ью)/,
      meaning: "То, что стоит в числе до запятой. Целая часть числа 4,7 равна 4.",
    },
  },
  "fractional-part": {
    page: "mk61/programs",
    en: {
      name: "Fractional part",
      forms: /fractional part/,
      meaning: "What comes after a number's decimal point. The fractional part of 4.7 is 0.7.",
    },
    ru: {
      name: "Дробная часть",
      forms: /дробн(ая|ой|ую) част(ь|и|ью)/,
      meaning: "То, что стоит в числе после запятой. Дробная часть числа 4,7 равна 0,7.",
    },
  },
  "mk61-subroutine": {
    page: "mk61/programs",
    en: {
      name: "Subroutine",
      forms: /subroutines?/,
      meaning:
        "A part of a program that can be called from several places. On the calculator, ПП calls it, and В/О goes back to the step after the call.",
    },
    ru: {
      name: "Подпрограмма",
      forms: /подпрограмм(а|ы|е|у|ой|ам|ами|ах)?/,
      meaning:
        "Часть программы, которую можно вызывать из разных мест. На калькуляторе её вызывает команда ПП, а В/О возвращает на шаг после вызова.",
    },
  },
  "return-stack": {
    page: "mk61/programs",
    en: {
      name: "Return stack",
      forms: /return stack/,
      meaning: "The calculator's list of unfinished subroutine calls. It holds up to five.",
    },
    ru: {
      name: "Стек возвратов",
      forms: /стек(а|у|ом|е)? возвратов/,
      meaning: "Список незаконченных вызовов подпрограмм. Калькулятор помнит не больше пяти.",
    },
  },
  "mk61-pointer": {
    page: "mk61/programs",
    en: {
      name: "Pointer",
      forms: /pointers?|indirect addressing/,
      meaning:
        "A calculator register that holds the number of another register, or the address of a step. Using one is called indirect addressing.",
    },
    ru: {
      name: "Указатель",
      forms: /указател(ь|я|ю|ем|е|и|ей|ям|ями|ях)|косвенн[а-я]{2,3} адресаци(я|и|ю|ей)/,
      meaning:
        "Регистр калькулятора, в котором хранится номер другого регистра или адрес шага. Работу с ним называют косвенной адресацией.",
    },
  },
  "classic-mode": {
    page: "mk61/sea-battle",
    en: {
      name: "Classic mode",
      forms: /classic mode/,
      meaning:
        "The way to play Sea Battle in which you press the calculator's keys and read its display yourself.",
    },
    ru: {
      name: "Классический режим",
      forms: /классическ[а-я]{2,3} режим(а|у|ом|е)?/,
      meaning:
        "Способ игры в «Морской бой», при котором вы сами нажимаете клавиши калькулятора и читаете индикатор.",
    },
  },
  "published-program": {
    page: "mk61/sea-battle",
    en: {
      name: "Published program",
      forms: /published program/,
      meaning:
        "The Sea Battle program from the original article. It belongs to its author, so you need your own copy to play against it.",
    },
    ru: {
      name: "Опубликованная программа",
      forms: /опубликованн[а-я]{2,3} программ(а|ы|е|у|ой)/,
      meaning:
        "Программа «Морского боя» из исходной статьи. Она принадлежит своему автору, поэтому для игры с ней нужна своя копия.",
    },
  },
  "mk61-bit": {
    page: "mk61/bits",
    en: {
      name: "Bit",
      forms: /bits?/,
      meaning:
        "The smallest piece of memory, which is either on or off. The calculator keeps each digit in four bits, worth 8, 4, 2 and 1.",
    },
    ru: {
      name: "Бит",
      forms: /бит(а|у|ом|е|ы|ов|ам|ами|ах)?/,
      meaning:
        "Самая маленькая часть памяти: бит либо включён, либо выключен. Каждую цифру калькулятор хранит в четырёх битах, которые означают 8, 4, 2 и 1.",
    },
  },
  "hexadecimal-digit": {
    page: "mk61/bits",
    en: {
      name: "Hexadecimal digit",
      forms: /hex(adecimal)? digits?/,
      meaning:
        "A digit that can have sixteen values, from 0 to 15. The values 10 to 15 are written as the letters A to F.",
    },
    ru: {
      name: "Шестнадцатеричная цифра",
      forms: /шестнадцатеричн[а-я]{2,3}( цифр[а-я]{0,3})?/,
      meaning:
        "Цифра, у которой шестнадцать возможных значений, от 0 до 15. Значения от 10 до 15 записывают буквами от A до F.",
    },
  },
  "logical-operation": {
    page: "mk61/bits",
    en: {
      name: "Logical operation",
      forms: /logical operations?/,
      meaning:
        "A calculator instruction that works on the separate bits of a number: AND, OR, exclusive OR or NOT.",
    },
    ru: {
      name: "Логическая операция",
      forms: /логическ[а-я]{2,3} операци[а-я]{1,3}/,
      meaning:
        "Команда калькулятора, которая работает с отдельными битами числа: И, ИЛИ, исключающее ИЛИ или НЕ.",
    },
  },
  "bit-map": {
    page: "mk61/bits",
    en: {
      name: "Map",
      forms: /^map$|bit maps?|maps?(?= of (the )?(ships|shots))/,
      meaning:
        "In Sea Battle, a set of bits with one bit for each square or ship. On a map of ships, a square's bit is on if there is a ship in it.",
    },
    ru: {
      name: "Битовая карта",
      forms: /битов[а-я]{2,3} карт(а|ы|е|у|ой)|карт(а|ы|е|у|ой)(?= (кораблей|выстрелов))/,
      meaning:
        "В «Морском бое» — набор битов, по одному на каждую клетку или корабль. На карте кораблей бит клетки включён, если в ней стоит корабль.",
    },
  },
  "mk61-mask": {
    page: "mk61/bits",
    en: {
      name: "Mask",
      forms: /masks?/,
      meaning:
        "A number in which only one chosen bit is on. It is used to test or change that bit in another number.",
    },
    ru: {
      name: "Маска",
      forms: /мас(ка|ки|ке|ку|кой|ок)/,
      meaning:
        "Число, в котором включён только один выбранный бит. С его помощью проверяют или меняют этот бит в другом числе.",
    },
  },
  "microcode": {
    page: "mk61/undocumented",
    en: {
      name: "Microcode",
      forms: /microcode/,
      meaning: "The program that is built into the calculator's chips, and makes every key work.",
    },
    ru: {
      name: "Микрокод",
      forms: /микрокод(а|у|ом|е)?/,
      meaning:
        "Программа, которая встроена в микросхемы калькулятора. Благодаря ей работают все клавиши.",
    },
  },
  "x2": {
    page: "mk61/undocumented",
    en: {
      name: "X2",
      forms: /X2/,
      meaning:
        "The hidden register that the display shows. A running program copies X into it only at some instructions.",
    },
    ru: {
      name: "X2",
      forms: /X2/,
      meaning:
        "Скрытый регистр, который виден на индикаторе. Работающая программа копирует в него X только на некоторых командах.",
    },
  },
  "dark-address": {
    page: "mk61/undocumented",
    en: {
      name: "Dark address",
      forms: /dark address(es)?/,
      meaning:
        "An address after A4, the calculator's last step. It leads to one of the ordinary steps again.",
    },
    ru: {
      name: "Тёмный адрес",
      forms: /тёмн[а-я]{2,3} адрес(а|у|ом|е|ов|ам|ами|ах)?/,
      meaning:
        "Адрес, который идёт после A4, последнего шага калькулятора. Он снова ведёт на один из обычных шагов.",
    },
  },
  "routine": {
    page: "mk61/published-program",
    en: {
      name: "Routine",
      forms: /routines?/,
      meaning: "A part of the Sea Battle program that has one job, such as finding a free square.",
    },
    ru: {
      name: "Процедура",
      forms: /процедур(а|ы|е|у|ой|ам|ами|ах)?/,
      meaning:
        "Часть программы «Морского боя», у которой одна задача, например найти свободную клетку.",
    },
  },
};
