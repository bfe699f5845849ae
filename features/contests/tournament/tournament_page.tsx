import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { checkPlan, countGroups, GROUP_SIZES } from "../../../engine/contest/tournament/plan.ts";
import { countRounds } from "../../../engine/contest/tournament/tournament.ts";
import type { BattleGameId } from "../../../engine/descriptors.ts";
import { LIMITS } from "../../../engine/limits.ts";
import { useStrings } from "../../../platform/site_context.tsx";
import { NumberField } from "../../../platform/ui/number_field.tsx";
import { Segmented } from "../../../platform/ui/segmented.tsx";
import { announce } from "../../../platform/ui/toast.ts";
import { MAX_NAME_LENGTH } from "../../library/names.ts";
import { CapField, ConditionsFields } from "../conditions_fields.tsx";
import { ContestLayout } from "../contest_layout.tsx";
import { useModel } from "../contest_store.ts";
import { contestStrings } from "../report_strings.ts";
import { Problems, RunButton } from "../run_controls.tsx";
import { Entrants } from "./entrants.tsx";
import { HillInAddress, OtherHills } from "./open_hill.tsx";
import { tournamentStrings } from "./strings.ts";
import { TournamentModel } from "./tournament_model.ts";
import { leadersOf, TournamentResults } from "./tournament_results.tsx";

const TYPING_PAUSE_MILLISECONDS = 500;

export function TournamentPage({ game }: { game: BattleGameId }): VNode {
  const { purpose } = useStrings(tournamentStrings);
  const model = useModel(game, TournamentModel);
  return (
    <div class="stack tournament">
      <HillInAddress model={model} />
      <ContestLayout
        purpose={purpose}
        settings={<Settings model={model} />}
        running={model.job.running.value}
      >
        <Problems diagnostics={model.job.problems.value} />
        <TournamentResults key={model.openings.value} model={model} />
      </ContestLayout>
    </div>
  );
}

function Settings({ model }: { model: TournamentModel }): VNode {
  const t = useStrings(tournamentStrings);
  const { someNames } = useStrings(contestStrings);
  const { store, job } = model;
  const plan = model.plan.value;
  const { conditions, groupSize, rounds, cap } = plan;
  const checked = checkPlan(plan, store.syntax);
  const matches = checked.ok ? countGroups(checked.value.admitted.length, groupSize) : 0;
  const isUpdating = model.isUpdating.value;
  const played = job.running.value ? [] : model.carried.value;
  const matchesLeft = matches - played.filter((match) => match.rounds.length === rounds).length;

  async function play(): Promise<void> {
    const table = await model.play();
    if (table) announce(t.leads(someNames(leadersOf(table.report))));
  }

  function workload(): string {
    if (isUpdating) return t.updating;
    if (played.length === 0) return t.workload(matches, matches * rounds);
    if (matchesLeft === 0) return t.allPlayed;
    return t.leftToPlay(matchesLeft, matches * rounds - countRounds(played));
  }

  return (
    <>
      <OtherHills model={model} />
      <NameField key={model.openings.value} model={model} />
      <Entrants model={model} />
      <div class="fields tournament-terms">
        <Segmented
          label={t.groupSize}
          options={GROUP_SIZES.map((value) => ({ value, label: value }))}
          value={groupSize}
          onChange={(groupSize) => model.changeSettings({ groupSize })}
        />
        <NumberField
          label={t.roundsEach}
          value={rounds}
          min={1}
          max={LIMITS.rounds}
          onChange={(rounds) => model.changeSettings({ rounds })}
        />
      </div>
      <CapField game={store.game} cap={cap} onChange={(cap) => model.changeSettings({ cap })} />
      <ConditionsFields
        conditions={conditions}
        bots={plan.entrants}
        onChange={(conditions) => model.changeSettings({ conditions })}
      />
      {checked.ok || plan.entrants.length < groupSize
        ? <p class="muted">{checked.ok ? workload() : t.needsBots(groupSize)}</p>
        : <Problems diagnostics={checked.diagnostics} />}
      <RunButton
        job={job}
        label={played.length > 0 ? t.playNew : t.play}
        disabled={!store.ready.value || isUpdating || matchesLeft === 0}
        onStart={play}
      />
    </>
  );
}

/** Saves at a pause in the typing, since every change stores the whole hill. */
function NameField({ model }: { model: TournamentModel }): VNode {
  const t = useStrings(tournamentStrings);
  const [typed, setTyped] = useState<string | null>(null);

  function save(name: string): void {
    model.changeSettings({ name: name.trim() ? name : undefined });
    setTyped(null);
  }

  useEffect(() => {
    if (typed === null) return;
    const timer = setTimeout(() => save(typed), TYPING_PAUSE_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [typed]);

  return (
    <label class="field">
      <span>{t.name}</span>
      <input
        maxLength={MAX_NAME_LENGTH}
        placeholder={t.nameExample}
        value={typed ?? model.hill.value.settings.name ?? ""}
        onInput={(event) => setTyped(event.currentTarget.value)}
        onBlur={(event) => typed !== null && save(event.currentTarget.value)}
      />
    </label>
  );
}
