// How an attempt went, as a line on the screen.
import type { ComponentChildren, VNode } from "preact";
import {
  type BattleLevel,
  type Grade,
  isOverCap,
  type Level,
  type MatchGrade,
  neededTrials,
  type Star,
  starsOf,
} from "../../engine/levels/level.ts";
import { commonWording } from "../../platform/common_diagnostics.ts";
import type { Language } from "../../platform/language.ts";
import { useSite, useStrings } from "../../platform/site_context.tsx";
import { word } from "../../platform/wording.ts";
import type { Attempt } from "./attempt.tsx";
import { hasStar } from "./progress.ts";
import { levelStrings } from "./screen_strings.ts";
import { StarMark } from "./stars.tsx";
import { describeMiss, type LevelWords } from "./words.ts";

export interface OutcomeProps {
  id: string;
  level: Level;
  words: LevelWords;
}

interface VerdictProps extends OutcomeProps {
  attempt: Attempt;
  idle?: ComponentChildren;
  onWin(): void;
  /** Where the trial on the board has got to. */
  children: ComponentChildren;
}

/** Before a run, what the stars ask for. After it, what was missed. */
export function Verdict(props: VerdictProps): VNode {
  const { level, words, attempt: { result, grade, trial, progress } } = props;
  const t = useStrings(levelStrings);
  const { lang } = useSite();
  const [problem] = result?.ok === false ? result.diagnostics : [];

  function failure({ trials, time, size, match }: Grade): string {
    if (match) {
      const share = shareWords(match, level, lang);
      if (isOverCap(level, size)) return t.tooLarge(words.size(size), level.cap!);
      if (match.lead === "sure") return `${share} ${t.copied(match.copyOf!)}`;
      return `${share} ${match.lead === "unsure" ? t.unsure : t.notAhead}`;
    }
    if (time !== null) return t.overCap(words.size(size), level.cap!);
    const { missed } = trials[trial];
    const passed = trials.filter(({ missed }) => !missed).length;
    const needed = neededTrials(level);
    const tally = needed < trials.length
      ? t.tooFew(passed, trials.length, needed)
      : passed > 0 && t.some(passed, trials.length);
    return [tally, missed && describeMiss(words, missed)].filter(Boolean).join(" ");
  }

  const success = ({ match }: Grade): string =>
    match ? `${t.won} ${shareWords(match, level, lang)}` : t.solved;
  const message = progress
    ? "match" in level ? t.playing(Math.floor(100 * progress)) : t.checking
    : problem
    ? problem.code === "engine.failed" ? word(commonWording, problem, lang) : t.mistakes
    : grade && (grade.passed ? success(grade) : failure(grade));
  const tone = progress || !result ? undefined : grade?.passed ? "good" : "warning";
  return (
    <div class="level-verdict" data-tone={tone}>
      <p role="status">{message}</p>
      {!message && (props.idle ?? <Targets {...props} />)}
      {tone === "good" && (
        <button type="button" class="button quiet" onClick={props.onWin}>
          {grade?.match ? t.whatNext : t.result}
        </button>
      )}
      <span class="level-position">{props.children}</span>
    </div>
  );
}

/** The player's share of a match's points, and in a group the best opponent's too. */
export function shareWords({ shares, rival }: MatchGrade, level: Level, lang: Language): string {
  const t = levelStrings[lang];
  const percent = (team: number): string =>
    `${(100 * shares[team]).toLocaleString(lang, { maximumFractionDigits: 1 })}%`;
  const { name } = (level as BattleLevel).opponents[rival - 1];
  return shares.length > 2 ? t.shares(percent(0), name, percent(rival)) : t.share(percent(0));
}

export function limitOf(
  star: Star,
  { small, quick }: Level,
  words: LevelWords,
): string | undefined {
  return { solved: undefined, small: words.size(small ?? 0), quick: words.time(quick ?? 0) }[star];
}

function Targets({ id, level, words }: OutcomeProps): VNode {
  const t = useStrings(levelStrings);
  // The line is short, so it leaves out a cap that the task has given.
  const isCapNews = level.cap !== undefined &&
    ("match" in level || !level.task.match(/\d+/g)?.includes(`${level.cap}`));
  return (
    <ul class="level-targets">
      {isCapNews && <li>{t.capped(words.size(level.cap!))}</li>}
      {starsOf(level).slice(1).map((star) => (
        <li key={star} title={t.target(limitOf(star, level, words)!)}>
          <StarMark earned={hasStar(id, star)} />
          ≤{"\u00A0"}
          {limitOf(star, level, words)}
        </li>
      ))}
    </ul>
  );
}
