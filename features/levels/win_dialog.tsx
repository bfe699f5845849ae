// The stars after a win, and the way on. Loaded while the winning trial plays.
import type { ComponentChildren, VNode } from "preact";
import { type Grade, starsOf } from "../../engine/levels/level.ts";
import { useSite, useStrings } from "../../platform/site_context.tsx";
import { Confetti } from "../../platform/ui/confetti.tsx";
import { Dialog } from "../../platform/ui/dialog.tsx";
import { limitOf, type OutcomeProps, shareWords } from "./outcome.tsx";
import { hasStar } from "./progress.ts";
import { levelStrings } from "./screen_strings.ts";
import { StarMark } from "./stars.tsx";

interface WinDialogProps extends OutcomeProps {
  grade: Grade;
  onClose(): void;
  /** Where to go from here. */
  children: ComponentChildren;
}

export function WinDialog({ id, level, words, grade, onClose, children }: WinDialogProps): VNode {
  const t = useStrings(levelStrings);
  const { lang } = useSite();
  const figures = { solved: null, small: grade.size, quick: grade.time };
  const stars = starsOf(level);
  const isSlow = stars.includes("quick") && !hasStar(id, "quick") && level.trials.length > 1;
  return (
    <Dialog title={grade.match ? t.won : t.solved} onClose={onClose}>
      <div class="level-win">
        <Confetti />
        <ul>
          {stars.map((star) => {
            const limit = limitOf(star, level, words);
            const isEarlier = hasStar(id, star) && !grade.stars.includes(star);
            return (
              <li key={star}>
                <StarMark earned={hasStar(id, star)} />
                <strong>
                  {grade.match ? shareWords(grade.match, level, lang) : t.starNames[star]}
                </strong>
                {limit && <span>{t.target(limit)}</span>}
                {limit && <span>{isEarlier ? t.earnedBefore : t.yours(figures[star]!)}</span>}
              </li>
            );
          })}
        </ul>
        {isSlow && <p class="muted">{t.slowest}</p>}
      </div>
      <div class="level-next">
        {children}
        {!stars.every((star) => hasStar(id, star)) && (
          <button type="button" class="button" onClick={onClose}>{t.stay}</button>
        )}
      </div>
    </Dialog>
  );
}
