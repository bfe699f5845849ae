// The trainer page's settings panel: the form, the status and the buttons.
import type { VNode } from "preact";
import { GROUP_SIZES } from "../../../engine/contest/tournament/plan.ts";
import { MAX_GENERATIONS, MAX_OPPONENTS } from "../../../engine/contest/trainer/training.ts";
import { useSite, useStrings } from "../../../platform/site_context.tsx";
import { Icon } from "../../../platform/ui/icon.tsx";
import { FLAG, PAUSE, PLAY, RESTART, STOP } from "../../../platform/ui/icons.ts";
import { NumberField } from "../../../platform/ui/number_field.tsx";
import { singleClick, startClick } from "../../../platform/ui/run_click.ts";
import { Segmented } from "../../../platform/ui/segmented.tsx";
import { announce, toast } from "../../../platform/ui/toast.ts";
import { WayBack } from "../../../platform/ui/way_back.tsx";
import { CapField, ConditionsFields } from "../conditions_fields.tsx";
import { builtInRef } from "../contest_store.ts";
import { contestStrings, examWords } from "../report_strings.ts";
import { Roster } from "../roster.tsx";
import { Progress } from "../run_controls.tsx";
import { contestPageStrings } from "../strings.ts";
import { HillPicker } from "./hill_picker.tsx";
import { trainerStrings } from "./strings.ts";
import type { TrainerModel, TrainerSetup, TrainingSession } from "./trainer_model.ts";

/** What a training is started with. */
export function TrainerSettings({ model }: { model: TrainerModel }): VNode {
  const { store, setup } = model;
  const { someNames } = useStrings(contestStrings);
  const t = useStrings(trainerStrings);
  const shared = useStrings(contestPageStrings);
  const { start, fromNothing, opponents, conditions, groupSize = 2, generations, cap } =
    setup.value;
  const isAlone = opponents.length === 0;
  const change = (patch: Partial<TrainerSetup>): void =>
    void (setup.value = { ...setup.peek(), ...patch });
  return (
    <>
      <Segmented
        label={t.startFrom}
        options={[{ value: "bot", label: t.aBot }, { value: "nothing", label: t.nothing }]}
        value={fromNothing ? "nothing" : "bot"}
        onChange={(from) => change({ fromNothing: from === "nothing" })}
      />
      {!fromNothing && (
        <Roster
          store={store}
          label={t.theStart}
          refs={[start]}
          least={1}
          most={1}
          cap={cap}
          wantsDraft
          onChange={([start]) => change({ start })}
        />
      )}
      <HillPicker
        game={store.game}
        onPick={(hill) => {
          model.chooseHill(hill);
          toast(t.hillChosen(hill.name!));
        }}
      />
      <Roster
        store={store}
        label={t.opponents}
        refs={opponents}
        least={0}
        most={MAX_OPPONENTS}
        onChange={(opponents) => change({ opponents })}
      >
        <button
          type="button"
          class="button quiet"
          onClick={() => model.replaceOpponents(isAlone ? store.builtIns.map(builtInRef) : [])}
        >
          {isAlone ? shared.addBuiltIns : shared.clear}
        </button>
        <WayBack
          replaced={model.replacedOpponents}
          label={t.earlierOpponents}
          describe={(refs) => someNames(store.resolveAll(refs).map(({ name }) => name))}
          present={opponents}
          onRestore={(refs) => model.replaceOpponents(refs)}
        />
      </Roster>
      {isAlone && <p class="muted">{t.selfPlay}</p>}
      <Segmented
        label={t.groupSize}
        options={GROUP_SIZES.map((value) => ({ value, label: value }))}
        value={groupSize}
        onChange={(groupSize) => change({ groupSize })}
      />
      <NumberField
        label={t.generations}
        value={generations}
        min={1}
        max={MAX_GENERATIONS}
        onChange={(generations) => change({ generations })}
      />
      <p class="muted">{t.generationsHelp}</p>
      <CapField game={store.game} cap={cap} onChange={(cap) => change({ cap })} />
      <ConditionsFields
        conditions={conditions}
        bots={store.resolveAll([start, ...opponents])}
        onChange={(conditions) => change({ conditions })}
      />
    </>
  );
}

/** How far a training has got. */
export function TrainerStatus(
  { model, session }: { model: TrainerModel; session: TrainingSession },
): VNode {
  const t = useStrings(trainerStrings);
  const words = useStrings(contestStrings);
  const { history, plan } = session.training;
  const phase = model.phase.value;
  const generation = words.generation(history.length, plan.generations);
  const titles = {
    setup: "",
    evolving: generation,
    paused: t.paused,
    finishing: words.pruning,
    done: t.done,
  };
  return (
    <>
      <h2>{titles[phase]}</h2>
      {phase !== "done" && (
        <Progress done={model.finishing.value ?? history.length / plan.generations} />
      )}
      <p class="muted">
        {phase !== "evolving" && `${generation}. `}
        {plan.opponents.length > 0 ? t.against(session.opponentNames.join(", ")) : t.againstItself}
      </p>
    </>
  );
}

/** The first button stays through every phase, so that the keyboard's focus does too. */
export function TrainerControls({ model }: { model: TrainerModel }): VNode {
  const { lang } = useSite();
  const t = useStrings(trainerStrings);
  const phase = model.phase.value;
  const running = model.job.running.value;
  const labels = {
    setup: t.start,
    evolving: t.pause,
    paused: t.resume,
    finishing: t.skip,
    done: t.trainOn,
  };

  function describe({ name, training: { history, plan } }: TrainingSession): string {
    const generation = contestStrings[lang].generation(history.length, plan.generations);
    return `${t.trainedName(name)}. ${generation}`;
  }

  function announceResult(): void {
    const result = model.session.peek()?.result;
    if (result) announce(`${t.done}. ${examWords(result.exam, lang).join(" ")}`);
  }

  return (
    <>
      <button
        type="button"
        class={running || phase === "done" ? "button" : "button primary"}
        disabled={phase === "setup" && !(model.store.ready.value && model.planned.value.ok)}
        onClick={running
          ? singleClick(() => model.job.stop())
          : startClick(() => model.train().then(announceResult))}
      >
        <Icon shape={phase === "finishing" ? STOP : running ? PAUSE : PLAY} />
        {labels[phase]}
      </button>
      {phase === "paused" && (
        <button
          type="button"
          class="button"
          onClick={singleClick(() => model.finish().then(announceResult))}
        >
          <Icon shape={FLAG} />
          {t.finish}
        </button>
      )}
      {phase !== "setup" && !running && (
        <button
          type="button"
          class="button quiet"
          onClick={singleClick(() => model.open(null))}
        >
          <Icon shape={RESTART} />
          {t.startOver}
        </button>
      )}
      {!running && (
        <WayBack
          replaced={model.saved.kept}
          label={t.earlierTraining}
          describe={(session) => describe(session!)}
          present={model.saved.value}
          onRestore={(session) => model.open(session)}
        />
      )}
    </>
  );
}
