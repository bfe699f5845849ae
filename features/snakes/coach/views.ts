import type { Finding } from "../../../engine/contest/coach/types.ts";
import type { SnakeFault } from "../../../engine/snakes/types.ts";
import { type Bilingual, countEn, countRu } from "../../../platform/language.ts";
import type { CoachViews } from "../../workshop/coach/views.ts";

interface Facts {
  /** Counted from 1. Null for a move that no card decided. */
  card: number | null;
  /** Of the snake's turns. */
  share: string;
  /** Such as "in 45 rounds of 100". */
  often: string;
}

const ledEn = (card: number | null): string =>
  `${card === null ? "A random move" : `Card ${card}`} was the most common cause.`;

const en = {
  often: (count: number, rounds: number): string => `in ${countEn(count, "round")} of ${rounds}`,
  faults: {
    wall: ({ often, card }) => `Your snake got stuck at a wall ${often}. ${ledEn(card)}`,
    tangle: ({ often, card }) => `Your snake got tangled in its own coils ${often}. ${ledEn(card)}`,
    wandering: ({ share }) =>
      `On ${share} of its moves no card matches, so your snake crawls at random.`,
    passing: ({ often, card }) =>
      `Your snake crawled past a tail that it could bite ${often}. ${ledEn(card)}`,
    straying: ({ often, card }) =>
      `Your snake saw a tail and crawled elsewhere ${often}. ` +
      `Card ${card} matched first, so the card that chases tails was not tried.`,
    unmatched: ({ card }) =>
      `Card ${card} never decided a move: your snake never saw what is drawn on it.`,
    unreached: ({ card }) =>
      `Card ${card} never decided a move: whenever it matched, an earlier card matched too.`,
  } as Record<SnakeFault, (facts: Facts) => string>,
};

const ledRu = (card: number | null): string =>
  `Чаще всего причиной ${card === null ? "был случайный ход" : `была карточка ${card}`}.`;

const ru: typeof en = {
  often: (count, rounds) => `в ${countRu(count, "раунде", "раундах", "раундах")} из ${rounds}`,
  faults: {
    wall: ({ often, card }) => `Змея застревала у стены ${often}. ${ledRu(card)}`,
    tangle: ({ often, card }) => `Змея запутывалась в своих петлях ${often}. ${ledRu(card)}`,
    wandering: ({ share }) =>
      `В ${share} ходов не совпадает ни одна карточка, и змея ползёт случайно.`,
    passing: ({ often, card }) =>
      `Змея проползала мимо хвоста, который могла укусить, ${often}. ${ledRu(card)}`,
    straying: ({ often, card }) =>
      `Змея видела хвост, но ползла в другую сторону ${often}. ` +
      `Карточка ${card} совпадала раньше той, которая ведёт к хвосту.`,
    unmatched: ({ card }) =>
      `Карточка ${card} ни разу не сработала: змея так и не увидела того, что на ней нарисовано.`,
    unreached: ({ card }) =>
      `Карточка ${card} ни разу не сработала: каждый раз раньше неё совпадала другая карточка.`,
  },
};

const strings: Bilingual<typeof en> = { en, ru };

function lessonOf({ kind, part, share }: Finding<SnakeFault>): string {
  switch (kind) {
    case "wall":
      return "teaching#walls";
    case "tangle":
      return "teaching#coils";
    case "wandering":
      // A snake that hunts already needs a card for when there is no prey in sight.
      return share > 0.5 ? "teaching#hunt" : "traps#no-card";
    case "passing":
      return part === null ? "first-snake#first-card" : "cards#order";
    case "unmatched":
      return "traps#others";
    case "straying":
    case "unreached":
      return "cards#order";
  }
}

export const snakesCoach: CoachViews<SnakeFault> = {
  describe: (finding, { rounds, lang }) =>
    strings[lang].faults[finding.kind]({
      card: finding.part === null ? null : finding.part + 1,
      share: `${Math.max(1, Math.round(100 * finding.share))}%`,
      often: strings[lang].often(finding.rounds, rounds),
    }),
  lesson: (finding) => `/manual/snakes/${lessonOf(finding)}`,
};
