import type { Terms } from "./term.ts";

// Forms match in any case, so those of the two kinds of group must avoid the plain "and" and "or".
export const terms: Terms = {
  "card": {
    page: "snakes/rules",
    en: {
      name: "Card",
      forms: /cards?/,
      meaning:
        "A small picture of what a snake might see around its head. When the snake sees that, it moves the way the head on the card points.",
    },
    ru: {
      name: "Карточка",
      forms: /карточ(ка|ки|ке|ку|кой|ек|кам|ками|ках)/,
      meaning:
        "Картинка того, что змея может увидеть вокруг своей головы. Увидев такое, змея ползёт туда, куда смотрит голова на карточке.",
    },
  },
  "wall": {
    page: "snakes/rules",
    en: {
      name: "Wall",
      forms: /walls?/,
      meaning: "Everything outside the field. A snake cannot move there, but its cards can see it.",
    },
    ru: {
      name: "Стена",
      forms: /стен(а|ы|е|у|ой|ам|ами|ах)?/,
      meaning:
        "Всё, что находится за краем поля. Ползти туда змея не может, но её карточки видят стену.",
    },
  },
  "duel": {
    page: "snakes/rules",
    en: {
      name: "Duel",
      forms: /duels?/,
      meaning: "A battle of two snakes, one against one.",
    },
    ru: {
      name: "Дуэль",
      forms: /дуэл(ь|и|ью|ей|ям|ями|ях)/,
      meaning: "Бой двух змей, один на один.",
    },
  },
  "snake-bite": {
    page: "snakes/rules",
    en: {
      name: "Bite",
      forms: /bites?/,
      meaning:
        "A move onto an enemy's tail. The biter gets one cell longer, and the enemy gets one cell shorter.",
    },
    ru: {
      name: "Укус",
      forms: /укус(а|у|ом|е|ы|ов|ам|ами|ах)?/,
      meaning:
        "Ход на чужой хвост. Укусившая змея становится на клетку длиннее, а укушенная — на клетку короче.",
    },
  },
  "scrap": {
    page: "snakes/rules",
    en: {
      name: "Scrap",
      forms: /scraps?/,
      meaning:
        "The last cell of a dead snake. It never moves and counts as a tail, so any snake can eat it.",
    },
    ru: {
      name: "Огрызок",
      forms: /огрыз(ок|ка|ку|ком|ке|ки|ков|кам|ками|ках)/,
      meaning:
        "Последняя клетка погибшей змеи. Она не двигается и считается хвостом, поэтому её может съесть любая змея.",
    },
  },
  "element": {
    page: "snakes/first-snake",
    en: {
      name: "Element",
      forms: /elements?/,
      meaning:
        "A thing that you can draw in a cell of a card: a wall, an empty cell, or a part of your snake or of an enemy.",
    },
    ru: {
      name: "Элемент",
      forms: /элемент(а|у|ом|е|ы|ов|ам|ами|ах)?/,
      meaning:
        "То, что можно нарисовать в клетке карточки: стена, пустое место, часть своей или чужой змеи.",
    },
  },
  "palette": {
    page: "snakes/first-snake",
    en: {
      name: "Palette",
      forms: /palettes?/,
      meaning: "The buttons in the card editor with which you choose what to draw.",
    },
    ru: {
      name: "Палитра",
      forms: /палитр(а|ы|е|у|ой)/,
      meaning: "Кнопки в редакторе карточек, которыми выбирают, что рисовать.",
    },
  },
  "passport": {
    page: "snakes/first-snake",
    en: {
      name: "Passport",
      forms: /passports?/,
      meaning:
        "A snake's name, author, colour and description. It goes with the snake in files and links.",
    },
    ru: {
      name: "Паспорт",
      forms: /паспорт(а|у|ом|е)?/,
      meaning:
        "Имя змеи, её автор, цвет и описание. Паспорт передаётся вместе со змеёй в файлах и ссылках.",
    },
  },
  "blank-cell": {
    page: "snakes/cards",
    en: {
      name: "Blank cell",
      forms: /blank cells?/,
      meaning:
        "A cell of a card where nothing is drawn. The snake does not check that place, so anything may be there.",
    },
    ru: {
      name: "Незакрашенная клетка",
      forms: /незакрашенн(ая|ой|ую|ые|ых) клет(ка|ки|ке|ку|ок)/,
      meaning:
        "Клетка карточки, в которой ничего не нарисовано. Это место змея не проверяет, там может быть что угодно.",
    },
  },
  "mirror-image": {
    page: "snakes/cards",
    en: {
      name: "Mirror image",
      forms: /mirror images?/,
      meaning:
        "A card with left and right swapped. A snake tries the mirror image of each card by itself.",
    },
    ru: {
      name: "Отражение",
      forms: /отражени(е|я|ю|ем|и|й|ям|ями|ях)/,
      meaning:
        "Карточка, у которой левая и правая стороны поменялись местами. Змея сама проверяет отражение каждой карточки.",
    },
  },
  "priority": {
    page: "snakes/cards",
    en: {
      name: "Priority",
      forms: /priorit(y|ies)/,
      meaning:
        "A card's place in the order. Card 1 has the highest priority: if it matches, the snake does not try the others.",
    },
    ru: {
      name: "Приоритет",
      forms: /приоритет(а|у|ом|е|ы|ов|ам|ами|ах)?/,
      meaning:
        "Место карточки в порядке проверки. Самый высокий приоритет у карточки 1: если она совпала, остальные змея не проверяет.",
    },
  },
  "group": {
    page: "snakes/groups",
    en: {
      name: "Group",
      forms: /groups?/,
      meaning:
        "The cells of one colour on a card. Depending on the colour, either all of them must match or one is enough.",
    },
    ru: {
      name: "Группа",
      forms: /групп(а|ы|е|у|ой|ам|ами|ах)?/,
      meaning:
        "Клетки одного цвета на карточке. От цвета зависит, должны ли совпасть они все или хватит одной.",
    },
  },
  "and-group": {
    page: "snakes/groups",
    en: {
      name: "AND group",
      forms: /^AND group$|(?<=(an|three) )AND groups?/,
      meaning:
        "The white, the yellow or the violet cells of a card. Such a group matches only when all its cells match.",
    },
    ru: {
      name: "Группа И",
      forms: /групп(а|ы|е|у|ой|ах)? И(?! [а-яё])/,
      meaning:
        "Белые, жёлтые или фиолетовые клетки карточки. Такая группа совпадает, только если совпали все её клетки.",
    },
  },
  "or-group": {
    page: "snakes/groups",
    en: {
      name: "OR group",
      forms: /^OR group$|(?<=an )OR group/,
      meaning:
        "The green or the blue cells of a card. Such a group matches when at least one of its cells matches.",
    },
    ru: {
      name: "Группа ИЛИ",
      forms: /групп(а|ы|е|у|ой|ах)? ИЛИ(?! [а-яё])/,
      meaning:
        "Зелёные или синие клетки карточки. Такая группа совпадает, если совпала хотя бы одна её клетка.",
    },
  },
  "fan": {
    page: "snakes/groups",
    en: {
      name: "Fan",
      forms: /fans?/,
      meaning:
        "A wide patch of green cells in front of the head on a card. A fan of tails matches if there is a tail in any one of them.",
    },
    ru: {
      name: "Веер",
      forms: /веер(а|у|ом|е|ы|ов|ам|ами|ах)?/,
      meaning:
        "Широкая область зелёных клеток перед головой на карточке. Веер из хвостов совпадает, если хвост есть в любой из этих клеток.",
    },
  },
  "head-colour": {
    page: "snakes/groups",
    en: {
      name: "Head's colour",
      forms: /head's colour/,
      meaning:
        "The colour of the cell under the head on a card. White means that all the card's groups must match, and green that one is enough.",
    },
    ru: {
      name: "Цвет головы",
      forms: /цвет(а|у|ом|е)? головы/,
      meaning:
        "Цвет клетки, на которой нарисована голова на карточке. Белый значит, что должны совпасть все группы, а зелёный — что хватит одной.",
    },
  },
  "best-match": {
    page: "snakes/groups",
    en: {
      name: "Best match",
      forms: /best match/,
      meaning:
        "A setting of a battle. When a card matches in several directions, the snake takes the one where the most cells match, instead of choosing at random.",
    },
    ru: {
      name: "Лучшее совпадение",
      forms: /лучш(ее|его|ему|им|ем) совпадени(е|я|ю|ем|и)/,
      meaning:
        "Настройка боя. Если карточка совпала в нескольких направлениях, змея выбирает не случайное, а то, где совпало больше клеток.",
    },
  },
  "dead-end": {
    page: "snakes/teaching",
    en: {
      name: "Dead end",
      forms: /dead ends?/,
      meaning:
        "A place with no way out. A snake that crawls into one cannot move, and its tail is easy to bite.",
    },
    ru: {
      name: "Тупик",
      forms: /тупик(а|у|ом|е|и|ов|ам|ами|ах)?/,
      meaning:
        "Место, из которого нет выхода. Змея в тупике не может двигаться, и её легко укусить за хвост.",
    },
  },
  "coil": {
    page: "snakes/teaching",
    en: {
      name: "Coil",
      forms: /coils?/,
      meaning: "A loop made by a snake's body. A snake that crawls inside one can get stuck.",
    },
    ru: {
      name: "Петля",
      forms: /пет(ля|ли|ле|лю|лёй|ель|лям|лями|лях)/,
      meaning:
        "Изгиб тела змеи, который окружает несколько клеток. Если заползти внутрь петли, можно застрять.",
    },
  },
  "dog-race": {
    page: "snakes/teaching",
    en: {
      name: "Dog race",
      forms: /dog races?/,
      meaning: "Two snakes chase each other's tails round the same path, and neither catches up.",
    },
    ru: {
      name: "Собачьи бега",
      forms: /собачьи(х|м|ми)? бег(а|ов|ам|ами|ах)/,
      meaning:
        "Две змеи ползают по кругу за хвостами друг друга, и ни одна не может догнать другую.",
    },
  },
  "ring": {
    page: "snakes/teaching",
    en: {
      name: "Ring",
      forms: /rings?/,
      meaning:
        "Two or more snakes that are biting each other's tails in a circle. In every tick each gains one cell and loses one.",
    },
    ru: {
      name: "Кольцо",
      forms: /кольц(о|а|у|ом|е)/,
      meaning:
        "Две или несколько змей, которые кусают друг друга за хвосты по кругу. За такт каждая получает одну клетку и одну теряет.",
    },
  },
  "opening": {
    page: "snakes/teaching",
    en: {
      name: "Opening",
      forms: /(?<=(the|an) )opening|^opening$/,
      meaning:
        "The first moves of a battle, while the snakes are still near their starting places.",
    },
    ru: {
      name: "Дебют",
      forms: /дебют(а|у|ом|е|ы|ов|ам|ами|ах)?/,
      meaning: "Первые ходы боя, пока змеи ещё не уползли далеко от своих начальных мест.",
    },
  },
  "knot": {
    page: "snakes/positions",
    en: {
      name: "Knot",
      forms: /knots?/,
      meaning:
        "A snake whose head is shut in by its own body. It cannot move until an enemy eats part of it.",
    },
    ru: {
      name: "Узел",
      forms: /уз(ел|ла|лу|лом|ле|лы|лов)/,
      meaning:
        "Змея, голова которой закрыта её же телом. Она не может двигаться, пока соперник не съест часть этого тела.",
    },
  },
  "cycle": {
    page: "snakes/matches",
    en: {
      name: "Cycle",
      forms: /cycles?/,
      meaning:
        "A circle of wins: snake A beats B, B beats C, and C beats A. None of the three is the best.",
    },
    ru: {
      name: "Цикл",
      forms: /цикл(а|у|ом|е|ы|ов|ам|ами|ах)?/,
      meaning:
        "Круг побед: змея А побеждает Б, Б побеждает В, а В побеждает А. Лучшей среди них нет.",
    },
  },
  "text-form": {
    page: "snakes/text-form",
    en: {
      name: "Text form",
      forms: /text form/,
      meaning:
        "A snake written in letters and signs, so that you can paste it into a chat or save it in a file.",
    },
    ru: {
      name: "Текстовая запись",
      forms: /текстов(ая|ой|ую) запис(ь|и|ью)/,
      meaning:
        "Змея, записанная буквами и знаками. В таком виде её можно вставить в чат или сохранить в файле.",
    },
  },
};
