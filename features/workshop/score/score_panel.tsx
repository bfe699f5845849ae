import type { ComponentChildren, VNode } from "preact";
import type { GameTypes } from "../../../engine/contest/game.ts";
import { formatWhen } from "../../../platform/language.ts";
import { useSite, useStrings } from "../../../platform/site_context.tsx";
import { Icon } from "../../../platform/ui/icon.tsx";
import { PLAY, TROPHY } from "../../../platform/ui/icons.ts";
import { toast } from "../../../platform/ui/toast.ts";
import { MarginsView, StalemateNotice } from "../../contests/match/margins.tsx";
import { marginFor, roundWonOnlyBy } from "./comparison.ts";
import { bestOf, type Version } from "./history.ts";
import type { LiveScore, ScoreResult } from "./live_score.ts";
import { SCORE, typicalLoss } from "./rounds.ts";
import { ChangeBadge } from "./score_bar.tsx";
import { scoreStrings } from "./strings.ts";
import { measureWords } from "./summary.ts";

interface ScoreProps<T extends GameTypes> {
  score: LiveScore<T>;
}

/** `children` stand near the top, below the rounds to watch. */
export function ScorePanel<T extends GameTypes>(
  { score, children }: ScoreProps<T> & { children?: ComponentChildren },
): VNode {
  const t = useStrings(scoreStrings);
  const { game, names } = score.workshop;
  const [state, result, margins] = [score.state.value, score.result.value, score.margins.value];
  const rounds = result?.rounds.length ?? 0;
  return (
    <div class="score-panel stack">
      {result
        ? <Explanation score={score} result={result} />
        : <p>{t.states[state === "done" ? "playing" : state].findLast(Boolean)}</p>}
      <AllRounds score={score} />
      {result && <RoundsToWatch score={score} result={result} />}
      <StalemateNotice margins={margins} rounds={rounds} onOpenRound={(at) => score.watch(at)} />
      {children}
      {margins && (
        <MarginsView game={game.id} margins={margins} rounds={rounds} names={names.value} />
      )}
      <Versions score={score} />
    </div>
  );
}

/** For a slow battle, of which only some rounds are played unasked. */
function AllRounds<T extends GameTypes>({ score }: ScoreProps<T>): VNode | null {
  const t = useStrings(scoreStrings);
  const state = score.state.value;
  const isPlaying = state === "playing" && score.isUnlimited.value;
  const isShort = state === "too-slow" ||
    (state === "done" && score.result.value!.rounds.length < SCORE.rounds);
  if (!isPlaying && !isShort) return null;
  return (
    <div class="row">
      <button type="button" class="button" onClick={() => score.setUnlimited(!isPlaying)}>
        {isPlaying ? t.stop : t.playAll(SCORE.rounds)}
      </button>
    </div>
  );
}

type ResultProps<T extends GameTypes> = ScoreProps<T> & { result: ScoreResult };

function Explanation<T extends GameTypes>({ score, result }: ResultProps<T>): VNode {
  const { lang } = useSite();
  const t = useStrings(scoreStrings);
  const { game, isStale, hasDrawnStart } = score.workshop;
  const [comparison, before] = [score.comparison.value, score.previous.value?.scores];
  const { length } = result.rounds;
  const notes = [
    isStale.value && t.stale,
    result.isDone && length < SCORE.rounds && t.slowHelp(length, SCORE.rounds),
    hasDrawnStart && t.drawnHelp,
  ];
  return (
    <div class="score-explanation">
      {!comparison ? <p>{t.method}</p> : (
        <p>
          <ChangeBadge change={comparison.change} /> {comparison.by === "wins"
            ? t.byWins[comparison.change]
            : t.byMargin(measureWords(comparison.by, game, lang, result.scores, before))}
        </p>
      )}
      {notes.map((note) => note && <p key={note} class="muted">{note}</p>)}
    </div>
  );
}

function RoundsToWatch<T extends GameTypes>({ score, result }: ResultProps<T>): VNode {
  const t = useStrings(scoreStrings);
  const before = score.previous.value?.scores;
  const offers = [
    [t.typicalLoss, typicalLoss(result.rounds)],
    [t.gained, before && roundWonOnlyBy(result.scores, before)],
    [t.dropped, before && roundWonOnlyBy(before, result.scores)],
  ] as const;
  return (
    <div class="row score-rounds">
      {offers.map(([label, round]) =>
        round !== undefined && (
          <button
            key={label}
            type="button"
            class="button"
            onClick={() => score.watch(round)}
          >
            <Icon shape={PLAY} />
            {label}
          </button>
        )
      )}
    </div>
  );
}

function Versions<T extends GameTypes>({ score }: ScoreProps<T>): VNode | null {
  const { lang } = useSite();
  const t = useStrings(scoreStrings);
  const { game } = score.workshop;
  const [present, earlier] = [score.present.value, score.earlier.value];
  if (earlier.length === 0) return null;

  const versions = present ? [present, ...earlier] : earlier;
  const best = bestOf(versions)!;
  const margin = marginFor(...versions.map(({ scores }) => scores));
  const wins = ({ scores }: Version): string => measureWords("wins", game, lang, scores);
  const goBack = (version: Version) => (event: MouseEvent): void => {
    // The list changes under the finger, so a double tap would go back twice.
    if (event.detail > 1) return;
    score.goBackTo(version);
    toast(t.wentBack);
  };
  return (
    <section class="stack">
      <h2>{t.versions}</h2>
      <p class="muted">
        {t.versionsHelp} {!earlier.every((version) => score.canGoBackTo(version)) && t.locked}
      </p>
      <button
        type="button"
        class="button"
        disabled={best === present || !score.canGoBackTo(best)}
        onClick={goBack(best)}
      >
        <Icon shape={TROPHY} />
        {t.goBackToBest}
      </button>
      <ol class="score-versions">
        {versions.map((version) => (
          <li key={version.behaviour}>
            <div>
              <strong>{wins(version)}</strong>{" "}
              {version === best && <span class="badge" data-tone="good">{t.best}</span>}
              <p class="muted">
                {measureWords(margin, game, lang, version.scores)} ·{" "}
                {version === present ? t.now : formatWhen(version.at, lang)}
              </p>
            </div>
            {version !== present && (
              <button
                type="button"
                class="button"
                aria-label={t.goBackTo(wins(version))}
                disabled={!score.canGoBackTo(version)}
                onClick={goBack(version)}
              >
                {t.goBack}
              </button>
            )}
          </li>
        ))}
      </ol>
    </section>
  );
}
