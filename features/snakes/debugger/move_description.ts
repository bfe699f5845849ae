import type {
  CardVerdict,
  Direction,
  Explanation,
  MoveQuery,
  Placement,
} from "../../../engine/snakes/types.ts";
import type { Language } from "../../../platform/language.ts";
import { failureClause } from "../card_sentence.ts";
import { snakesDebuggerStrings } from "./strings.ts";

export interface MoveDescription {
  headline: string;
  /** Empty where the headline says it all. */
  detail: string;
}

/** The move in words. Of a locked snake it tells only what anyone can see on the field. */
export function describeMove(
  why: Explanation,
  tense: MoveQuery["move"],
  language: Language,
  isLocked: boolean,
): MoveDescription {
  const t = snakesDebuggerStrings[language];
  const { reason, card, candidates, verdicts } = why;
  if (reason === "blocked") return { headline: t.blocked, detail: "" };
  const headline = t.goes(tense, t.anyDirection(directionsOf(why)));
  if (isLocked) return { headline, detail: t.locked };
  if (card === null) {
    const how = candidates.length > 1 ? t.atRandom(t.anyDirection(candidates)) : t.onlyWay;
    return { headline, detail: `${verdicts.length > 0 ? t.noCard : t.noCards} ${how}` };
  }
  const outscored = why.legal.filter((option) =>
    !candidates.includes(option) &&
    verdicts[card].placements.some(({ direction, matched }) => matched && direction === option)
  );
  const describeTie = outscored.length > 0 ? t.tied : t.atRandomAmong;
  const details = [
    candidates.length > 1 && describeTie(t.allDirections(candidates)),
    outscored.length > 0 && t.outscored(t.allDirections(outscored)),
  ];
  return {
    headline: t.byCard(tense, card + 1, t.anyDirection(directionsOf(why))),
    detail: details.filter(Boolean).join(" "),
  };
}

/** How a card fared, in the verdict's own placement or in the one given. */
export function describeVerdict(
  verdict: CardVerdict,
  legal: readonly Direction[],
  language: Language,
  placement: Placement | null = verdict.placement,
): string {
  const t = snakesDebuggerStrings[language];
  if (!placement) return verdict.outcome === "off" ? t.off : t.unreached;
  const facing = t.facing(t.anyDirection([placement.direction]), placement.mirrored);
  if (placement.matched) {
    return (legal.includes(placement.direction) ? t.matches : t.illegal)(facing);
  }
  return (placement === verdict.placement ? t.closest : t.fails)(
    facing,
    failureClause(placement, language),
  );
}

/** The way that it goes, or those that it might. */
export function directionsOf({ direction, candidates }: Explanation): Direction[] {
  return direction === null ? candidates : [direction];
}
