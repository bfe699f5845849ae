import type { Bilingual } from "../../platform/language.ts";

const en = {
  headline: ["Write a bot.", "Watch it fight.", "See why it lost."],
  lede:
    "Three classic Russian programming games. You write a program, called a bot, and it plays for you. No experience is needed.",
  games: "The games",
  rules: "Rules",
  autowar: {
    text:
      "One robot divides and grows into an army. Every robot follows your program, which may be just three lines long.",
    play: "Program an army",
  },
  snakes: {
    text:
      "There is no code to type. Draw up to nine cards that tell your snake where to go, and it hunts the other snakes' tails.",
    play: "Teach a snake",
  },
  seaBattle: {
    title: "Sea Battle on the MK-61",
    text:
      "Play against a Soviet calculator that has room for only 105 steps of program. Then learn to program it yourself.",
    play: "Fire a shot",
    levels: "Levels",
    calculator: "Calculator",
  },
  more: "What else is here",
  features: {
    debugging: {
      title: "Rewind any battle",
      text: "Go back to any moment, tap a robot or a snake, and read why it made its move.",
    },
    contests: {
      title: "Is my bot better?",
      text:
        "Play a match of many battles to find out, or hold a tournament with your friends' bots.",
    },
    sharing: {
      title: "Send your bot as a link",
      text: "Challenge a friend in any chat. After your first visit, the site works offline too.",
    },
  },
  teachers: {
    title: "For teachers and clubs",
    text:
      "Set a level as homework, mark the whole class at once, and show a tournament on a projector. Nobody needs an account.",
    homework: "Set and mark homework",
    guide: "Read the teacher's guide",
  },
};

const ru: typeof en = {
  headline: ["Напишите бота.", "Отправьте в бой.", "Найдите ошибку."],
  lede:
    "Три классические игры про программирование. Вы пишете программу — бота, и он играет за вас. Опыт не нужен.",
  games: "Игры",
  rules: "Правила",
  autowar: {
    text:
      "Один робот делится, и из него вырастает армия. Все роботы выполняют вашу программу. Для начала хватит трёх строк.",
    play: "Создать армию",
  },
  snakes: {
    text:
      "Писать код не нужно. Нарисуйте до девяти карточек, которые подскажут змее, куда ползти, и она начнёт охоту за чужими хвостами.",
    play: "Обучить змею",
  },
  seaBattle: {
    title: "Морской бой на МК-61",
    text:
      "Сыграйте против советского калькулятора, в котором помещается всего 105 шагов программы. А потом научитесь его программировать.",
    play: "Открыть огонь",
    levels: "Уровни",
    calculator: "Калькулятор",
  },
  more: "Что здесь есть ещё",
  features: {
    debugging: {
      title: "Любой бой можно перемотать",
      text: "Вернитесь к любому моменту, выберите робота или змею и узнайте причину хода.",
    },
    contests: {
      title: "Стал ли бот сильнее?",
      text: "Проверьте это в матче из многих боёв или устройте турнир с ботами друзей.",
    },
    sharing: {
      title: "Бота можно отправить ссылкой",
      text:
        "Бросьте другу вызов в любом чате. После первого посещения сайт работает и без интернета.",
    },
  },
  teachers: {
    title: "Учителям и кружкам",
    text:
      "Задайте уровень на дом, проверьте работы всего класса сразу и покажите турнир на проекторе. Регистрация никому не нужна.",
    homework: "Задать и проверить задание",
    guide: "Руководство для учителя",
  },
};

export const homeStrings: Bilingual<typeof en> = { en, ru };
