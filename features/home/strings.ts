import type { Bilingual } from "../../platform/language.ts";

const en = {
  headline: ["Write a bot.", "Watch it fight.", "See why it lost."],
  lede:
    "Three Russian programming games, brought back to life. You never steer: you write the rules, and your side follows them.",
  games: "The games",
  rules: "Rules",
  workshop: "Workshop",
  autowar: {
    text:
      "One robot divides into an army, and they all run your program. The language fits on a postcard.",
    play: "Program an army",
  },
  snakes: {
    text:
      "No code at all. Draw up to nine cards that show your snake what to look for, and it goes after its rivals' tails.",
    play: "Teach a snake",
  },
  seaBattle: {
    title: "Sea Battle on the MK-61",
    text:
      "A whole opponent in the 105 steps of a Soviet calculator, emulated down to its rounding errors.",
    play: "Fire a shot",
    levels: "Levels",
    calculator: "Calculator",
  },
  more: "What else is here",
  features: {
    debugging: {
      title: "A debugger that runs backwards",
      text: "Drag to any tick, tap a robot or a snake, and read the reason for its move.",
    },
    contests: {
      title: "Is my bot better?",
      text: "Settle it in a match, climb the ladder, or let the trainer breed a stronger one.",
    },
    sharing: {
      title: "Bots travel as links",
      text: "Send a challenge in a chat. Install the site, and all of it works offline.",
    },
  },
};

const ru: typeof en = {
  headline: ["Напишите бота.", "Отправьте в бой.", "Узнайте, где ошиблись."],
  lede:
    "Три старые игры для программистов снова в строю. Рулить здесь нельзя: вы задаёте правила, а ваша сторона им следует.",
  games: "Игры",
  rules: "Правила",
  workshop: "Мастерская",
  autowar: {
    text:
      "Из одного робота вырастает армия, и вся она выполняет вашу программу. Язык уместится на открытке.",
    play: "Создать армию",
  },
  snakes: {
    text:
      "Никакого кода. Нарисуйте до девяти карточек с тем, что змея должна замечать, и она пойдёт за чужими хвостами.",
    play: "Обучить змею",
  },
  seaBattle: {
    title: "Морской бой на МК-61",
    text:
      "Настоящий соперник в 105 шагах советского калькулятора, воссозданного вплоть до ошибок округления.",
    play: "Открыть огонь",
    levels: "Уровни",
    calculator: "Калькулятор",
  },
  more: "Что здесь есть ещё",
  features: {
    debugging: {
      title: "Отладчик с обратным ходом",
      text: "Перейдите к любому такту, коснитесь робота или змеи и прочтите причину хода.",
    },
    contests: {
      title: "Стал ли бот сильнее?",
      text: "Проверьте в матче, поднимитесь по лестнице или поручите тренеру вывести бота получше.",
    },
    sharing: {
      title: "Бот умещается в ссылку",
      text: "Бросьте вызов прямо в чате. Установите сайт, и всё будет работать без сети.",
    },
  },
};

export const homeStrings: Bilingual<typeof en> = { en, ru };
