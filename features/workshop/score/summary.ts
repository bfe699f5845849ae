// The score in a few words, for the bar, the panel and screen readers.
import type { GameTypes } from "../../../engine/contest/game.ts";
import type { BattleViews } from "../../../platform/game_views.ts";
import type { Language } from "../../../platform/language.ts";
import { usualStalemate } from "../../contests/match/margin_strings.ts";
import { decimal } from "../../contests/report_strings.ts";
import { type Change, figureOf, marginFor, type Measure, type Scores } from "./comparison.ts";
import type { LiveScore } from "./live_score.ts";
import { SCORE } from "./rounds.ts";
import { scoreStrings } from "./strings.ts";

export interface ScoreSummary {
  /** "Wins 37 of 100, was 22", or why there is no score. */
  headline: string;
  /** The margin where the wins say nothing, or else whatever most needs saying. May be empty. */
  detail: string;
  change?: Change;
}

export function summarize<T extends GameTypes>(score: LiveScore<T>, lang: Language): ScoreSummary {
  const t = scoreStrings[lang];
  const { game } = score.workshop;
  const [state, result, comparison] = [
    score.state.value,
    score.result.value,
    score.comparison.value,
  ];
  if (!result) {
    const [headline, detail] = t.states[state === "done" ? "playing" : state];
    return { headline, detail };
  }
  const { scores, isDone, rounds: { length: rounds } } = result;
  if (!isDone) return { headline: measureWords("wins", game, lang, scores), detail: "" };

  const before = score.previous.value?.scores;
  const isStalemate = usualStalemate(score.margins.value, rounds) !== null;
  const isOneSided = new Set(scores.wins).size === 1;
  const by = comparison?.by ?? (isOneSided ? marginFor(scores) : "wins");
  const margin = by !== "wins" && measureWords(by, game, lang, scores, before);
  // There is room for one. The panel has them all.
  const details = [
    comparison && margin,
    rounds < SCORE.rounds && t.slow,
    score.workshop.hasDrawnStart && t.drawn,
    margin,
    isStalemate && t.mostlyStalemates,
    !before && t.firstVersion,
  ];
  return {
    headline: measureWords("wins", game, lang, scores, before),
    detail: details.find(Boolean) || "",
    change: comparison?.change,
  };
}

/** Such as "Lasts 412 ticks" or, with the version before, "Lasts 412 ticks, was 300". */
export function measureWords(
  measure: Measure,
  game: Pick<BattleViews, "words">,
  lang: Language,
  now: Scores,
  before?: Scores,
): string {
  const t = scoreStrings[lang];
  const shown = (scores: Scores): string =>
    decimal(figureOf(scores, measure), lang, measure === "size" ? 1 : 0);
  const words = measure === "size"
    ? `${game.words[lang].margins.size} ${shown(now)}`
    : t[measure](figureOf(now, measure), now.wins.length);
  if (!before) return words;
  const needsRounds = measure === "wins" && before.wins.length !== now.wins.length;
  const was = needsRounds ? t.of(figureOf(before, measure), before.wins.length) : shown(before);
  return `${words}, ${t.was(was)}`;
}
