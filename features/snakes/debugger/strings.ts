import type { Direction, MoveQuery } from "../../../engine/snakes/types.ts";
import { type Bilingual, countEn, countRu } from "../../../platform/language.ts";

type Tense = MoveQuery["move"];
type ListDirections = (directions: readonly Direction[]) => string;

const COMPASS_EN = ["north", "east", "south", "west"];
const COMPASS_RU = ["на север", "на восток", "на юг", "на запад"];

function directionLister(
  compass: string[],
  locale: string,
  type: Intl.ListFormatType,
): ListDirections {
  const list = new Intl.ListFormat(locale, { type });
  return (directions) => list.format(directions.map((direction) => compass[direction]));
}

const en = {
  anyDirection: directionLister(COMPASS_EN, "en-GB", "disjunction"),
  allDirections: directionLister(COMPASS_EN, "en-GB", "conjunction"),
  byCard: (tense: Tense, card: number, way: string): string =>
    `Card ${card} ${{ last: "sent", next: "will send", now: "would send" }[tense]} it ${way}.`,
  goes: (tense: Tense, way: string): string =>
    `It ${{ last: "went", next: "will go", now: "would go" }[tense]} ${way}.`,
  noCard: "No card matches.",
  noCards: "It has no cards.",
  blocked: "It has nowhere to go, so it stays where it is.",
  onlyWay: "That is the only way open.",
  atRandom: (ways: string): string => `The move is picked at random: ${ways}.`,
  atRandomAmong: (ways: string): string =>
    `The card matches ${ways}, so one of them is picked at random.`,
  tied: (ways: string): string =>
    `It matches equally well ${ways}, so one of them is picked at random.`,
  outscored: (ways: string): string => `It also matches ${ways}, but with fewer cells.`,

  facing: (way: string, mirrored: boolean): string =>
    `facing ${way}${mirrored ? " (mirrored)" : ""}`,
  matches: (facing: string): string => `Matches ${facing}.`,
  illegal: (facing: string): string => `Matches ${facing}, but the snake cannot go that way.`,
  closest: (facing: string, reason: string): string =>
    `No match in any direction. For instance, ${facing} ${reason}`,
  fails: (facing: string, reason: string): string => `No match ${facing}: ${reason}`,
  unreached: "Not tried: an earlier card matched.",
  off: "Switched off.",

  snake: "Snake",
  move: "Which move",
  moves: { last: "Last", next: "Next" },
  earlierMove: "This snake's previous move",
  laterMove: "This snake's next move",
  pauseHint: "Pause, or tap a snake on the field, to see why it moves as it does.",
  pause: "Pause and explain",
  noMove: {
    last: "This snake has not moved yet.",
    next: "This snake has no more moves in this battle.",
    now: "A snake of one cell is dead. Draw at least one more cell.",
  },
  dead: "This snake is dead.",
  toLastMove: "To its last move",
  noMoveToShow: "This snake has no move here to explain.",
  beforeMove: (tick: number): string => `Just before the move of tick ${tick}.`,
  closeUp: "Close-up",
  legend: "✓ the cell matches, ✕ it does not.",
  card: (number: number): string => `Card ${number}`,
  turnCard: "Turn the card on the field",
  placeCard: (way: string): string => `Lay the card facing ${way}`,
  mirrored: "Mirrored",
  cardsTried: "The cards, in the order that they are tried",
  randomRow: "No card: a random move",
  times: (count: number): string => countEn(count, "time"),
  blockedTimes: (count: number): string => `Stuck ${countEn(count, "time")} so far.`,
  editCard: "Edit this card",
  locked: "Its cards are locked, so you need the password to see why.",

  makeCard: "Make a card from here",
  makeCardHint: "Which way should your snake go when it sees this?",
  go: (way: string): string => `Go ${way}`,
  madeCard: (number: number): string =>
    `This is now card ${number}. Erase the cells that do not matter, and it will match more often.`,
  madeCardElsewhere: (number: number, tick: number): string =>
    `This is now card ${number}. It first decides a move on tick ${tick}, so the battle now shows that tick.`,
  madeNote: "From a battle",
  cannotMake: {
    full: "Your snake has nine cards. Delete one to make room.",
    locked: "Your snake is locked. Unlock it first.",
    broken: "Your snake's text has an error. Fix it first.",
  },

  breakpoints: "Breakpoints",
  breakpointsHint:
    "A breakpoint pauses the battle by itself. Press the dot beside a card, and the " +
    "battle will pause just before that card decides a move.",
  stopAtCard: (number: number): string => `Stop when card ${number} decides`,
  stopAtRandom: "Stop at a random move",
  stopAtOwnBite: "Stop when this snake bites or is bitten",
  stopAtAnyBite: "Stop at any bite",
  previousStop: "Previous stop",
  nextStop: "Next stop",
  previousBite: "Previous bite",
  nextBite: "Next bite",
  clearBreakpoints: (count: number): string => `Clear all (${count})`,
  noStop: "There was nothing to stop at in that part of the battle.",
  stoppedAtBite: (biter: string, bitten: string): string => `Stopped: ${biter} bit ${bitten}.`,
};

const ru: typeof en = {
  anyDirection: directionLister(COMPASS_RU, "ru", "disjunction"),
  allDirections: directionLister(COMPASS_RU, "ru", "conjunction"),
  byCard: (tense, card, way) =>
    `Карточка ${card} ${{ last: "повела", next: "поведёт", now: "повела бы" }[tense]} змею ${way}.`,
  goes: (tense, way) =>
    `Змея ${{ last: "поползла", next: "поползёт", now: "поползла бы" }[tense]} ${way}.`,
  noCard: "Ни одна карточка не совпала.",
  noCards: "Карточек у неё нет.",
  blocked: "Змее некуда ползти, и она стоит на месте.",
  onlyWay: "Другого пути нет.",
  atRandom: (ways) => `Ход выбирается случайно: ${ways}.`,
  atRandomAmong: (ways) =>
    `Карточка совпала для хода ${ways}, поэтому направление выбирается случайно.`,
  tied: (ways) =>
    `Она одинаково хорошо совпала для хода ${ways}, поэтому направление выбирается случайно.`,
  outscored: (ways) => `Для хода ${ways} она тоже совпала, но совпавших клеток там меньше.`,

  facing: (way, mirrored) => `при ходе ${way}${mirrored ? " (зеркально)" : ""}`,
  matches: (facing) => `Совпала ${facing}.`,
  illegal: (facing) => `Совпала ${facing}, но туда змее не проползти.`,
  closest: (facing, reason) => `Не совпала ни в одном направлении. Например, ${facing}: ${reason}`,
  fails: (facing, reason) => `Не совпала ${facing}: ${reason}`,
  unreached: "Не проверялась: раньше совпала другая.",
  off: "Выключена.",

  snake: "Змея",
  move: "Какой ход",
  moves: { last: "Было", next: "Будет" },
  earlierMove: "Предыдущий ход этой змеи",
  laterMove: "Следующий ход этой змеи",
  pauseHint: "Поставьте бой на паузу или нажмите на змею, чтобы понять, почему она ползёт так.",
  pause: "Остановить и объяснить",
  noMove: {
    last: "Эта змея ещё не ходила.",
    next: "В этом бою у змеи больше нет ходов.",
    now: "Змея из одной клетки мертва. Дорисуйте ей хотя бы одну клетку.",
  },
  dead: "Эта змея погибла.",
  toLastMove: "К её последнему ходу",
  noMoveToShow: "Здесь у этой змеи нет хода, который можно объяснить.",
  beforeMove: (tick) => `Перед самым ходом, такт ${tick}.`,
  closeUp: "Крупный план",
  legend: "✓ клетка совпала, ✕ не совпала.",
  card: (number) => `Карточка ${number}`,
  turnCard: "Повернуть карточку на поле",
  placeCard: (way) => `Положить карточку головой ${way}`,
  mirrored: "Зеркально",
  cardsTried: "Карточки в порядке проверки",
  randomRow: "Без карточки: случайный ход",
  times: (count) => countRu(count, "раз", "раза", "раз"),
  blockedTimes: (count) => `Змея не могла сделать ход ${countRu(count, "раз", "раза", "раз")}.`,
  editCard: "Изменить карточку",
  locked: "Её карточки под паролем, и без него причина хода не видна.",

  makeCard: "Сделать карточку из этой позиции",
  makeCardHint: "Куда ползти вашей змее, когда она увидит такое?",
  go: (way) => way[0].toUpperCase() + way.slice(1),
  madeCard: (number) =>
    `Теперь это карточка ${number}. Сотрите неважные клетки, и она будет совпадать чаще.`,
  madeCardElsewhere: (number, tick) =>
    `Теперь это карточка ${number}. Впервые она выбирает ход в такте ${tick}, поэтому бой перемотан к этому такту.`,
  madeNote: "Из боя",
  cannotMake: {
    full: "У вашей змеи уже девять карточек. Удалите одну, чтобы освободить место.",
    locked: "Ваша змея под паролем. Сначала откройте её.",
    broken: "В тексте вашей змеи ошибка. Сначала исправьте её.",
  },

  breakpoints: "Точки останова",
  breakpointsHint:
    "На точке останова бой сам встаёт на паузу. Нажмите на точку рядом с карточкой, и бой " +
    "остановится перед ходом, который выберет эта карточка.",
  stopAtCard: (number) => `Остановиться, когда сработает карточка ${number}`,
  stopAtRandom: "Остановиться перед случайным ходом",
  stopAtOwnBite: "Когда эта змея кусает или её кусают",
  stopAtAnyBite: "При любом укусе",
  previousStop: "К предыдущей",
  nextStop: "К следующей",
  previousBite: "Предыдущий укус",
  nextBite: "Следующий укус",
  clearBreakpoints: (count) => `Убрать все (${count})`,
  noStop: "В этой части боя остановок не нашлось.",
  stoppedAtBite: (biter, bitten) => `Остановка: змея «${biter}» укусила змею «${bitten}».`,
};

export const snakesDebuggerStrings: Bilingual<typeof en> = { en, ru };
