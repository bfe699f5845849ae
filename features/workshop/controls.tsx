import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { GameTypes } from "../../engine/contest/game.ts";
import type { Direction } from "../../engine/contest/timeline/types.ts";
import { seekMark } from "../../platform/arena/battle_summary.ts";
import { PlayButtons } from "../../platform/arena/play_buttons.tsx";
import { SPEEDS } from "../../platform/arena/playback_clock.ts";
import { useStrings } from "../../platform/site_context.tsx";
import { IconButton } from "../../platform/ui/icon.tsx";
import { FLAG, LEFT, MORE, RIGHT } from "../../platform/ui/icons.ts";
import { Keys, type Shortcut } from "./keys.tsx";
import { Scrubber } from "./scrubber.tsx";
import { workshopStrings } from "./strings.ts";
import type { Workshop } from "./workshop.ts";

interface ControlsProps<T extends GameTypes> {
  workshop: Workshop<T>;
  shortcuts: readonly Shortcut[];
  onScore(): void;
}

/** Moving through the battle. On a phone, all but playing and the timeline is folded away. */
export function Controls<T extends GameTypes>(
  { workshop, shortcuts, onScore }: ControlsProps<T>,
): VNode {
  const t = useStrings(workshopStrings);
  const [unfolded, setUnfolded] = useState(false);
  const { arena, summary } = workshop;
  const speed = arena.speed.value;
  const toMark = (direction: Direction): void => seekMark(arena, summary.peek(), direction);
  return (
    <div class="transport">
      <PlayButtons arena={arena} />
      <Scrubber workshop={workshop} />
      <IconButton
        class="transport-unfold"
        shape={MORE}
        label={t.moreControls}
        aria-expanded={unfolded}
        onClick={() => setUnfolded(!unfolded)}
      />
      <div class="transport-more">
        <div class="transport-speed">
          <input
            type="range"
            min={0}
            max={SPEEDS.length - 1}
            value={SPEEDS.indexOf(speed)}
            aria-label={t.speed}
            aria-valuetext={t.speedValue(speed)}
            title={`${t.speed}: ${t.speedValue(speed)}`}
            onInput={(event) => arena.speed.value = SPEEDS[event.currentTarget.valueAsNumber]}
          />
          <span aria-hidden="true">{t.speedShort(speed)}</span>
        </div>
        <IconButton shape={LEFT} label={t.previousMark} onClick={() => toMark(-1)} />
        <IconButton shape={RIGHT} label={t.nextMark} onClick={() => toMark(1)} />
        <IconButton shape={FLAG} label={t.scoreNow} shortcut="S" onClick={onScore} />
        <Keys workshop={workshop} extra={shortcuts} onScore={onScore} />
      </div>
      <UnfinishedChart workshop={workshop} />
    </div>
  );
}

/** Says where the chart of a long battle stops, and offers to draw the rest. */
function UnfinishedChart<T extends GameTypes>(
  { workshop }: { workshop: Workshop<T> },
): VNode | null {
  const t = useStrings(workshopStrings);
  const { summary: { value: summary }, wantsWholeChart, isRevealed } = workshop;
  if (!summary?.isCutShort) return null;
  const toggle = (): void => {
    wantsWholeChart.value = !wantsWholeChart.value;
    isRevealed.value = true;
  };
  return (
    <p class="transport-unfinished">
      <span>{t.chartStops(summary.samples.at(-1)!.tick)}</span>
      <button type="button" class="button quiet" onClick={toggle}>
        {wantsWholeChart.value ? t.stop : t.drawRest}
      </button>
    </p>
  );
}
