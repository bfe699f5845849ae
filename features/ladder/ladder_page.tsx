// A built-in hill's page: its rungs, the way to the next one, and its table folded below.
import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { entryError } from "../../engine/contest/entrant.ts";
import { defaultConditions } from "../../engine/contest/rounds/conditions.ts";
import type { SettingValue } from "../../engine/descriptor.ts";
import { BATTLE_DESCRIPTORS } from "../../engine/descriptors.ts";
import { WINNING_SHARE } from "../../engine/levels/match.ts";
import { useGame } from "../../platform/game_views.ts";
import { pageUrl } from "../../platform/site.ts";
import { useSite, useStrings } from "../../platform/site_context.tsx";
import { Icon } from "../../platform/ui/icon.tsx";
import { CHECK, DOWN, PLAY, RIGHT, TROPHY } from "../../platform/ui/icons.ts";
import { Notice } from "../../platform/ui/notice.tsx";
import { useLazy } from "../../platform/ui/use_lazy.ts";
import { contestWording } from "../contests/diagnostics.ts";
import { decimal } from "../contests/report_strings.ts";
import { Problems, Progress, RunButton } from "../contests/run_controls.tsx";
import type { Draft } from "../library/draft.ts";
import { ProblemText } from "../links/problem_text.tsx";
import { ChallengeButton, ClimberPicker, useClimber } from "./climber.tsx";
import { isBeaten, type Ladder, nextRung, rungPath } from "./ladder.ts";
import type { LadderOutline } from "./outline.ts";
import { type Place, Placing } from "./placing.ts";
import { ladderStrings } from "./strings.ts";
import { SubmitButton } from "./submit.tsx";

export function LadderPage({ ladder, links, repository }: LadderOutline): VNode {
  const site = useSite();
  const t = useStrings(ladderStrings);
  const game = useGame(ladder.conditions.game);
  const draft = useClimber(game);
  const placing = useMemo(() => new Placing(ladder, game.syntax, site.lang), []);
  const text = draft.text.value;
  const place = placing.placeOf(text);
  const problem = draft.ready.value ? entryError(text, game.syntax, ladder.cap) : undefined;
  const canEnter = draft.ready.value && !problem;
  return (
    <div class="ladder-page">
      <p class="muted ladder-about">{t.about}</p>
      <nav class="ladder-hills" aria-label={t.hills}>
        {links.map(({ name, path }) => (
          <a
            key={path}
            class="button"
            href={pageUrl(site, path)}
            aria-current={path === ladder.path ? "page" : undefined}
          >
            {name}
          </a>
        ))}
      </nav>
      <section class="panel stack ladder-head">
        <Heading ladder={ladder} />
        <ClimberChoice {...{ ladder, draft }} />
        {problem && (
          <p class="field-error">
            <ProblemText diagnostics={[problem]} wording={contestWording} /> {t.mendOrPick}
          </p>
        )}
        <NextStep {...{ ladder, draft }} />
      </section>
      <section class="panel ladder-rungs" aria-label={t.rungs}>
        <ol class="ladder">
          {ladder.rungs.map(({ id }, rung) => (
            <RungRow key={id} {...{ ladder, rung }} share={place?.shares[rung]} />
          ))}
        </ol>
      </section>
      <section class="panel stack ladder-place" aria-label={t.place}>
        <div role="status">
          {place
            ? <PlaceWords place={place} bots={ladder.rungs.length + 1} />
            : <p class="muted">{t.aboutPlace}</p>}
        </div>
        {placing.running.value && <PlacingProgress placing={placing} />}
        <Problems diagnostics={placing.problems.value} />
        <RunButton
          job={placing}
          label={t.place}
          primary={false}
          disabled={!canEnter}
          onStart={() => placing.start({ name: draft.name.peek(), text })}
        />
        {repository && <SubmitButton {...{ ladder, repository, draft, canEnter }} />}
      </section>
      <FoldedTable ladder={ladder} />
    </div>
  );
}

function Heading({ ladder }: { ladder: Ladder }): VNode {
  const t = useStrings(ladderStrings);
  const { name, about, conditions, groupSize, cap, rungs } = ladder;
  const words = useStrings(useGame(conditions.game).words);
  const won = rungs.filter((_, rung) => isBeaten(ladder, rung)).length;
  const values: Record<string, unknown> = { ...defaultConditions(conditions.game), ...conditions };
  const settings = Object.keys(BATTLE_DESCRIPTORS[conditions.game].settings).map((setting) => {
    const { label, option = String } = words.settings[setting];
    return [label, option(values[setting] as SettingValue)];
  });
  const terms = [
    [t.groupSize, groupSize],
    ...settings,
    ...cap === undefined ? [] : [[words.cap, cap]],
    [t.rounds, ladder.rounds],
  ];
  return (
    <>
      <div class="ladder-title">
        <h2>{name}</h2>
        <span class="badge" data-tone={won > 0 ? "good" : undefined}>
          {t.climbed(won, rungs.length)}
        </span>
      </div>
      <p>{about}</p>
      <dl class="ladder-terms">
        {terms.map(([label, value]) => (
          <div key={label}>
            <dt>{label}:</dt> <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}

interface ClimberProps {
  ladder: Ladder;
  draft: Draft;
}

function ClimberChoice({ ladder, draft }: ClimberProps): VNode {
  const t = useStrings(ladderStrings);
  const [isPicking, setPicking] = useState(false);
  return (
    <>
      <button
        type="button"
        class="button ladder-bot"
        title={t.pick}
        aria-haspopup="dialog"
        onClick={() => setPicking(true)}
      >
        <span class="muted">{t.climber}:</span>
        <span class="ladder-bot-name" translate={false}>
          {draft.ready.value && draft.name.value}
        </span>
        <Icon shape={DOWN} />
      </button>
      {isPicking && <ClimberPicker {...{ draft, ladder }} onClose={() => setPicking(false)} />}
    </>
  );
}

/** The one obvious button. */
function NextStep({ ladder, draft }: ClimberProps): VNode {
  const site = useSite();
  const t = useStrings(ladderStrings);
  const next = nextRung(ladder);
  if (next === undefined) {
    return (
      <>
        <Notice tone="good">{t.atTop(ladder.name)}</Notice>
        <ChallengeButton {...{ draft, ladder }} />
      </>
    );
  }
  return (
    <a class="button primary" href={pageUrl(site, rungPath(ladder, next))}>
      <Icon shape={PLAY} />
      {t.fight(ladder.rungs[next].name)}
    </a>
  );
}

function RungRow(
  { ladder, rung, share }: { ladder: Ladder; rung: number; share?: number | null },
): VNode {
  const site = useSite();
  const t = useStrings(ladderStrings);
  const { name, author, summary } = ladder.rungs[rung];
  const state = isBeaten(ladder, rung) ? "beaten" : rung === nextRung(ladder) ? "next" : undefined;
  return (
    <li>
      <a class="ladder-rung" href={pageUrl(site, rungPath(ladder, rung))} data-state={state}>
        <span class="ladder-number">{state === "beaten" ? <Icon shape={CHECK} /> : rung + 1}</span>
        <span class="ladder-words">
          <span>
            <strong>{name}</strong> <span class="muted">{author ? t.by(author) : t.ours}</span>
            {state && <span class="visually-hidden">{`. ${t[state]}.`}</span>}
          </span>
          <span class="muted">{summary}</span>
          {typeof share === "number" && (
            <span class="badge" data-tone={share >= WINNING_SHARE ? "good" : "warning"}>
              {t.against(`${decimal(100 * share, site.lang, 0)}%`)}
            </span>
          )}
        </span>
        <Icon shape={rung === ladder.rungs.length - 1 ? TROPHY : RIGHT} />
      </a>
    </li>
  );
}

/** A component of its own, so that progress does not redraw the page. */
function PlacingProgress({ placing }: { placing: Placing }): VNode {
  return <Progress done={placing.done.value} />;
}

function PlaceWords(
  { place: { rank, above, below }, bots }: { place: Place; bots: number },
): VNode {
  const t = useStrings(ladderStrings);
  return (
    <>
      <p class="ladder-rank">{t.rank(rank, bots)}</p>
      <p>{!above ? t.placeTop : !below ? t.placeBottom : t.placeBetween(below, above)}</p>
    </>
  );
}

function FoldedTable({ ladder }: { ladder: Ladder }): VNode {
  const site = useSite();
  const t = useStrings(ladderStrings);
  const [isOpen, setOpen] = useState(false);
  // Back from one of the table's battles should find it open.
  useEffect(() => setOpen(history.state?.isTableOpen === true), []);
  function toggle(isTableOpen: boolean): void {
    setOpen(isTableOpen);
    history.replaceState({ ...history.state, isTableOpen }, "");
  }
  const loaded = useLazy(isOpen, () => import("./hill_table.tsx"));
  const tournament = pageUrl(site, `/${ladder.conditions.game}/tournament#hill=${ladder.id}`);
  return (
    <details
      class="panel ladder-table"
      open={isOpen}
      onToggle={(event) => toggle(event.currentTarget.open)}
    >
      <summary>{t.table}</summary>
      <div class="stack">
        {loaded ? <loaded.HillTable id={ladder.id} /> : isOpen && <Progress />}
        <a class="button" href={tournament}>{t.startTournament}</a>
      </div>
    </details>
  );
}
