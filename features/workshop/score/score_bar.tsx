import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { GameTypes } from "../../../engine/contest/game.ts";
import { useSite, useStrings } from "../../../platform/site_context.tsx";
import { Icon } from "../../../platform/ui/icon.tsx";
import { announce } from "../../../platform/ui/toast.ts";
import type { Change } from "./comparison.ts";
import type { LiveScore } from "./live_score.ts";
import { scoreStrings } from "./strings.ts";
import type { ScoreSummary } from "./summary.ts";

/** Long enough that a screen reader does not speak between one key and the next. */
const ANNOUNCE_DELAY = 1000;

interface ScoreBarProps<T extends GameTypes> {
  /** Undefined while it loads. */
  score: LiveScore<T> | undefined;
  onOpen(): void;
}

/** One button that fills its parent: a row 44 px high, or a box from 190 by 60 px. */
export function ScoreBar<T extends GameTypes>({ score, onOpen }: ScoreBarProps<T>): VNode {
  const t = useStrings(scoreStrings);
  const { lang } = useSite();
  const { headline, detail, change }: ScoreSummary = score?.summary(lang) ??
    { headline: t.states.playing[0], detail: "" };
  const state = score?.state.value ?? "playing";
  const spoken = [change && t.changes[change], headline, detail].filter(Boolean).join(". ");

  // The first score of a visit answers no edit, and would talk over the page.
  const isNews = change !== undefined && state !== "playing";
  useEffect(() => {
    if (!isNews) return;
    const timer = setTimeout(() => announce(spoken), ANNOUNCE_DELAY);
    return () => clearTimeout(timer);
  }, [isNews, spoken]);

  return (
    <div class="score-bar" data-state={state}>
      <button type="button" class="button" onClick={onOpen}>
        <span class="visually-hidden">{t.title}:</span>
        <strong class="score-headline">{headline}</strong>{" "}
        <span class="score-detail">{detail}</span> {change && <ChangeBadge change={change} />}
      </button>
    </div>
  );
}

const CHANGES: Record<Change, { shape: string; tone?: string }> = {
  better: { shape: "M12 19V5M6 11l6-6 6 6", tone: "good" },
  worse: { shape: "M12 5v14M6 13l6 6 6-6", tone: "danger" },
  unclear: { shape: "M6 9h12M6 15h12" },
};

export function ChangeBadge({ change }: { change: Change }): VNode {
  const { shape, tone } = CHANGES[change];
  return (
    <span class="badge score-change" data-tone={tone}>
      <Icon shape={shape} />
      <span>{useStrings(scoreStrings).changes[change]}</span>
    </span>
  );
}
