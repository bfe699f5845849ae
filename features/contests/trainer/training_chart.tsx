import type { VNode } from "preact";
import { sum } from "../../../engine/contest/rounds/batch.ts";
import { useSite, useStrings } from "../../../platform/site_context.tsx";
import { percent } from "../report_strings.ts";
import { trainerStrings } from "./strings.ts";

const MAX_POINTS = 200;
/** A generation plays few rounds, so the bold line averages it with this part of all on either side. */
const SMOOTHING = 0.06;

/** The scale's ends, in per cent, are multiples of this. */
const SCALE_STEP = 10;

/** The narrowest round scale that holds every share, so that a gain of a few points shows. */
function rangeOf(shares: number[]): [low: number, high: number] {
  if (shares.length === 0) return [0, 100];
  const steps = shares.map((share) => 100 * share / SCALE_STEP);
  const low = Math.min(SCALE_STEP * Math.floor(Math.min(...steps)), 100 - SCALE_STEP);
  return [low, Math.max(SCALE_STEP * Math.ceil(Math.max(...steps)), low + SCALE_STEP)];
}

export function TrainingChart(
  { history, generations }: { history: number[]; generations: number },
): VNode {
  const { lang } = useSite();
  const t = useStrings(trainerStrings);
  const stride = Math.ceil(history.length / MAX_POINTS);
  const shown = [...history.keys()].filter((at) => at % stride === 0 || at === history.length - 1);
  const smoothed = (at: number): number => {
    const reach = Math.min(at >> 1, Math.round(SMOOTHING * history.length));
    const near = history.slice(at - reach, at + reach + 1);
    return sum(near) / near.length;
  };
  const [low, high] = rangeOf(shown.map((at) => history[at]));
  const line = (shareAt: (at: number) => number): string =>
    shown.map((at) => {
      const x = 100 * at / Math.max(1, generations - 1);
      return `${x},${100 * (high - 100 * shareAt(at)) / (high - low)}`;
    }).join(" ");
  return (
    <figure class="trainer-chart">
      <figcaption class="muted">
        {t.chart}. {history.length > 0 &&
          t.chartSummary(percent(history[0], lang), percent(smoothed(history.length - 1), lang))}
      </figcaption>
      <div class="trainer-chart-shares" aria-hidden="true">
        {[high, (high + low) / 2, low].map((mark) => <span key={mark}>{mark}%</span>)}
      </div>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <path class="trainer-chart-grid" d="M0 0h100M0 25h100M0 50h100M0 75h100M0 100h100" />
        <polyline class="trainer-chart-raw" points={line((at) => history[at])} />
        <polyline class="trainer-chart-trend" points={line(smoothed)} />
      </svg>
      <div class="trainer-chart-generations" aria-hidden="true">
        <span>1</span>
        <span>{generations}</span>
      </div>
    </figure>
  );
}
