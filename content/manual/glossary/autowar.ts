import type { Terms } from "./term.ts";

export const terms: Terms = {
  "robot": {
    page: "autowar/field",
    en: {
      name: "Robot",
      forms: /robots?/,
      meaning:
        "One of your pieces in AutoWar. It stands in a cell of the field and follows your program.",
    },
    ru: {
      name: "Робот",
      forms: /робот(а|у|ом|е|ы|ов|ам|ами|ах)?/,
      meaning:
        "Одна из ваших фигур в AutoWar. Робот стоит в клетке поля и выполняет вашу программу.",
    },
  },
  "army": {
    page: "autowar/field",
    en: {
      name: "Army",
      forms: /arm(y|ies)/,
      meaning: "All the robots of one bot. They have the same colour and the same program.",
    },
    ru: {
      name: "Армия",
      forms: /арми(я|и|ю|ей|й|ям|ями|ях)/,
      meaning: "Все роботы одного бота. У них общий цвет и общая программа.",
    },
  },
  "energy": {
    page: "autowar/field",
    en: {
      name: "Energy",
      forms: /energy/,
      meaning:
        "A number that shows how strong a robot is. At 0 the robot dies, at 100 it can divide in two, and 200 is the most that it can hold.",
    },
    ru: {
      name: "Энергия",
      forms: /энерги(я|и|ю|ей)/,
      meaning:
        "Число, которое показывает, сколько у робота сил. При 0 робот погибает, при 100 может разделиться надвое, а больше 200 у него не бывает.",
    },
  },
  "bite": {
    page: "autowar/field",
    en: {
      name: "Bite (attack)",
      forms: /bites?|biting|bitten/,
      meaning:
        "What the command ATTACK does. A robot takes energy from the enemy in front of it: 20 from behind, 10 from the side or 5 head-on.",
    },
    ru: {
      name: "Укус (атака)",
      forms: /укус(а|у|ом|е|ы|ов|ам|ами|ах)?/,
      meaning:
        "То, что делает команда ATTACK. Робот забирает энергию у врага, который стоит перед ним: 20 сзади, 10 сбоку или 5 в лоб.",
    },
  },
  "division": {
    page: "autowar/field",
    en: {
      name: "Division",
      forms: /divid(es|ing)|divide|division/,
      meaning:
        "The way that an army grows. A robot that has 100 energy or more after a step becomes two robots, each with half of the energy.",
    },
    ru: {
      name: "Деление",
      forms: /делени(е|я|ю|ем|и)|(раз)?делится/,
      meaning:
        "Так растёт армия. Если после шага у робота 100 единиц энергии или больше, роботов становится два, и каждому достаётся половина энергии.",
    },
  },
  "ally": {
    page: "autowar/field",
    en: {
      name: "Ally",
      forms: /all(y|ies)/,
      meaning: "Another robot of the same army. The robots of all other armies are enemies.",
    },
    ru: {
      name: "Союзник",
      forms: /союзник(а|у|ом|е|и|ов|ам|ами|ах)?/,
      meaning: "Другой робот той же армии. Роботы всех остальных армий — враги.",
    },
  },
  "practice-run": {
    page: "autowar/field",
    en: {
      name: "Practice run",
      forms: /practice runs?/,
      meaning:
        "A battle in which your bot is alone on the field. It shows how fast the army grows.",
    },
    ru: {
      name: "Тренировочный бой",
      forms: /тренировочн(ый|ого|ом|ым) бо(й|я|ю|ем)/,
      meaning: "Бой, в котором ваш бот на поле один. По нему видно, как быстро растёт армия.",
    },
  },
  "command": {
    page: "autowar/programs",
    en: {
      name: "Command",
      forms: /commands?(?![ -]line)/,
      meaning:
        "One word of an AutoWar program. It tells a robot to do one thing: for example, FORWARD means “take a step”.",
    },
    ru: {
      name: "Команда",
      forms: /команд(а|ы|е|у|ой|ам|ами|ах)?/,
      meaning:
        "Одно слово в программе AutoWar. Оно велит роботу сделать что-то одно: например, FORWARD значит «шагни вперёд».",
    },
  },
  "label": {
    page: "autowar/programs",
    en: {
      name: "Label",
      forms: /labels?/,
      meaning:
        "A name for a place in a program, written like “walk:”. The command GOTO.walk makes the robot carry on from that place.",
    },
    ru: {
      name: "Метка",
      forms: /мет(ка|ки|ке|ку|кой|ок|кам|ками|ках)/,
      meaning:
        "Имя места в программе, например «walk:». По команде GOTO.walk робот продолжит выполнять программу с этого места.",
    },
  },
  "jump": {
    page: "autowar/programs",
    en: {
      name: "Jump",
      forms: /jumps?/,
      meaning:
        "Going to a label instead of to the next command. A jump happens in the program, and does not move the robot on the field.",
    },
    ru: {
      name: "Переход",
      forms: /переход(а|у|ом|е|ы|ов|ам|ами|ах)?/,
      meaning:
        "Робот продолжает программу не со следующей команды, а с метки. По полю он при этом не двигается.",
    },
  },
  "loop": {
    page: "autowar/programs",
    en: {
      name: "Loop",
      forms: /loops?/,
      meaning:
        "A piece of program that runs again and again, because a jump at its end leads back to its start.",
    },
    ru: {
      name: "Цикл",
      forms: /цикл(а|у|ом|е)?/,
      meaning:
        "Часть программы, которая выполняется снова и снова, потому что переход в её конце ведёт обратно к её началу.",
    },
  },
  "comment": {
    page: "autowar/programs",
    en: {
      name: "Comment",
      forms: /comments?/,
      meaning: "A note for people, from a star (*) to the end of the line. The robot ignores it.",
    },
    ru: {
      name: "Комментарий",
      forms: /комментари(й|я|ю|ем|и|ев|ям|ями|ях)/,
      meaning: "Пояснение для людей, от звёздочки (*) до конца строки. Робот его пропускает.",
    },
  },
  "time-unit": {
    page: "autowar/time-and-energy",
    en: {
      name: "Unit of time",
      forms: /units/,
      meaning:
        "One twentieth of a tick. A step takes 20 units, a turn to the left or right takes 10, and a question takes 5.",
    },
    ru: {
      name: "Доля",
      forms: /(?<=\d )дол(я|и|ю|ей)|долях/,
      meaning:
        "Одна двадцатая часть такта. Шаг занимает 20 долей, поворот налево или направо — 10, вопрос — 5.",
    },
  },
  "miss": {
    page: "autowar/fighting",
    en: {
      name: "Miss",
      forms: /(?<=(^|[ (])(a|first|each|to) )miss(es)?|^miss$/,
      meaning: "A bite with no enemy in the cell ahead. It costs the robot 2 energy.",
    },
    ru: {
      name: "Промах",
      forms: /промах(а|у|ом|е|и|ов|ам|ами|ах)?/,
      meaning: "Попытка укусить, когда врага впереди нет. Робот теряет на ней 2 единицы энергии.",
    },
  },
  "register": {
    page: "autowar/registers",
    en: {
      name: "Register",
      forms: /registers?/,
      meaning:
        "A place where a robot remembers one whole number. Every robot has three of them, called X, Y and Z.",
    },
    ru: {
      name: "Регистр",
      forms: /регистр(а|у|ом|е|ы|ов|ам|ами|ах)?/,
      meaning: "Место, где робот хранит одно целое число. У каждого робота три регистра: X, Y и Z.",
    },
  },
  "sensor": {
    page: "autowar/registers",
    en: {
      name: "Sensor",
      forms: /sensors?/,
      meaning:
        "A number that a robot measures by itself. E is its energy, N and M count the enemies and allies next to it, and D is the distance to a cell that it has remembered.",
    },
    ru: {
      name: "Датчик",
      forms: /датчик(а|у|ом|е|и|ов|ам|ами|ах)?/,
      meaning:
        "Показывает число, которое робот измеряет сам. E — его энергия, N и M — сколько рядом врагов и союзников, D — расстояние до клетки, которую он запомнил.",
    },
  },
  "subroutine": {
    page: "autowar/registers",
    en: {
      name: "Subroutine",
      forms: /subroutines?/,
      meaning:
        "A piece of program that can be used from several places. CALL jumps to it, and QUIT at its end brings the robot back.",
    },
    ru: {
      name: "Подпрограмма",
      forms: /подпрограмм(а|ы|е|у|ой|ам|ами|ах)?/,
      meaning:
        "Часть программы, которую можно использовать из разных мест. CALL переходит к ней, а QUIT в её конце возвращает робота обратно.",
    },
  },
  "return-address": {
    page: "autowar/registers",
    en: {
      name: "Return address",
      forms: /return address(es)?/,
      meaning:
        "The place in the program that a robot goes back to after a subroutine. It is the command after the CALL.",
    },
    ru: {
      name: "Адрес возврата",
      forms: /адрес(а|у|ом|е|ов|ам|ами|ах)? возврата/,
      meaning:
        "Место в программе, куда робот вернётся после подпрограммы. Это команда, которая стоит после CALL.",
    },
  },
  "stack": {
    page: "autowar/registers",
    en: {
      name: "Stack",
      forms: /stack/,
      meaning:
        "A robot's list of the places that it must go back to after subroutines. The place that was added last is used first.",
    },
    ru: {
      name: "Стек",
      forms: /стек(а|у|ом|е)?/,
      meaning:
        "Список мест, куда робот должен вернуться после подпрограмм. Первым из него берётся место, добавленное последним.",
    },
  },
  "child": {
    page: "autowar/division",
    en: {
      name: "Child and parent",
      forms: /child(ren)?/,
      meaning:
        "When a robot divides, the old robot is the parent and the new one is its child. The child starts the program from the first command.",
    },
    ru: {
      name: "Потомок и родитель",
      forms: /потом(ок|ка|ку|ком|ке|ки|ков|кам|ками|ках)/,
      meaning:
        "Когда робот делится, старый робот называется родителем, а новый — его потомком. Потомок начинает программу с первой команды.",
    },
  },
  "inherit": {
    page: "autowar/division",
    en: {
      name: "Inherit",
      forms: /inherit(s|ed|ing)?/,
      meaning:
        "To get a copy of something from the parent robot. For example, a new robot inherits the numbers X, Y and Z.",
    },
    ru: {
      name: "Наследовать",
      forms: /наследу(ет|ют)|унаследованн(ый|ого|ому|ым|ом)/,
      meaning:
        "Получать от робота-родителя то же, что есть у него. Например, новый робот наследует числа X, Y и Z.",
    },
  },
  "message": {
    page: "autowar/messages",
    en: {
      name: "Message",
      forms: /messages?/,
      meaning:
        "The name of a label that a robot sends to nearby allies with SEND. An ally that reads it with HEAR runs the commands at that label.",
    },
    ru: {
      name: "Сообщение",
      forms: /сообщени(е|я|ю|ем|и|й|ям|ями|ях)/,
      meaning:
        "Имя метки, которое робот посылает союзникам поблизости командой SEND. Союзник читает его командой HEAR и выполняет команды с этой метки.",
    },
  },
  "pointer": {
    page: "autowar/messages",
    en: {
      name: "Pointer",
      forms: /pointers?/,
      meaning:
        "The one cell that a robot remembers: where its last message came from, or where it ran ORIENT. WHERE can turn the robot towards that cell.",
    },
    ru: {
      name: "Указатель",
      forms: /указател(ь|я|ю|ем|е)/,
      meaning:
        "Единственная клетка, которую помнит робот: откуда пришло последнее сообщение или где он выполнил ORIENT. WHERE может повернуть робота к этой клетке.",
    },
  },
  "steering": {
    page: "autowar/messages",
    en: {
      name: "Steering",
      forms: /steering/,
      meaning:
        "A switch that every robot has. When it is on, WHERE turns the robot towards the cell that it remembers. When it is off, WHERE turns it at random.",
    },
    ru: {
      name: "Наведение",
      forms: /наведени(е|я|ю|ем|и)/,
      meaning:
        "Переключатель, который есть у каждого робота. Когда он включён, WHERE поворачивает робота к запомненной клетке, а когда выключен — случайно.",
    },
  },
  "unrolling": {
    page: "autowar/advice",
    en: {
      name: "Unrolling a loop",
      forms: /unroll(s|ed|ing)?/,
      meaning:
        "Writing a loop's commands several times in a row. The robot then jumps back less often, and wastes fewer ticks.",
    },
    ru: {
      name: "Развернуть цикл",
      forms: /(разверн(уть|ите)|разворачивайте) циклы?/,
      meaning:
        "Написать команды цикла несколько раз подряд. Тогда робот реже переходит к его началу и теряет меньше тактов.",
    },
  },
  "sowing": {
    page: "autowar/advice",
    en: {
      name: "Sowing",
      forms: /sow(s|ing)?/,
      meaning:
        "A way to grow fast. Each new robot gives its energy back to its parent, so the parent divides again and leaves a row of robots behind it.",
    },
    ru: {
      name: "Посев",
      forms: /посев(а|у|ом|е)?/,
      meaning:
        "Способ быстро вырастить армию. Каждый новый робот возвращает энергию родителю, тот снова делится и оставляет за собой целый ряд роботов.",
    },
  },
};
