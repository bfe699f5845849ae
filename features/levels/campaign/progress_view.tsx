// How far the player has come, and the button that goes on from there.
import type { VNode } from "preact";
import { pageUrl } from "../../../platform/site.ts";
import { useSite, useStrings } from "../../../platform/site_context.tsx";
import { Icon } from "../../../platform/ui/icon.tsx";
import { PLAY } from "../../../platform/ui/icons.ts";
import { hasStar, isSolved, lastLevel } from "../progress.ts";
import { StarMark } from "../stars.tsx";
import { exerciseStrings } from "../strings.ts";
import type { LevelEntry } from "./outline.ts";
import { levelPath, levelToPlay } from "./paths.ts";
import { campaignStrings } from "./strings.ts";

interface ProgressProps {
  levels: readonly LevelEntry[];
}

export function Tally({ levels }: ProgressProps): VNode {
  const t = useStrings(campaignStrings);
  const { stars: starCount } = useStrings(exerciseStrings);
  const solved = levels.filter(({ id }) => isSolved(id)).length;
  const stars = levels.flatMap(({ id, stars }) => stars.map((star) => hasStar(id, star)));
  const earned = stars.filter(Boolean).length;
  return (
    <div class="campaign-tally">
      <span>{t.solved(solved, levels.length)}</span>
      <span role="img" aria-label={starCount(earned, stars.length)}>
        <StarMark earned /> {earned}/{stars.length}
      </span>
      <progress aria-hidden="true" value={solved} max={levels.length} />
    </div>
  );
}

/** "Play" for a newcomer. Later it names the level to go on with, until none is left. */
export function PlayButton({ levels }: ProgressProps): VNode | null {
  const t = useStrings(campaignStrings);
  const site = useSite();
  const level = levelToPlay(levels, lastLevel().value, isSolved);
  if (!level) return null;
  const isNew = level === levels[0] && !levels.some(({ id }) => isSolved(id));
  return (
    <a class="button primary" href={pageUrl(site, levelPath(level.id))}>
      <Icon shape={PLAY} />
      {isNew ? t.play : t.resume(level.title)}
    </a>
  );
}

/** The home page's way in. */
export function FrontDoor({ levels }: ProgressProps): VNode {
  const t = useStrings(campaignStrings);
  return (
    <div class="front-door">
      <div class="row">
        <PlayButton levels={levels} />
        <a class="button" href={pageUrl(useSite(), "/play")}>{t.allLevels}</a>
      </div>
      {levels.some(({ id }) => isSolved(id)) && <Tally levels={levels} />}
    </div>
  );
}
