import type { VNode } from "preact";
import { entryError } from "../../../engine/contest/entrant.ts";
import {
  type BenchmarkReport,
  isRungWon,
  LADDER,
  rungPlan,
} from "../../../engine/contest/ladder.ts";
import { type MatchReport, roundScenario } from "../../../engine/contest/match/match.ts";
import { BATTLE_DESCRIPTORS, type BattleGameId } from "../../../engine/descriptors.ts";
import { useSite, useStrings } from "../../../platform/site_context.tsx";
import { Icon } from "../../../platform/ui/icon.tsx";
import { CHECK, LOCK, SEARCH } from "../../../platform/ui/icons.ts";
import { Notice } from "../../../platform/ui/notice.tsx";
import { toast } from "../../../platform/ui/toast.ts";
import { CapField } from "../conditions_fields.tsx";
import { ContestLayout } from "../contest_layout.tsx";
import { useModel } from "../contest_store.ts";
import { openBattle } from "../pages.ts";
import { decimal, interval } from "../report_strings.ts";
import { Roster } from "../roster.tsx";
import { Problems, Progress, RunButton } from "../run_controls.tsx";
import { ShareBar } from "../share_bar.tsx";
import { contestPageStrings } from "../strings.ts";
import { LadderModel } from "./ladder_model.ts";
import { ladderStrings } from "./strings.ts";

export function LadderPage({ game }: { game: BattleGameId }): VNode {
  const t = useStrings(ladderStrings);
  const model = useModel(game, LadderModel);
  const { store, botRef, bot, beaten, next } = model;
  const cap = model.cap.value ?? undefined;
  const canClimb = store.ready.value && !entryError(bot.value.text, store.syntax, cap);
  const won = store.builtIns.filter(({ id }) => beaten.value.includes(id)).length;
  const settings = (
    <>
      <Roster
        store={store}
        label={t.climber}
        refs={[botRef.value]}
        least={1}
        most={1}
        cap={cap}
        wantsDraft
        onChange={([chosen]) => botRef.value = chosen}
      />
      {BATTLE_DESCRIPTORS[game].cap.ladder !== undefined && (
        <CapField
          game={game}
          cap={cap}
          onChange={(cap) => model.cap.value = cap ?? null}
        />
      )}
    </>
  );
  return (
    <ContestLayout settings={settings} running={false} sidePanel={<Benchmark model={model} />}>
      <Problems diagnostics={model.fight.problems.value} />
      <div class="panel stack">
        <div class="row ladder-head">
          <h2 class="contest-headline">{t.title}</h2>
          <span class="badge" data-tone={won > 0 ? "good" : undefined}>
            {t.climbed(won, store.builtIns.length)}
          </span>
        </div>
        <p class="muted">{t.terms(LADDER.rounds)}</p>
        {next.value === store.builtIns.length && <Notice tone="good">{t.allBeaten}</Notice>}
        <ol class="ladder">
          {store.builtIns.map(({ id }, rung) => (
            <Rung key={id} model={model} rung={rung} canClimb={canClimb} />
          ))}
        </ol>
      </div>
    </ContestLayout>
  );
}

interface RungProps {
  model: LadderModel;
  rung: number;
  canClimb: boolean;
}

function Rung({ model, rung, canClimb }: RungProps): VNode {
  const { lang } = useSite();
  const t = useStrings(ladderStrings);
  const { id, name, summary } = model.store.builtIns[rung];
  const isBeaten = model.beaten.value.includes(id);
  const state = isBeaten ? "beaten" : rung === model.next.value ? "next" : "closed";
  const fighting = model.fighting.value;
  const duel = model.duelWith(id);

  async function fight(): Promise<void> {
    const isWon = await model.climb(rung);
    if (isWon !== undefined) toast(isWon ? t.won(name[lang]) : t.lost(name[lang]));
  }

  return (
    <li class="ladder-rung" data-state={state}>
      <span class="ladder-number">{isBeaten ? <Icon shape={CHECK} /> : rung + 1}</span>
      <div>
        <h3>
          {name[lang]}
          {state !== "next" && <span class="visually-hidden">{`: ${t[state]}`}</span>}
        </h3>
        <p class="muted">{summary[lang]}</p>
      </div>
      {state === "closed" ? <Icon shape={LOCK} /> : (fighting ?? rung) === rung && (
        <RunButton
          job={model.fight}
          label={isBeaten ? t.fightAgain : t.fight}
          primary={!isBeaten}
          disabled={!canClimb}
          onStart={fight}
        />
      )}
      {duel && <Duel model={model} rung={rung} duel={duel} />}
      {fighting === rung && (
        <Progress done={(model.fight.shown.value?.report.rounds ?? 0) / LADDER.rounds} />
      )}
    </li>
  );
}

function Duel(
  { model, rung, duel }: { model: LadderModel; rung: number; duel: MatchReport },
): VNode {
  const site = useSite();
  const t = useStrings(contestPageStrings);
  const [{ share, worstLoss }] = duel.teams;

  function watch(round: number): void {
    const bot = model.bot.peek();
    const { name, text } = model.store.builtIns[rung];
    const { scenario } = rungPlan(model.store.game, bot.text, text[site.lang]);
    openBattle(site, roundScenario(scenario, round), [bot.name, name[site.lang]]);
  }

  return (
    <div class="ladder-duel">
      <strong>{duel.teams.map(({ score }) => decimal(score, site.lang)).join(" : ")}</strong>
      <ShareBar share={share} />
      {worstLoss && (
        <button
          type="button"
          class="button quiet"
          onClick={() => watch(worstLoss.round)}
        >
          <Icon shape={SEARCH} />
          {t.worstLoss}
        </button>
      )}
    </div>
  );
}

function Benchmark({ model }: { model: LadderModel }): VNode {
  const { lang } = useSite();
  const t = useStrings(ladderStrings);
  const { store, benchmark } = model;
  const { text } = model.bot.value;
  const played = benchmark.shown.value;
  const report = played && model.isPresentBot(played.plan.bot) ? played.report : undefined;
  const names = store.builtIns.map(({ name }) => name[lang]);
  return (
    <div class="panel stack">
      <h2>{t.benchmark}</h2>
      <div role="status">
        {report?.complete && report.duels.length === names.length
          ? <Score report={report} names={names} />
          : <p class="muted">{t.benchmarkHelp}</p>}
      </div>
      {benchmark.running.value && (
        <Progress done={(report?.rounds ?? 0) / (names.length * LADDER.rounds)} />
      )}
      <Problems diagnostics={benchmark.problems.value} />
      <RunButton
        job={benchmark}
        label={t.measure}
        primary={false}
        disabled={!store.ready.value || !store.syntax.parse(text).ok}
        onStart={() => model.measure()}
      />
    </div>
  );
}

/** Its place is by the number of rungs won, since strength need not be transitive. */
function Score(
  { report: { share, duels }, names }: { report: BenchmarkReport; names: string[] },
): VNode {
  const { lang } = useSite();
  const t = useStrings(ladderStrings);
  const won = duels.filter(isRungWon).length;
  const between = (): string =>
    won >= names.length ? t.placeTop : t.placeBetween(names[won - 1], names[won]);
  return (
    <>
      <p class="ladder-score">
        <strong>{decimal(100 * share.value, lang, 1)}</strong> {t.outOf}
      </p>
      <p>{t.outscores(won, duels.length)} {won === 0 ? t.placeBottom : between()}</p>
      <p class="muted">{t.range(interval(share, lang))}</p>
    </>
  );
}
