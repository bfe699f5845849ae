import type { VNode } from "preact";
import { LADDER, rungPlan } from "../../../engine/contest/ladder/benchmark.ts";
import { type MatchReport, roundScenario } from "../../../engine/contest/match/match.ts";
import { useSite, useStrings } from "../../../platform/site_context.tsx";
import { Icon } from "../../../platform/ui/icon.tsx";
import { CHECK, LOCK, SEARCH } from "../../../platform/ui/icons.ts";
import { toast } from "../../../platform/ui/toast.ts";
import { openBattle } from "../hand_over.ts";
import { decimal } from "../report_strings.ts";
import { Progress, RunButton } from "../run_controls.tsx";
import { ShareBar } from "../share_bar.tsx";
import { contestPageStrings } from "../strings.ts";
import type { LadderModel } from "./ladder_model.ts";
import { ladderStrings } from "./strings.ts";

interface RungProps {
  model: LadderModel;
  rung: number;
  canClimb: boolean;
}

export function Rung({ model, rung, canClimb }: RungProps): VNode {
  const { lang } = useSite();
  const t = useStrings(ladderStrings);
  const { id, name, summary } = model.bench.builtIns[rung];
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
          activity={model.fight}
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
    const { name, text } = model.bench.builtIns[rung];
    const { scenario } = rungPlan(model.bench.game, bot.text, text[site.lang]);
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
