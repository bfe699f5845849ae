import type { VNode } from "preact";
import { checkPlan, countGroups } from "../../../engine/contest/tournament/plan.ts";
import type { BattleGameId } from "../../../engine/descriptors.ts";
import { LIMITS } from "../../../engine/limits.ts";
import { useStrings } from "../../../platform/site_context.tsx";
import { NumberField } from "../../../platform/ui/number_field.tsx";
import { Segmented } from "../../../platform/ui/segmented.tsx";
import { announce } from "../../../platform/ui/toast.ts";
import { CapField, ConditionsFields } from "../conditions_fields.tsx";
import { ContestLayout } from "../contest_layout.tsx";
import { useModel } from "../contest_store.ts";
import { EarlierResults, Problems, RunButton } from "../run_controls.tsx";
import { Entrants } from "./entrants.tsx";
import { tournamentStrings } from "./strings.ts";
import { TournamentModel, type TournamentSetup } from "./tournament_model.ts";
import { leadersOf, TournamentResults } from "./tournament_results.tsx";

const GROUP_SIZES = [2, 3, 4];

export function TournamentPage({ game }: { game: BattleGameId }): VNode {
  const model = useModel(game, TournamentModel);
  return (
    <ContestLayout settings={<Settings model={model} />} running={model.run.running.value}>
      <Problems diagnostics={model.run.problems.value} />
      <TournamentResults model={model} />
    </ContestLayout>
  );
}

function Settings({ model }: { model: TournamentModel }): VNode {
  const t = useStrings(tournamentStrings);
  const { store, setup, run } = model;
  const plan = model.plan.value;
  const { conditions, groupSize, rounds, cap } = plan;
  const change = (patch: Partial<TournamentSetup>): void =>
    void (setup.value = { ...setup.peek(), ...patch });
  const checked = checkPlan(plan, store.syntax);
  const matches = checked.ok ? countGroups(checked.value.admitted.length, groupSize) : 0;

  async function play(): Promise<void> {
    const report = await run.start(model.plan.peek());
    if (report?.complete) announce(t.leads(leadersOf(report)));
  }

  return (
    <>
      <Entrants model={model} />
      <div class="fields tournament-terms">
        <Segmented
          label={t.groupSize}
          options={GROUP_SIZES.map((value) => ({ value, label: value }))}
          value={groupSize}
          onChange={(groupSize) => change({ groupSize })}
        />
        <NumberField
          label={t.roundsEach}
          value={rounds}
          min={1}
          max={LIMITS.rounds}
          onChange={(rounds) => change({ rounds })}
        />
      </div>
      <CapField game={store.game} cap={cap} onChange={(cap) => change({ cap })} />
      <ConditionsFields
        conditions={conditions}
        bots={plan.entrants}
        onChange={(conditions) => change({ conditions })}
      />
      {checked.ok
        ? <p class="muted">{t.workload(matches, matches * rounds)}</p>
        : <Problems diagnostics={checked.diagnostics} />}
      <RunButton
        job={run}
        label={t.play}
        disabled={!store.ready.value || !checked.ok}
        onStart={play}
      />
      <EarlierResults run={run} namesOf={({ entrants }) => entrants.map(({ name }) => name)} />
    </>
  );
}
