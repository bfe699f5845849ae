import type { Terms } from "./term.ts";

// "Match", "round" and "level" are everyday words too, so they count only alone or as plain nouns.
export const terms: Terms = {
  bot: {
    page: "guide/getting-started",
    en: {
      name: "Bot",
      forms: /bots?/,
      meaning:
        "A program that plays for you. You write it before the battle, and it then makes every move by itself.",
    },
    ru: {
      name: "Бот",
      forms: /бот(а|у|ом|е|ы|ов|ам|ами|ах)?/,
      meaning:
        "Программа, которая играет за вас. Вы составляете её до боя, а в бою она делает все ходы сама.",
    },
  },
  program: {
    page: "guide/getting-started",
    everyGame: true,
    en: {
      name: "Program",
      forms: /programs?/,
      meaning: "Directions, written beforehand, that a computer follows exactly.",
    },
    ru: {
      name: "Программа",
      forms: /программ(а|ы|е|у|ой|ам|ами|ах)?/,
      meaning: "Записанные заранее указания, которые компьютер выполняет в точности.",
    },
  },
  battle: {
    page: "guide/getting-started",
    en: {
      name: "Battle",
      forms: /(?<!(Sea|Snake) )battles?/,
      meaning: "One game between bots, from the first move to the result.",
    },
    ru: {
      name: "Бой",
      forms: /(?<!(морск|змеин)[а-я]+ )бо(й|я|ю|ем|е|и|ёв|ям|ями|ях)/,
      meaning: "Одна игра между ботами, от первого хода до итога.",
    },
  },
  tick: {
    page: "guide/getting-started",
    en: {
      name: "Tick",
      forms: /ticks?/,
      meaning: "The unit of time in a battle. In one tick, everyone on the field gets one turn.",
    },
    ru: {
      name: "Такт",
      forms: /такт(а|у|ом|е|ы|ов|ам|ами|ах)?/,
      meaning: "Единица времени в бою. За один такт каждый, кто есть на поле, делает свой ход.",
    },
  },
  seed: {
    page: "guide/getting-started",
    en: {
      name: "Seed",
      forms: /seeds?/,
      meaning:
        "The number that decides everything random in a battle. The same bots with the same seed and settings always play the same battle.",
    },
    ru: {
      name: "Зерно",
      forms: /зерн(о|а|у|ом|е)|зёр(на|ен|нам|нами|нах)/,
      meaning:
        "Число, от которого зависит всё случайное в бою. Те же боты с тем же зерном и теми же настройками всегда играют один и тот же бой.",
    },
  },
  match: {
    page: "guide/getting-started",
    en: {
      name: "Match",
      forms: /^match$|(?<=(^|[ (])(a|the|each|every|whole|long|in|of) )match(es)?/,
      meaning:
        "Many battles between the same bots, each with a new seed. It shows which bot is stronger, and not just luckier.",
    },
    ru: {
      name: "Матч",
      forms: /матч(а|у|ем|е|и|ей|ам|ами|ах)?/,
      meaning:
        "Много боёв между одними и теми же ботами, каждый с новым зерном. Матч показывает, кто сильнее, а не кому повезло.",
    },
  },
  round: {
    page: "guide/getting-started",
    en: {
      name: "Round",
      forms: /rounds|^round$|(?<=(^|[ (])(a|the|one|each|every|per) )round/,
      meaning: "One battle of a match.",
    },
    ru: {
      name: "Раунд",
      forms: /раунд(а|у|ом|е|ы|ов|ам|ами|ах)?/,
      meaning: "Один бой в матче.",
    },
  },
  workshop: {
    page: "guide/getting-started",
    en: {
      name: "Workshop",
      forms: /workshops?/,
      meaning:
        "The page where you build your own bot and try it against others. AutoWar and Snake Battle have one each.",
    },
    ru: {
      name: "Мастерская",
      forms: /мастерск(ая|ой|ую|ие|их)/,
      meaning:
        "Страница, где вы делаете своего бота и испытываете его против других. У AutoWar и у «Змеиных боёв» мастерские разные.",
    },
  },
  level: {
    page: "guide/getting-started",
    everyGame: true,
    en: {
      name: "Level",
      forms: /levels|^level$|(?<=(^|[ (])(a|the|this|each|every|next|first|last|your) )level/,
      meaning:
        "A small task that you solve with a program. The site checks your solution and gives you up to three stars.",
    },
    ru: {
      name: "Уровень",
      forms: /уров(ень|ня|ню|нем|не|ни|ней|ням|нями|нях)/,
      meaning:
        "Небольшая задача, которую нужно решить программой. Сайт проверяет решение и даёт за него до трёх звёзд.",
    },
  },
  campaign: {
    page: "guide/getting-started",
    everyGame: true,
    en: {
      name: "Campaign",
      forms: /campaigns?/,
      meaning: "All the levels of a game, from the easiest to the hardest.",
    },
    ru: {
      name: "Кампания",
      forms: /кампани(я|и|ю|ей|й|ях)/,
      meaning: "Все уровни одной игры, от самого лёгкого до самого трудного.",
    },
  },
  debugger: {
    page: "guide/getting-started",
    en: {
      name: "Debugger",
      forms: /debuggers?/,
      meaning:
        "A panel that shows why a robot or a snake made each move. It helps you find mistakes in a bot.",
    },
    ru: {
      name: "Отладчик",
      forms: /отладчик(а|у|ом|е|и)?/,
      meaning:
        "Панель, которая показывает, почему робот или змея сделали тот или иной ход. Она помогает искать ошибки в боте.",
    },
  },
  sandbox: {
    page: "guide/getting-started",
    en: {
      name: "Sandbox",
      forms: /sandbox(es)?/,
      meaning:
        "A tab of the workshop where you place robots or snakes by hand, to see what your bot does there.",
    },
    ru: {
      name: "Песочница",
      forms: /песочниц(а|ы|е|у|ей)/,
      meaning:
        "Вкладка мастерской, где можно самому расставить роботов или змей и посмотреть, что сделает ваш бот.",
    },
  },
  coach: {
    page: "guide/getting-started",
    en: {
      name: "Coach",
      forms: /coach/,
      meaning:
        "A part of the workshop's Score tab. It watches your bot play and tells you its biggest mistakes.",
    },
    ru: {
      name: "Наставник",
      forms: /наставник(а|у|ом|е)?/,
      meaning:
        "Помощник на вкладке «Счёт» в мастерской. Он смотрит, как играет ваш бот, и называет его главные ошибки.",
    },
  },
  library: {
    page: "guide/getting-started",
    everyGame: true,
    en: {
      name: "Library",
      forms: /librar(y|ies)/,
      meaning: "The list of all your saved programs. It is kept in your browser, on your device.",
    },
    ru: {
      name: "Библиотека",
      forms: /библиотек(а|и|е|у|ой)/,
      meaning:
        "Список всех ваших сохранённых программ. Он хранится в браузере на вашем устройстве.",
    },
  },
  timeline: {
    page: "guide/debugging",
    en: {
      name: "Timeline",
      forms: /timelines?/,
      meaning:
        "The chart under the field in a workshop. Drag along it to go to any moment of the battle.",
    },
    ru: {
      name: "Шкала времени",
      forms: /шкал(а|ы|е|у|ой) времени/,
      meaning:
        "График под полем в мастерской. Проведите по нему, чтобы попасть в любой момент боя.",
    },
  },
  breakpoint: {
    page: "guide/debugging",
    en: {
      name: "Breakpoint",
      forms: /breakpoints?/,
      meaning:
        "A mark on a command or a card. The battle pauses by itself just before that command or card is used.",
    },
    ru: {
      name: "Точка останова",
      forms: /точ(ка|ки|ке|ку|кой|ек|кам|ками|ках) останова/,
      meaning:
        "Отметка на команде или карточке. Бой сам встаёт на паузу перед тем, как она сработает.",
    },
  },
  tournament: {
    page: "guide/contests",
    en: {
      name: "Tournament",
      forms: /tournaments?/,
      meaning:
        "A contest in which every bot plays a match against every other. The result is a table of places.",
    },
    ru: {
      name: "Турнир",
      forms: /турнир(а|у|ом|е|ы|ов|ам|ами|ах)?/,
      meaning:
        "Состязание, в котором каждый бот играет матч с каждым. По итогам составляется таблица мест.",
    },
  },
  hill: {
    page: "guide/hills",
    en: {
      name: "Hill",
      forms: /hills?/,
      meaning:
        "A tournament whose table is kept, so that new bots can join it later and take their places.",
    },
    ru: {
      name: "Горка",
      forms: /гор(ка|ки|ке|ку|кой|ок|кам|ками|ках)/,
      meaning:
        "Турнир, таблица которого сохраняется. Новые боты могут присоединиться к нему позже и занять в таблице своё место.",
    },
  },
  ladder: {
    page: "guide/hills",
    en: {
      name: "Ladder",
      forms: /ladders?/,
      meaning:
        "The page where you try to beat the bots of our hills one by one, from the weakest to the strongest.",
    },
    ru: {
      name: "Лестница",
      forms: /лестниц(а|ы|е|у|ей)/,
      meaning:
        "Страница, где вы по очереди сражаетесь с ботами наших горок, от самого слабого до самого сильного.",
    },
  },
  rung: {
    page: "guide/hills",
    en: {
      name: "Rung",
      forms: /rungs?/,
      meaning: "One opponent on the ladder.",
    },
    ru: {
      name: "Ступень",
      forms: /ступен(ь|и|ью|ей|ям|ями|ях)/,
      meaning: "Один соперник на лестнице.",
    },
  },
  trainer: {
    page: "guide/trainer",
    en: {
      name: "Trainer",
      forms: /trainer/,
      meaning:
        "A page that improves a bot by trying many small random changes and keeping those that help.",
    },
    ru: {
      name: "Тренер",
      forms: /тренер(а|у|ом|е)?/,
      meaning:
        "Страница, которая улучшает бота: пробует много мелких случайных изменений и оставляет полезные.",
    },
  },
  rating: {
    page: "guide/contests",
    en: {
      name: "Rating",
      forms: /ratings?/,
      meaning:
        "A number for a bot's strength in a tournament. The average is 1500, and higher is stronger.",
    },
    ru: {
      name: "Рейтинг",
      forms: /рейтинг(а|у|ом|е|и|ов)?/,
      meaning:
        "Число, которое показывает силу бота в турнире. Средний рейтинг равен 1500; чем он выше, тем бот сильнее.",
    },
  },
  backup: {
    page: "guide/library",
    en: {
      name: "Backup",
      forms: /backups?/,
      meaning:
        "One file with all your programs, stars and settings. It brings them back if the browser erases them.",
    },
    ru: {
      name: "Резервная копия",
      forms: /резервн(ая|ой|ую|ые|ых) копи(я|и|ю|ей|й)/,
      meaning:
        "Один файл со всеми вашими программами, звёздами и настройками. Из него всё можно восстановить, если браузер сотрёт данные.",
    },
  },
  trial: {
    page: "guide/getting-started",
    everyGame: true,
    en: {
      name: "Trial",
      forms: /trials?(?! and error)/,
      meaning: "One of the situations in which a level tests your program.",
    },
    ru: {
      name: "Испытание",
      forms: /испытани(е|я|ю|ем|и|й|ям|ями|ях)/,
      meaning: "Одна из ситуаций, в которых уровень проверяет вашу программу.",
    },
  },
};
