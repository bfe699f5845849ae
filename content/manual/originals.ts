// Where each section of the four original texts went. The manual's map and its search both read this.

export interface OriginalSection {
  /** The original's own title, or its words for the subject where it has none. */
  ru: string;
  en: string;
  /** Our page, such as `autowar/field`, perhaps with a chosen anchor. */
  place: string;
  /** The section's special words. */
  words: string[];
}

function section(ru: string, en: string, place: string, ...words: string[]): OriginalSection {
  return { ru, en, place, words };
}

export const ORIGINALS: Record<string, OriginalSection[]> = {
  "autowar": [
    section("Поле боя", "The battlefield", "autowar/field", "доска"),
    section("Структура программы", "The structure of a program", "autowar/programs"),
    section("Метки", "Labels", "autowar/programs#labels", "идентификатор"),
    section("Такты и энергия", "Ticks and energy", "autowar/time-and-energy", "время жизни"),
    section(
      "Размножение",
      "Multiplying",
      "autowar/division",
      "дубликат",
      "двойник",
      "наследование",
    ),
    section(
      "Команды",
      "Commands",
      "autowar/commands",
      "система команд",
      "движение",
      "повороты",
      "пауза",
    ),
    section(
      "Атака",
      "The attack",
      "autowar/fighting",
      "атака в хвост",
      "атака в бок",
      "атака в лоб",
    ),
    section(
      "Общение со своими роботами",
      "Talking to your own robots",
      "autowar/messages#radio",
      "регистр последнего сообщения",
    ),
    section("Ориентация на местности", "Finding the way", "autowar/messages#pointer"),
    section(
      "Управление ходом выполнения программы",
      "Control flow",
      "autowar/registers#subroutines",
      "стек вызовов",
    ),
    section(
      "Сравнение величин",
      "Comparing values",
      "autowar/registers#sensors",
      "псевдо-переменные",
      "анализ наличия врагов",
    ),
    section(
      "Работа с переменными",
      "Working with variables",
      "autowar/registers#registers",
      "переменные",
    ),
    section("Пример программы", "A sample program", "autowar/call-for-help"),
    section(
      "Рекомендации по программированию роботов",
      "Advice on programming robots",
      "autowar/advice",
    ),
    section("История", "History", "autowar/history"),
    section("Пошаговая отладка", "Debugging step by step", "guide/debugging#robot"),
  ],
  "snake-1999": [
    section("Предисловие", "Foreword", "snakes/history#games"),
    section(
      "Основные понятия",
      "Basic ideas",
      "snakes/rules",
      "туловище",
      "битва",
      "задача-максимум",
    ),
    section(
      "Создание боевой змеи",
      "Making a fighting snake",
      "snakes/first-snake#passport",
      "паспорт змеи",
      "пароль змеи",
    ),
    section("Обучение змеи", "Teaching a snake", "snakes/teaching"),
    section(
      "Чему змею учить будем?",
      "What shall we teach it?",
      "snakes/teaching#hunt",
      "сканирование",
    ),
    section(
      "Тупик у стенки",
      "A dead end at the wall",
      "snakes/teaching#walls",
      "тупик",
      "кромка поля",
    ),
    section("Тупик в собственных кольцах", "A dead end in its own coils", "snakes/teaching#coils"),
    section("Техника срезания углов", "Cutting corners", "snakes/teaching#corners", "собачьи бега"),
    section(
      "Патовая ситуация взаимного поедания",
      "Two snakes eating each other",
      "snakes/teaching#break",
      "взаимное поедание",
      "разрыв связи",
    ),
    section("Дебютная ситуация", "The opening", "snakes/teaching#opening"),
    section(
      "Сила бойца",
      "A fighter's strength",
      "snakes/matches#cycle",
      "нетранзитивность",
      "универсальный боец",
    ),
    section("Как учат змею", "How a snake is taught", "snakes/cards", "матрица", "приоритет"),
    section(
      "Некоторые стандартные положения",
      "Some standard positions",
      "snakes/positions",
      "клубок змей",
    ),
    section(
      "Немного об аналогах",
      "About similar games",
      "snakes/history#core-war",
      "CoreWar",
      "бой в памяти",
    ),
  ],
  "snake-online": [
    section("Обучение змеи", "Teaching a snake", "snakes/first-snake"),
    section(
      "Чему нужно учить змею",
      "What to teach a snake",
      "snakes/teaching",
      "запутывание",
      "круговое преследование",
    ),
    section("Как учить змею", "How to teach a snake", "snakes/cards", "схема поведения", "схема"),
    section(
      "Любой элемент",
      "Any element",
      "snakes/cards#cells",
      "элемент Стена",
      "панель инструментов",
    ),
    section(
      "Повороты и отражения",
      "Turns and reflections",
      "snakes/cards#rotations",
      "зеркальные отражения",
    ),
    section("Группы И и ИЛИ", "AND and OR groups", "snakes/groups", "логические цвета"),
    section("Экономия микросхем", "Saving chips", "snakes/groups#head", "глобальный цвет"),
    section("Исключить", "Exclude", "snakes/cards#not"),
    section("Дальний хвост", "The far tail", "snakes/traps#far-tail"),
    section("Некоторые возможные ситуации", "Some possible situations", "snakes/positions"),
  ],
  "sea-battle": [
    section("Задача", "The aim", "mk61/sea-battle", "однопалубные корабли"),
    section("Общее описание", "General description", "mk61/sea-battle"),
    section("Игровой процесс", "Playing", "mk61/sea-battle", "ВСЁСБИЛИ"),
    section("Контроль со стороны ПМК", "What the calculator checks", "mk61/sea-battle"),
    section("Текст программы", "The program's text", "mk61/published-program#listing"),
    section(
      "Распределение регистров",
      "What the registers hold",
      "mk61/published-program#registers",
    ),
    section(
      "Объяснение работы программы",
      "How the program works",
      "mk61/published-program#idea",
      "битовая карта",
    ),
    section(
      "Целочисленное деление с остатком",
      "Division with a remainder",
      "mk61/published-program#divide",
    ),
    section(
      "Преобразование числа в номер регистра",
      "From a number to a register",
      "mk61/published-program#test-bit",
    ),
    section("Поиск свободного бита", "Finding a free bit", "mk61/published-program#find-free"),
    section("Начальная инициализация", "Setting up", "mk61/published-program#new-game"),
    section("Ход ПМК", "The calculator's move", "mk61/published-program#its-shot"),
    section("Основная часть", "The main part", "mk61/published-program#your-answer"),
    section(
      "Недокументированные возможности",
      "Undocumented features",
      "mk61/undocumented",
      "X2-влияющая команда",
    ),
  ],
};
