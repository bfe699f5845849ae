import type { TargetedPointerEvent, VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { GameTypes } from "../../engine/contest/game.ts";
import type { BattleSummary } from "../../engine/contest/timeline/types.ts";
import { momentWords } from "../../platform/arena/strings.ts";
import { formatNumber } from "../../platform/language.ts";
import { useSite, useStrings } from "../../platform/site_context.tsx";
import { Chart } from "./chart.tsx";
import { workshopStrings } from "./strings.ts";
import type { Workshop } from "./workshop.ts";

/** The chart is the timeline: drag along it. Until the end is revealed, it shows only the past. */
export function Scrubber<T extends GameTypes>({ workshop }: { workshop: Workshop<T> }): VNode {
  const t = useStrings(workshopStrings);
  const { lang } = useSite();
  const { arena } = workshop;
  const summary = workshop.summary.value;
  const moment = workshop.readout.value?.moment;
  const tick = moment?.tick ?? 0;
  const last = summary?.complete ? summary.samples.at(-1)!.tick : workshop.options.value.ticks;
  const span = Math.max(1, last, tick);
  const chart = useChart(summary, span, workshop.isRevealed.value ? Infinity : tick);

  const marks = summary && summary.scenario === arena.scenario.value ? summary.marks : [];
  const events = marks.filter((mark) => mark.tick === tick && !arena.playing.value)
    .map((mark) =>
      mark.kind === "contact" ? t.contact : t.elimination(workshop.shownNames.value[mark.team])
    );
  const position = t.tickOf(
    momentWords(moment, lang),
    formatNumber(last, lang),
  );
  const caption = [position, ...events].join(" · ");

  const seek = (to: number): void => {
    if (to > tick) workshop.isRevealed.value = true;
    arena.seek({ tick: Math.max(0, Math.min(span, Math.round(to))), step: 0 });
  };

  const onPointer = (event: TargetedPointerEvent<HTMLElement>): void => {
    if (event.buttons !== 1) return;
    if (event.type === "pointerdown") event.currentTarget.setPointerCapture(event.pointerId);
    else if (!event.currentTarget.hasPointerCapture(event.pointerId)) return;
    const { left, width } = event.currentTarget.getBoundingClientRect();
    seek((event.clientX - left) / width * span);
  };

  // The arrows, Home and End are the page's own shortcuts already.
  const onKeyDown = (event: KeyboardEvent): void => {
    const leap = { ArrowUp: 1, ArrowDown: -1, PageUp: span / 10, PageDown: -span / 10 }[event.key];
    if (leap === undefined) return;
    event.preventDefault();
    seek((arena.frame.peek()?.moment.tick ?? 0) + leap);
  };

  return (
    <div
      class="scrubber-track"
      data-revealed={workshop.isRevealed.value}
      role="slider"
      tabIndex={0}
      aria-label={t.timeline}
      aria-valuemin={0}
      aria-valuemax={span}
      aria-valuenow={tick}
      aria-valuetext={caption}
      onPointerDown={onPointer}
      onPointerMove={onPointer}
      onKeyDown={onKeyDown}
    >
      {chart}
      <svg class="scrubber-future" aria-hidden="true">
        <rect x={`${100 * tick / span}%`} width={`${100 - 100 * tick / span}%`} height="100%" />
        <line x1={`${100 * tick / span}%`} x2={`${100 * tick / span}%`} y2="100%" />
      </svg>
      <span class="scrubber-caption">
        <span>{caption}</span>
        <b>{formatNumber(tick, lang)}</b>
      </span>
    </div>
  );
}

/** A chart that grows with the battle is drawn again this many times. The cover hides the rest. */
const REDRAWS = 25;

/** The chart of what is known up to a tick. Its scale gives nothing away either. */
function useChart(summary: BattleSummary | null, span: number, known: number): VNode | null {
  const drawn = Math.ceil(known / span * REDRAWS) * span / REDRAWS;
  const marks = summary?.marks.filter(({ tick }) => tick <= known) ?? [];
  return useMemo(() => {
    const samples = summary?.samples.filter(({ tick }) => tick <= drawn);
    return summary && <Chart summary={{ ...summary, samples: samples!, marks }} span={span} />;
  }, [summary, span, drawn, marks.length]);
}
