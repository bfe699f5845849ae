import type { VNode } from "preact";
import type { Star } from "../../engine/levels/level.ts";
import { useStrings } from "../../platform/site_context.tsx";
import { hasStar } from "./progress.ts";
import { exerciseStrings } from "./strings.ts";

const SHAPE = "m12 2.8 2.8 5.9 6.4.8-4.7 4.4 1.2 6.4-5.7-3.1-5.7 3.1 1.2-6.4-4.7-4.4 6.4-.8z";

export function StarMark({ earned }: { earned: boolean }): VNode {
  return (
    <svg class="icon star" data-earned={earned} viewBox="0 0 24 24" aria-hidden="true">
      <path d={SHAPE} />
    </svg>
  );
}

/** The stars that a level has, with those that the player has earned filled in. */
export function LevelStars({ id, stars }: { id: string; stars: readonly Star[] }): VNode {
  const t = useStrings(exerciseStrings);
  const earned = stars.filter((star) => hasStar(id, star)).length;
  return (
    <span class="level-stars" role="img" aria-label={t.stars(earned, stars.length)}>
      {stars.map((star, index) => <StarMark key={star} earned={index < earned} />)}
    </span>
  );
}
