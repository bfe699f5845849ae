import type {
  CardVerdict,
  Direction,
  Explanation,
  Laying,
  MoveAsk,
} from "../../../engine/snakes/types.ts";
import type { Language } from "../../../platform/language.ts";
import { failureClause } from "../card_sentence.ts";
import { whyStrings } from "./strings.ts";

export interface Story {
  headline: string;
  /** Empty where the headline says it all. */
  detail: string;
}

/** The move in words. Of a locked snake it tells only what anyone can see on the field. */
export function moveStory(
  why: Explanation,
  tense: MoveAsk["move"],
  language: Language,
  isLocked: boolean,
): Story {
  const t = whyStrings[language];
  const { reason, card, candidates, verdicts } = why;
  if (reason === "blocked") return { headline: t.blocked, detail: "" };
  const headline = t.goes(tense, t.anyWay(waysOf(why)));
  if (isLocked) return { headline, detail: t.locked };
  if (card === null) {
    const how = candidates.length > 1 ? t.atRandom(t.anyWay(candidates)) : t.onlyWay;
    return { headline, detail: `${verdicts.length > 0 ? t.noCard : t.noCards} ${how}` };
  }
  const outscored = why.legal.filter((way) =>
    !candidates.includes(way) &&
    verdicts[card].layings.some(({ direction, matched }) => matched && direction === way)
  );
  const lot = outscored.length > 0 ? t.tied : t.byLot;
  const details = [
    candidates.length > 1 && lot(t.allWays(candidates)),
    outscored.length > 0 && t.outscored(t.allWays(outscored)),
  ];
  return {
    headline: t.byCard(tense, card + 1, t.anyWay(waysOf(why))),
    detail: details.filter(Boolean).join(" "),
  };
}

/** How a card fared, in its telling laying or in the one given. */
export function verdictSentence(
  verdict: CardVerdict,
  legal: readonly Direction[],
  language: Language,
  laying: Laying | null = verdict.laying,
): string {
  const t = whyStrings[language];
  if (!laying) return verdict.outcome === "off" ? t.off : t.unreached;
  const facing = t.facing(t.anyWay([laying.direction]), laying.mirrored);
  if (laying.matched) return (legal.includes(laying.direction) ? t.matches : t.illegal)(facing);
  return (laying === verdict.laying ? t.closest : t.fails)(facing, failureClause(laying, language));
}

/** The way that it goes, or those that it might. */
export function waysOf({ direction, candidates }: Explanation): Direction[] {
  return direction === null ? candidates : [direction];
}
