import { cached } from "../contest/scenario.ts";
import {
  type Breeder,
  type Candidate,
  indicesWhere,
  pickWeighted,
  type Weighted,
} from "../contest/trainer/breeder.ts";
import { unwrap } from "../diagnostic.ts";
import type { Random } from "../random.ts";
import { changeCard, randomCard } from "./breeder_cards.ts";
import { type Card, MAX_CARDS, sameCell, type Snake, testsOf } from "./card.ts";
import { snakesSyntax } from "./syntax.ts";

interface Slot {
  card: Card;
  isLocked: boolean;
}

type Mutation = (slots: readonly Slot[], random: Random) => readonly Slot[];

const CARD_PENALTY = 0.001;
/** For each different test on a card. One test spread over an area is as easy to read as a cell. */
const TEST_PENALTY = 0.0005;

/** Areas up to this size are pruned cell by cell. */
const SMALL_AREA = 4;

/** Each mutant is read to be checked, to be weighed and to be bred from. */
const parse = cached(snakesSyntax.parse);

function read({ text, locked }: Candidate): { snake: Snake; slots: Slot[] } {
  const snake = unwrap(parse(text));
  return { snake, slots: snake.cards.map((card, at) => ({ card, isLocked: locked.includes(at) })) };
}

function write(snake: Snake, slots: readonly Slot[]): Candidate {
  return {
    text: snakesSyntax.print({ ...snake, cards: slots.map(({ card }) => card) }),
    locked: indicesWhere(slots, ({ isLocked }) => isLocked),
  };
}

/** A card that its author switched off is left as it is. */
function freeSlots(slots: readonly Slot[]): number[] {
  return indicesWhere(slots, ({ card, isLocked }) => card.enabled && !isLocked);
}

function withCard(slots: readonly Slot[], at: number, card: Card): Slot[] {
  return slots.with(at, { card, isLocked: false });
}

/** Inserts a card. In a full snake it takes the place of a free one. */
function withNewCard(slots: readonly Slot[], card: Card, random: Random): readonly Slot[] {
  const rest = slots.length < MAX_CARDS ? slots : removeCard(slots, random);
  if (rest.length === MAX_CARDS || testsOf(card).length === 0) return slots;
  return rest.toSpliced(random.below(rest.length + 1), 0, { card, isLocked: false });
}

/** A mutation of one free card, which does nothing where there is none. */
function onFreeCard(
  mutate: (slots: readonly Slot[], at: number, random: Random) => readonly Slot[],
): Mutation {
  return (slots, random) => {
    const free = freeSlots(slots);
    return free.length > 0 ? mutate(slots, random.pick(free), random) : slots;
  };
}

const addCard: Mutation = (slots, random) => withNewCard(slots, randomCard(random), random);

const addVariant: Mutation = (slots, random) => {
  const model = slots.length > 0 ? random.pick(slots).card : randomCard(random);
  return withNewCard(slots, changeCard({ ...model, enabled: true }, random), random);
};

const editCard = onFreeCard((slots, at, random) =>
  withCard(slots, at, changeCard(slots[at].card, random))
);

const removeCard = onFreeCard((slots, at) => slots.toSpliced(at, 1));

const moveCard = onFreeCard((slots, at, random) =>
  slots.toSpliced(at, 1).toSpliced(random.below(slots.length), 0, slots[at])
);

const MUTATIONS: Weighted<Mutation> = [
  [6, addCard],
  [3, addVariant],
  [8, editCard],
  [1, removeCard],
  [2, moveCard],
];

/** The cells of each different test on a card. */
function areasOf({ cells }: Card): number[][] {
  const areas: number[][] = [];
  cells.forEach((test, cell) => {
    if (!test) return;
    const area = areas.find(([first]) => sameCell(cells[first], test));
    if (area) area.push(cell);
    else areas.push([cell]);
  });
  return areas;
}

function simplifications(candidate: Candidate): (() => Candidate)[] {
  const { snake, slots } = read(candidate);
  const free = freeSlots(slots).reverse();
  const erasing = (pieces: (areas: number[][]) => number[][]): Slot[][] =>
    free.flatMap((at) => {
      const { card } = slots[at];
      return pieces(areasOf(card)).map((piece) => {
        const cells = card.cells.map((test, cell) => piece.includes(cell) ? null : test);
        return withCard(slots, at, { ...card, cells, note: "" });
      });
    });
  const isSmall = ({ length }: number[]): boolean => length > 1 && length <= SMALL_AREA;
  return [
    ...free.map((at) => slots.toSpliced(at, 1)),
    ...erasing((areas) => areas.length > 1 ? areas : []),
    ...erasing((areas) => areas.filter(isSmall).flat().map((cell) => [cell])),
  ].map((simpler) => () => write(snake, simpler));
}

export const snakesBreeder: Breeder = {
  syntax: { ...snakesSyntax, parse },
  blank: "",
  budget: {
    weightingRounds: 24,
    weightedOpponents: 24,
    mutantCount: 40,
    stages: [{ rounds: 24, keep: 14 }, { rounds: 72, keep: 5 }, { rounds: 240, keep: 2 }, {
      rounds: 720,
      keep: 2,
    }],
    minOpponentRounds: 12,
    pruningRounds: 1500,
    pruningAttempts: 40,
    examRounds: 2000,
  },
  parts: (text) => [...unwrap(parse(text)).cards.keys()],
  mutate(candidate, random): Candidate {
    const { snake, slots } = read(candidate);
    return write(snake, pickWeighted(random, MUTATIONS)(slots, random));
  },
  simplifications,
  sizePenalty: (text) =>
    unwrap(parse(text)).cards
      .reduce((total, card) => total + CARD_PENALTY + TEST_PENALTY * areasOf(card).length, 0),
};
